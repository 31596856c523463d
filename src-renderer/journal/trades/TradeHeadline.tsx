import { Paper } from '@mantine/core'
import { memo } from 'react'
import { describeValue } from '#shared/journal/fields/field.ts'
import { FIELD, readField } from '#shared/journal/fields/fields.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { closingCosts } from '#shared/journal/trades/figures.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { sum } from '#shared/platform/money/decimal.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import { useFirstAnswer } from '../../platform/api/queries.ts'
import { Figure, type FigureProps } from '../../platform/ui/Figure.tsx'
import { ASSUMED, Change, Pnl, ResultBadge, RMultiple, Unknown } from '../figures/Figures.tsx'
import { FloatingResult, useFloating } from './FloatingResult.tsx'

const SUFFIXES: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' }
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' })

const SmallFigure = (figure: FigureProps) => <Figure size={14} {...figure} />

/** These are worked out from the whole journal, so they are not asked for again at each saved note. */
function AmongOthers({ trade }: { trade: TradeView }) {
  const fields = ['percent', 'session', 'numberInDay', 'previousResult']
  const { percent, session, numberInDay, previousResult } =
    useFirstAnswer('trades.values', { id: trade.id, fields }).data ?? {}
  const after = numberInDay !== 1 && previousResult ? `, after a ${String(previousResult).toLowerCase()}` : ''
  return (
    <>
      <SmallFigure
        label="Of Account"
        explanation="Net over the account's balance before this trade. It needs the account's deposits or its starting balance."
      >
        <Change value={percent} digits={2} unit="%" />
      </SmallFigure>
      <SmallFigure label="Session" explanation="When it opened. The sessions' hours are in Settings.">
        {session ?? <Unknown />}
      </SmallFigure>
      <SmallFigure
        label="In Its Day"
        explanation="Its place among the trades that this account opened that day, and how the one before it ended."
      >
        {typeof numberInDay === 'number' ? (
          `${numberInDay}${SUFFIXES[ordinals.select(numberInDay)] ?? 'th'}${after}`
        ) : (
          <Unknown />
        )}
      </SmallFigure>
    </>
  )
}

function OpenPnl({ trade }: { trade: TradeView }) {
  const floating = useFloating([trade])
  return (
    floating && (
      <Figure
        label="Open P&L"
        explanation="What the open part stands at, by your terminal. It is stale once the terminal goes silent."
      >
        <FloatingResult {...floating} />
      </Figure>
    )
  )
}

/** A trade's main figures. Memoised, because every keystroke in a note redraws the sheet. */
export const TradeHeadline = memo(function TradeHeadline({ trade }: { trade: TradeView }) {
  const { currency, risk, closedAt, openedAt, facts } = trade
  const reason = readField(trade, 'exitReason')
  return (
    <Paper withBorder px="sm" py={8} className="trade-headline">
      <Figure label="Net P&L" explanation="Realised profit after commission, swap and fees.">
        <Pnl amount={trade.net} currency={currency} />
      </Figure>
      {trade.result === 'PENDING' && <OpenPnl trade={trade} />}
      <ResultBadge result={trade.result} />
      <SmallFigure
        label="R-Multiple"
        explanation="Net over initial risk. It needs a risk amount or an initial stop, or a risk assumed in Settings."
      >
        <RMultiple r={trade.r} assumed={trade.assumed} />
      </SmallFigure>
      <SmallFigure label="Pips" explanation="From the entry to the average exit, before costs.">
        <Change value={readField(trade, 'pips')} digits={1} />
      </SmallFigure>
      <SmallFigure
        label={trade.assumed ? 'Assumed Risk' : 'Risk'}
        explanation={
          trade.assumed
            ? `${ASSUMED[trade.assumed]}. Give an initial stop or a risk amount to replace it.`
            : 'What you typed, or else the loss at the initial stop.'
        }
      >
        {risk === undefined ? <Unknown /> : formatMoney(risk, currency)}
      </SmallFigure>
      <SmallFigure
        label="Costs"
        explanation="Commission, swap and fees of every closing. A plus is swap that you earned."
      >
        {formatMoney(sum([facts.openCosts, ...facts.closings.map(closingCosts)]), currency, { signed: true })}
      </SmallFigure>
      <AmongOthers key={`${trade.net} ${openedAt} ${trade.trashed}`} trade={trade} />
      <SmallFigure label="Held" explanation="From the opening to the last closing.">
        {closedAt === null ? 'Still open' : formatDuration(closedAt - openedAt)}
      </SmallFigure>
      {reason && reason !== 'unknown' && (
        <SmallFigure label="Exit Reason" explanation="What ended it, by its last closing.">
          {describeValue(FIELD.exitReason, reason)}
        </SmallFigure>
      )}
    </Paper>
  )
})
