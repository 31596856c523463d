import { Stack, Table, Text, UnstyledButton, VisuallyHidden } from '@mantine/core'
import type { RuleComparison } from '#shared/analysis/exitRules/calls.ts'
import { describeHindsight } from '#shared/analysis/exitRules/hindsight.ts'
import { describeRule, STOPS, TARGETS, type ExitRule } from '#shared/analysis/exitRules/rule.ts'
import { differenceOf, needsLaterBars, type RuleResult } from '#shared/analysis/exitRules/tally.ts'
import { formatIn, type Unit } from '#shared/journal/columns/unit.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint, Strong } from '../../platform/ui/Texts.tsx'
import classes from '../explore/explore.module.css'
import { FULL, heatOf } from '../explore/heat.ts'

function explain(
  unit: Unit,
  { trades, actual, simulated, ambiguous, unfinished, standing }: RuleResult,
): string {
  return [
    trades > 0 && `With the rule ${formatIn(unit, simulated)}, and you netted ${formatIn(unit, actual)}`,
    ambiguous > 0 && `${formatCount(ambiguous)} ambiguous`,
    unfinished > 0 &&
      `${formatCount(unfinished)} left out, still open when the bars end, at ${formatIn(unit, standing)} against your exits`,
  ]
    .filter(Boolean)
    .join('\n')
}

interface HeatMapProps extends NonNullable<RuleComparison['heatMap']> {
  unit: Unit
  onOpen(rule: ExitRule): void
}

export function HeatMap({ unit, cells, hindsight, onOpen }: HeatMapProps) {
  const differences = cells.filter((cell) => !needsLaterBars(cell)).map(differenceOf)
  const scale = { low: Math.min(...differences), high: Math.max(...differences) }
  const chosen = 'rule' in hindsight && describeRule(hindsight.rule)
  const { title, detail } = describeHindsight(hindsight)

  function cellOf(cell: RuleResult) {
    const { rule, trades, unfinished } = cell
    const [name, difference, isThin] = [describeRule(rule), differenceOf(cell), needsLaterBars(cell)]
    return (
      <td key={name}>
        <UnstyledButton
          className={classes.cell}
          data-thin={isThin || undefined}
          data-marked={name === chosen || undefined}
          title={explain(unit, cell)}
          bg={isThin ? undefined : heatOf(difference, scale, true, FULL)}
          onClick={() => onOpen(rule)}
        >
          <VisuallyHidden>{name}: </VisuallyHidden>
          <span className={classes.value}>{isThin ? 'Needs later bars' : formatIn(unit, difference)}</span>
          <span className={classes.count}>
            {unfinished > 0 && `${formatCount(trades)} of `}
            {counted(trades + unfinished, 'trade')}
          </span>
          {name === chosen && <VisuallyHidden>, best on the earlier trades</VisuallyHidden>}
        </UnstyledButton>
      </td>
    )
  }
  return (
    <Panel title="Stop Against Target">
      <Stack gap="sm">
        <Hint>
          Each cell is how much more or less than you that rule would have netted.
          {chosen && ' The outlined one was the best on the earlier trades.'}
        </Hint>
        <div>
          <Strong>{title}</Strong>
          <Text size="sm" maw={900}>
            {detail}
          </Text>
        </div>
        <Table.ScrollContainer minWidth={0} type="native">
          <table className={classes.grid} aria-label="Stop against target">
            <thead>
              <tr>
                <th scope="col" className={classes.name}>
                  Stop, at the same risk
                </th>
                {TARGETS.map((target) => (
                  <th key={target} scope="col" style={{ width: '14%' }}>
                    Target {target}R
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {STOPS.map((stop) => (
                <tr key={stop}>
                  <th scope="row" className={classes.name}>
                    {stop === 1 ? 'Your first stop' : `${stop}× yours`}
                  </th>
                  {cells.filter(({ rule }) => rule.stop === stop).map(cellOf)}
                </tr>
              ))}
            </tbody>
          </table>
        </Table.ScrollContainer>
      </Stack>
    </Panel>
  )
}
