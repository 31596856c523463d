import { Group, Stack } from '@mantine/core'
import type { Coverage, RuleScope } from '#shared/analysis/exitRules/calls.ts'
import { describeCoverage } from '#shared/analysis/exitRules/describeCoverage.ts'
import { describeRule, type ExitRule } from '#shared/analysis/exitRules/rule.ts'
import { isMoney, type Unit } from '#shared/journal/columns/unit.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { PlanGate } from '../../online/billing/PlanGate.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useVisitState } from '../../platform/ui/useVisitState.ts'
import { GetBarsButton } from '../../sources/prices/BarsDialog.tsx'
import { ListDrawer } from '../analytics/TradesBehind.tsx'
import { HeatMap } from './HeatMap.tsx'
import { RulesTable } from './RulesTable.tsx'
import { RuleTrades } from './RuleTrades.tsx'
import { useLongAnswer } from './useLongAnswer.ts'
import { useRules } from './useRules.ts'
import { Cancelled, Working } from './Working.tsx'

interface TabProps {
  filter: TradeFilter
  unit: Unit
}

function NothingTried({ noBars }: Coverage) {
  const text =
    noBars > 0
      ? 'A rule is followed through one-minute price bars, and nothing is estimated without them.'
      : 'Rules are set in R, so a trade needs its prices and its first stop. You can type the stop on its page.'
  return <EmptyPanel title="No rule can be tried on these trades yet" text={text} />
}

function ExitRules({ filter, unit }: TabProps) {
  // Percent and pips would hide that a rule with another stop takes another size.
  const scope: RuleScope = { filter, unit: isMoney(unit) ? 'money' : 'r' }
  const { rules } = useRules()
  const { query, work } = useLongAnswer('exitRules.compare', { ...scope, rules, heatMap: true })
  const [shown, setShown] = useVisitState<{ rule: ExitRule; place: number } | undefined>(
    'exit rule',
    undefined,
  )
  const onOpen = (rule: ExitRule) => setShown({ rule, place: 0 })
  if (work.isCancelled) return <Cancelled {...work} />
  return (
    <Stack>
      {/* The button stays in one place, so that its dialog outlives the first import. */}
      <Group justify="flex-end" wrap="nowrap">
        {work.fraction === undefined ? (
          <Hint flex={1}>{query.data && !query.error && describeCoverage(query.data)}</Hint>
        ) : (
          <Working {...work} />
        )}
        <GetBarsButton
          size="xs"
          variant={query.data?.tried === 0 && query.data.noBars ? 'filled' : 'default'}
        />
      </Group>
      <Loaded query={query} failure="Failed to try the exit rules" height={420}>
        {(comparison) =>
          comparison.tried === 0 || !comparison.heatMap ? (
            <NothingTried {...comparison} />
          ) : (
            <Stack aria-busy={query.isPlaceholderData}>
              <RulesTable unit={comparison.unit} results={comparison.rules} onOpen={onOpen} />
              <HeatMap unit={comparison.unit} {...comparison.heatMap} onOpen={onOpen} />
            </Stack>
          )
        }
      </Loaded>
      <ListDrawer
        opened={shown !== undefined}
        onClose={() => setShown(undefined)}
        title={shown && describeRule(shown.rule)}
        size={900}
      >
        {shown && <RuleTrades scope={scope} {...shown} onPlace={(place) => setShown({ ...shown, place })} />}
      </ListDrawer>
    </Stack>
  )
}

export default function ExitRulesTab(props: TabProps) {
  return (
    <PlanGate
      feature="trade_exit_analysis"
      what="Exit rules are"
      text="See what a fixed target, a trailing stop or a wider stop would have made of your own trades."
    >
      <ExitRules {...props} />
    </PlanGate>
  )
}
