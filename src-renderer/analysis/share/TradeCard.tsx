import { Group } from '@mantine/core'
import { useMemo, useState } from 'react'
import { formatIn, pipsOf } from '#shared/journal/columns/unit.ts'
import { readField } from '#shared/journal/fields/fields.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import type { ChartFill, ChartPosition } from '#shared/sources/chart/calls.ts'
import { Pnl, ResultBadge, RMultiple, Signed } from '../../journal/figures/Figures.tsx'
import { priceFormat } from '../../journal/figures/prices.ts'
import { describeTrade } from '../../journal/trades/describeTrade.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { Loaded } from '../../platform/ui/States.tsx'
import { AddonsContext } from '../../sources/chart/addons.ts'
import { marksOfDrawing } from '../../sources/chart/drawingShapes.ts'
import { PriceChart } from '../../sources/chart/PriceChart.tsx'
import { tradeMarks } from '../../sources/chart/tradeMarks.ts'
import { useDrawings } from '../../sources/chart/useDrawings.ts'
import { Card } from './Card.tsx'
import classes from './share.module.css'

/** A size and two prices give away the money. A size of 0 is one that is not known, and is left unsaid. */
const NO_LOTS = '0'
const sizeless = (fills: ChartFill[]) => fills.map((fill) => ({ ...fill, lots: NO_LOTS }))

interface Props {
  trade: TradeView
  money: boolean
}

function Chart({ trade, money, idea }: Props & { idea: ChartPosition[] }) {
  const [shownAt] = useState(Date.now)
  const end = trade.closedAt ?? Math.max(trade.openedAt, shownAt)
  const { drawings } = useDrawings(trade.id)
  const marks = useMemo(() => {
    const shown = money
      ? idea
      : idea.map((one) => ({ ...one, entries: sizeless(one.entries), closings: sizeless(one.closings) }))
    // What the trader wrote on the chart may name an amount.
    const drawn = [...drawings.values()].filter(({ shape }) => money || shape !== 'text')
    return [
      ...tradeMarks(trade, { idea: shown, others: [] }, end),
      ...drawn.flatMap((one) => marksOfDrawing(one, false)),
    ]
  }, [trade, idea, money, end, drawings])
  return (
    <div className={classes.chart}>
      <AddonsContext value={null}>
        <PriceChart
          account={trade.facts.account}
          symbol={trade.facts.symbol}
          from={Math.min(...idea.map(({ openedAt }) => openedAt))}
          to={Math.max(end, ...idea.map(({ closedAt }) => closedAt ?? end))}
          label={`Chart of ${trade.instrument}`}
          marks={marks}
        />
      </AddonsContext>
    </div>
  )
}

export function TradeCard({ trade, money, accounts }: Props & { accounts: boolean }) {
  const { instrument, facts, openedAt, closedAt, r, exitPrice } = trade
  const chart = useAnswer('chart.trade', { id: trade.id })
  const [pips, price] = [readField(trade, 'pips'), priceFormat(facts)]
  const lead = [
    formatMoment(closedAt ?? openedAt, useZone()),
    trade.notes.setup,
    accounts && trade.accountName,
  ]
  return (
    <Card
      title={describeTrade({ instrument, facts: { side: facts.side, lots: money ? facts.lots : NO_LOTS } })}
      lead={dotted(lead)}
    >
      <Group gap="xl">
        <ResultBadge result={trade.result} />
        {money && (
          <Figure label="Net P&L">
            <Pnl amount={trade.net} currency={trade.currency} />
          </Figure>
        )}
        {r !== undefined && (
          <Figure label="R-Multiple">
            <RMultiple r={r} assumed={trade.assumed} />
          </Figure>
        )}
        {typeof pips === 'number' && (
          <Figure label="Move">
            <Signed text={formatIn(pipsOf(instrument), pips)} />
          </Figure>
        )}
        {facts.openPrice && <Figure label="Entry">{price(facts.openPrice)}</Figure>}
        {exitPrice && <Figure label="Exit">{price(exitPrice)}</Figure>}
        {closedAt !== null && <Figure label="Held">{formatDuration(closedAt - openedAt)}</Figure>}
      </Group>
      {facts.openPrice && (
        <Loaded query={chart} failure="Failed to draw the trade" height={380}>
          {({ idea }) => <Chart trade={trade} money={money} idea={idea} />}
        </Loaded>
      )}
    </Card>
  )
}
