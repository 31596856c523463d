import { Stack, Text } from '@mantine/core'
import type { TradeExits } from '#shared/analysis/exits/calls.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { PlanGate } from '../../online/billing/PlanGate.tsx'
import { useAnswer } from '../../platform/api/queries.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { GetBarsButton } from '../../sources/prices/BarsDialog.tsx'
import { EXITS_OFFER } from './explanations.ts'
import { TradeExitFigures } from './TradeExitFigures.tsx'

const PROBLEMS: Record<NonNullable<TradeExits['problem']>, string> = {
  'no-bars':
    "This computer has no price bars for this trade, and nothing is estimated without them. They come from Pipbook's exporter in MetaTrader, a bar file that you export from it, or a connected account.",
  incomplete:
    'Price bars are missing for part of this trade, so nothing is worked out. Get those of the whole time that it was open.',
  misfit:
    "The bars do not fit this trade's own prices, so nothing is worked out. They may be another symbol's or on another clock, or the trade's times may be wrong.",
  'too-short': 'This trade was not open for one whole bar, so one-minute bars cannot show how far it went.',
  open: 'Its figures are worked out from price bars once it has closed.',
  'no-prices':
    "This trade's direction, size or prices are not all on record, so it cannot be laid over bars.",
}

function Exits({ trade }: { trade: TradeView }) {
  const { id, facts, result } = trade
  const query = useAnswer('exits.trade', { id })
  const isFetchable = result !== 'PENDING' && trade.source !== 'manual'
  return (
    <Panel
      title="Exit Analysis"
      actions={
        <GetBarsButton size="xs" variant="default" series={facts} trade={isFetchable ? id : undefined} />
      }
    >
      <Loaded query={query} failure="Failed to analyse the exit" height={64}>
        {(exits) => (
          <Stack gap="sm">
            {exits.measured && <TradeExitFigures trade={trade} exits={exits} measured={exits.measured} />}
            {exits.problem && <Text size="sm">{PROBLEMS[exits.problem]}</Text>}
          </Stack>
        )}
      </Loaded>
    </Panel>
  )
}

export function TradeExitsPanel({ trade }: { trade: TradeView }) {
  return (
    <PlanGate {...EXITS_OFFER}>
      <Exits trade={trade} />
    </PlanGate>
  )
}
