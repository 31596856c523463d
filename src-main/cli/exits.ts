import type { RuleComparison } from '#shared/analysis/exitRules/calls.ts'
import { describeCoverage } from '#shared/analysis/exitRules/describeCoverage.ts'
import { describeHindsight } from '#shared/analysis/exitRules/hindsight.ts'
import { describeRule, ruleSchema, STOPS, TARGETS, type ExitRule } from '#shared/analysis/exitRules/rule.ts'
import { differenceOf, needsLaterBars, type RuleResult } from '#shared/analysis/exitRules/tally.ts'
import { readWritten } from '#shared/analysis/explore/writtenQuery.ts'
import { formatIn, type Unit } from '#shared/journal/columns/unit.ts'
import { defaultScope } from '#shared/journal/query/defaultScope.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { counted, formatCount, listed } from '#shared/platform/text/words.ts'
import { leftOutLines } from './query.ts'
import { print, withJournal, type CommonOptions } from './session.ts'
import { tableLines } from './table.ts'

interface ExitOptions extends CommonOptions, ExitRule {
  where: string[]
  unit: 'money' | 'r'
  heatMap?: boolean
}

function checkedRule(given: ExitRule): ExitRule {
  const { data, error } = ruleSchema.safeParse(given)
  if (data) return data
  const causes = error.issues.map(({ path, message }) => {
    return `--${path.join().replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)} ${message}.`
  })
  throw new PipbookError('invalid-input', causes.join(' '))
}

function resultLines(unit: Unit, result: RuleResult): string[] {
  const { rule, trades, actual, simulated, ambiguous, lastTarget, unfinished, standing, noTarget } = result
  const figures = [
    ['Really', formatIn(unit, actual), `${formatCount(result.actualWins)} won`],
    ['With the rule', formatIn(unit, simulated), `${formatCount(result.simulatedWins)} won`],
    ['Difference', formatIn(unit, differenceOf(result))],
  ]
  return [
    `${describeRule(rule)}: ${counted(trades, 'trade')}`,
    ...(trades > 0 ? tableLines(figures, 1) : []),
    ambiguous > 0 && `In ${counted(ambiguous, 'trade')} one bar touched both sides, and the stop counts.`,
    lastTarget > 0 && `The last target stands in for the first in ${counted(lastTarget, 'trade')}.`,
    unfinished > 0 &&
      `Leaves out ${counted(unfinished, 'trade')} still open when the bars end, at ${formatIn(unit, standing)} against your exits.`,
    noTarget > 0 && `Leaves out ${counted(noTarget, 'trade')} with no target. Give one with --target.`,
  ].filter((line) => line !== false)
}

function heatMapLines({ unit, tried, heatMap }: RuleComparison): string[] {
  if (!heatMap || tried === 0) return []
  const rows = STOPS.map((stop) => [
    `Stop ${stop}×`,
    ...heatMap.cells
      .filter(({ rule }) => rule.stop === stop)
      .map((cell) =>
        needsLaterBars(cell) ? 'needs bars' : `${formatIn(unit, differenceOf(cell))} (${cell.trades})`,
      ),
  ])
  const { title, detail } = describeHindsight(heatMap.hindsight)
  return [
    '',
    'The difference to what really happened, with the number of trades:',
    ...tableLines([['Target', ...TARGETS.map((target) => `${target}R`)], ...rows], 1),
    `${title}. ${detail}`,
  ]
}

export async function showExits({ data, json, where, unit, heatMap, ...given }: ExitOptions): Promise<void> {
  const rule = checkedRule(given)
  const { comparison, leftOut } = await withJournal({ data }, async (read) => {
    const scope = defaultScope(await read('accounts.list', {}))
    const { filter, namesAccounts } = await readWritten({ read, inView: scope.filter }, where)
    return {
      comparison: await read('exitRules.compare', { filter, unit, rules: [rule], heatMap }),
      leftOut: namesAccounts ? [] : scope.leftOut,
    }
  })
  const { rules, ...rest } = comparison
  const others = rest.otherCurrencies
  print({ json }, { ...rules[0], ...rest, accountsLeftOut: leftOut.map(({ name }) => name) }, [
    ...rules.flatMap((result) => resultLines(rest.unit, result)),
    describeCoverage(rest),
    ...(others.length > 0
      ? [`Leaves out the trades in ${listed(others)}. Use --where currency=${others[0]} or --unit r.`]
      : []),
    ...leftOutLines(leftOut),
    ...heatMapLines(comparison),
  ])
}
