import { Group, Stack, Text } from '@mantine/core'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import type { ExitSummary } from '#shared/analysis/exits/summary.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { inExitGroup } from '#shared/analysis/exits/groups.ts'
import { useUnitChoice } from '../statistics/measure.ts'
import { Opens } from '../analytics/Opens.tsx'
import { useShowTrades } from '../analytics/TradesBehind.tsx'
import { PlanGate } from '../../online/billing/PlanGate.tsx'
import { useAnswer } from '../../platform/api/queries.ts'
import { Amount, Percent } from '../../journal/figures/Figures.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { StatCard, StatRow } from '../../platform/ui/StatCard.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { GetBarsButton } from '../../sources/prices/BarsDialog.tsx'
import { Comparisons } from './Comparisons.tsx'
import { ExitCharts } from './ExitCharts.tsx'
import { EXITS_OFFER, EXPLAINED } from './explanations.ts'

function Coverage({ counts: { measured }, bidOnly }: ExitSummary) {
  const [without = 0, covered = 0] = measured
  const show = useShowTrades()
  const showOthers = () => show('Trades with no exit figures', inExitGroup({ by: 'measured', place: 0 }))
  return (
    <Hint flex={1}>
      {formatCount(covered)} of {counted(without + covered, 'closed trade')} measured on one-minute bars.{' '}
      {without > 0 && <TextButton onClick={showOthers}>See the {formatCount(without)} left out.</TextButton>}{' '}
      {bidOnly > 0 && (
        <Text span inherit c="var(--caution)">
          The bars of {counted(bidOnly, 'short')} had no spread, which flatters the figures.
        </Text>
      )}
    </Hint>
  )
}

function Cards({ unit, mae, mfe, efficiency, counts }: ExitSummary) {
  const from = (trades: number) =>
    `From ${formatCount(trades)} of ${counted(
      counts.measured.reduce((a, b) => a + b),
      'trade',
    )}`
  const measured = {
    title: 'Trades with exit figures',
    filter: inExitGroup({ by: 'measured', place: 1 }),
  }
  return (
    <StatRow>
      <StatCard label="Average MAE" explanation={EXPLAINED.mae} detail={from(mae.trades)}>
        <Opens {...measured}>
          <Amount unit={unit} value={mae.mean} />
        </Opens>
      </StatCard>
      <StatCard label="Average MFE" explanation={EXPLAINED.mfe} detail={from(mfe.trades)}>
        <Opens {...measured}>
          <Amount unit={unit} value={mfe.mean} />
        </Opens>
      </StatCard>
      <StatCard
        label="Average Exit Efficiency"
        explanation={EXPLAINED.efficiency}
        detail={from(efficiency.trades)}
      >
        <Opens {...measured}>
          <Percent value={efficiency.mean && 100 * efficiency.mean} />
        </Opens>
      </StatCard>
    </StatRow>
  )
}

function Exits({ filter }: { filter: TradeFilter }) {
  const query = useAnswer('exits.analyse', { filter, ...useUnitChoice() })
  const summary = query.data
  const isEmpty = summary?.counts.measured[1] === 0
  return (
    <Stack aria-busy={query.isPlaceholderData}>
      {/* The button stays in one place, so that its dialog outlives the first import. */}
      <Group justify="flex-end" wrap="nowrap">
        {summary && !query.error && <Coverage {...summary} />}
        <GetBarsButton size="xs" variant={isEmpty ? 'filled' : 'default'} />
      </Group>
      <Loaded query={query} failure="Failed to analyse exits" height={420}>
        {(loaded) =>
          isEmpty ? (
            <EmptyPanel
              title="None of these trades is measured"
              text="That needs one-minute price bars, and nothing is estimated without them. They come from Pipbook's exporter in MetaTrader, a bar file that you export from it, or a connected account."
            />
          ) : (
            <>
              <Cards {...loaded} />
              <Comparisons summary={loaded} />
              <ExitCharts counts={loaded.counts} />
            </>
          )
        }
      </Loaded>
    </Stack>
  )
}

export function ExitsTab({ filter }: { filter: TradeFilter }) {
  return (
    <PlanGate {...EXITS_OFFER}>
      <Exits filter={filter} />
    </PlanGate>
  )
}
