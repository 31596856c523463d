import { Stack, Table, Text, UnstyledButton, VisuallyHidden } from '@mantine/core'
import type { RuleComparison } from '#shared/analysis/exitRules/calls.ts'
import { describeHindsight } from '#shared/analysis/exitRules/hindsight.ts'
import { describeRule, STOPS, TARGETS, type ExitRule } from '#shared/analysis/exitRules/rule.ts'
import { differenceOf, type RuleResult } from '#shared/analysis/exitRules/tally.ts'
import { formatIn, type Unit } from '#shared/journal/columns/unit.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import classes from '../explore/explore.module.css'
import { FULL, heatOf, THIN } from '../explore/heat.ts'

/** Beyond this share of trades left open, a cell shows little but the trades that moved fast. */
const MOST_UNFINISHED = 0.2

const isThin = ({ trades, unfinished }: RuleResult) => unfinished > MOST_UNFINISHED * (trades + unfinished)

function explain(unit: Unit, { actual, simulated, ambiguous, unfinished }: RuleResult): string {
  return [
    `With the rule ${formatIn(unit, simulated)}, and you netted ${formatIn(unit, actual)}`,
    ambiguous > 0 && `${formatCount(ambiguous)} ambiguous`,
    unfinished > 0 && `${formatCount(unfinished)} left out, still open when the bars end`,
  ]
    .filter(Boolean)
    .join('\n')
}

interface HeatMapProps extends NonNullable<RuleComparison['heatMap']> {
  unit: Unit
  onOpen(rule: ExitRule): void
}

export function HeatMap({ unit, cells, hindsight, onOpen }: HeatMapProps) {
  const solid = cells.filter((cell) => !isThin(cell))
  const differences = (solid.length > 1 ? solid : cells).map(differenceOf)
  const scale = { low: Math.min(...differences), high: Math.max(...differences) }
  const chosen = 'rule' in hindsight && describeRule(hindsight.rule)
  const { title, detail } = describeHindsight(hindsight)

  function cellOf(cell: RuleResult) {
    const { rule, trades, unfinished } = cell
    const [name, difference] = [describeRule(rule), differenceOf(cell)]
    return (
      <td key={name}>
        <UnstyledButton
          className={classes.cell}
          data-thin={isThin(cell) || undefined}
          data-marked={name === chosen || undefined}
          title={explain(unit, cell)}
          bg={heatOf(difference, scale, true, isThin(cell) ? THIN : FULL)}
          onClick={() => onOpen(rule)}
        >
          <VisuallyHidden>{name}: </VisuallyHidden>
          <span className={classes.value}>{trades > 0 ? formatIn(unit, difference) : '–'}</span>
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
        <SmallPrint>
          Each cell is how much more or less than you that rule would have netted.
          {chosen && ' The outlined one was the best on the earlier trades.'}
          {solid.length < cells.length && ' A dashed one lacks later bars for over a fifth of its trades.'}
        </SmallPrint>
      </Stack>
    </Panel>
  )
}
