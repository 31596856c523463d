import { Flex, Group, Paper, Stack } from '@mantine/core'
import { memo, type ComponentProps, type ReactNode } from 'react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { sum } from '#shared/platform/money/decimal.ts'
import { closingCosts } from '#shared/journal/trades/figures.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import { TradeNotes } from '../notes/TradeNotes.tsx'
import { Screenshots } from '../screenshots/Screenshots.tsx'
import { Figure } from '../../platform/ui/Figure.tsx'
import { ASSUMED, Pnl, ResultBadge, RMultiple, Unknown } from '../figures/Figures.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { TradeFacts } from './TradeFacts.tsx'
import { Panels, type TradePanels } from './Panels.tsx'

interface TradeSheetProps extends ComponentProps<typeof TradeNotes> {
  factActions?: ReactNode
  panels?: TradePanels
}

// Memoised, because every keystroke in a note redraws the sheet.
const Headline = memo(function Headline({ trade }: { trade: TradeView }) {
  const { currency, risk, closedAt, openedAt, facts } = trade
  return (
    <Paper withBorder px="md" py="sm">
      <Group gap={40} align="flex-start" style={{ rowGap: 8 }}>
        <Figure label="Net P&L" size={24} explanation="Realised profit after commission, swap and fees.">
          <Pnl amount={trade.net} currency={currency} />
        </Figure>
        <Flex style={{ alignSelf: 'center' }}>
          <ResultBadge result={trade.result} />
        </Flex>
        <Figure
          label="R-Multiple"
          explanation="Net over initial risk. It needs a risk amount or an initial stop, or a risk assumed in Settings."
        >
          <RMultiple r={trade.r} assumed={trade.assumed} />
        </Figure>
        <Figure
          label={trade.assumed ? 'Assumed Risk' : 'Risk'}
          explanation={
            trade.assumed
              ? `${ASSUMED[trade.assumed]}. Give an initial stop or a risk amount to replace it.`
              : 'What you typed, or else the loss at the initial stop.'
          }
        >
          {risk === undefined ? <Unknown /> : formatMoney(risk, currency)}
        </Figure>
        <Figure
          label="Costs"
          explanation="Commission, swap and fees of every closing. A plus is swap that you earned."
        >
          {formatMoney(sum([facts.openCosts, ...facts.closings.map(closingCosts)]), currency, {
            signed: true,
          })}
        </Figure>
        <Figure label="Held" explanation="From the opening to the last closing.">
          {closedAt === null ? 'Still open' : formatDuration(closedAt - openedAt)}
        </Figure>
      </Group>
    </Paper>
  )
})

/** All of one trade: its figures, facts and screenshots, beside its notes. */
export function TradeSheet({ factActions, panels = {}, ...editor }: TradeSheetProps) {
  const { trade, notes } = editor
  return (
    <>
      <Panels of={panels.top} trade={trade} />
      <Headline trade={trade} />
      <div className="trade-sheet" data-quick={editor.quick ? true : undefined}>
        <Stack miw={0}>
          <Panel title="Facts" actions={factActions}>
            <Stack gap="sm">
              <TradeFacts trade={trade} />
            </Stack>
          </Panel>
          <Panels of={panels.underFacts} trade={trade} />
          <Screenshots trade={trade} notes={notes} />
        </Stack>
        <TradeNotes {...editor} />
      </div>
      <Panels of={panels.bottom} trade={trade} />
    </>
  )
}
