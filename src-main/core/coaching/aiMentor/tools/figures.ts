// Figures go to the model written as the screens write them, so that it has nothing to round.
import { groupName, tradesOfGroup } from '#shared/analysis/analytics/dimensions.ts'
import type { Finding } from '#shared/analysis/analytics/findings.ts'
import type { Results } from '#shared/analysis/analytics/groups.ts'
import { HABIT_TEXTS } from '#shared/analysis/analytics/habits.ts'
import { describeRule } from '#shared/analysis/analytics/tradingRules.ts'
import { formatIn, type Unit } from '#shared/journal/columns/unit.ts'
import type { Outcome } from '#shared/analysis/analytics/whatIf.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { ToolInput } from '#shared/coaching/aiMentor/tools.ts'
import type { Decimal } from '#shared/platform/money/decimal.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { inUnit } from '#shared/journal/query/filter.ts'
import type { ToolContext, Tools } from './toolContext.ts'

export const amount = (unit: Unit, value: Decimal | number | null) =>
  value === null ? null : formatIn(unit, value)
const percent = (value: number | null) => (value === null ? null : `${value.toFixed(1)}%`)
const ratio = (value: number | null) => value?.toFixed(2) ?? null
const minutes = (span: number | null) => (span === null ? null : Math.round(span / MINUTE))

export function resultsOf(unit: Unit, { trades, covered, assumed, winRate, total, mean, isSmall }: Results) {
  return {
    trades,
    ...(covered < trades && { withKnownResult: covered }),
    ...(assumed > 0 && { withAssumedRisk: assumed }),
    winRate: percent(winRate),
    total: amount(unit, total),
    mean: amount(unit, mean),
    ...(isSmall && { tooFewToJudge: true }),
  }
}

async function analysed({ filter: asked, unit: measure }: ToolInput<'statistics'>, toolContext: ToolContext) {
  const { filter, covers } = await toolContext.scopeOf(asked)
  const analysis = await toolContext.read('analytics.analyse', { filter, unit: measure })
  const { unit, currencies } = analysis
  const leftOut = unit === 'R' ? [] : currencies.filter(({ currency }) => currency !== unit)
  const heading = { covers, unit, ...(leftOut.length > 0 && { otherCurrenciesLeftOut: leftOut }) }
  return { analysis, unit, heading, filter: inUnit(filter, unit) }
}

function findingOf(unit: Unit, finding: Finding) {
  if (finding.kind === 'holding') {
    const typicalMinutes = { losers: minutes(finding.losers), winners: minutes(finding.winners) }
    return { about: 'Losers are held longer than winners', typicalMinutes }
  }
  const { by, value, trades, mean, restMean } = finding
  const means = { mean: amount(unit, mean), meanOfTheOthers: amount(unit, restMean) }
  return { about: tradesOfGroup(by, value), group: { by, value }, trades, ...means }
}

export const figureTools: Tools<'statistics' | 'breakdown' | 'findings' | 'what_if'> = {
  async statistics(input, toolContext) {
    const { analysis, unit, heading, filter } = await analysed(input, toolContext)
    const { losses, breakevens } = await toolContext.read('statistics.summary', { filter })
    const { all, inR, holding } = analysis
    return {
      ...heading,
      net: amount(unit, analysis.net),
      costsInNet: amount(unit, analysis.costs),
      closedTrades: all.trades,
      openTrades: analysis.openTrades,
      wins: all.wins,
      losses,
      breakevens,
      winRate: percent(all.winRate),
      expectancy: amount('R', inR.mean),
      tradesWithKnownRisk: inR.covered - inR.assumed,
      tradesWithAssumedRisk: inR.assumed || undefined,
      averageWin: amount(unit, analysis.averageWin),
      averageLoss: amount(unit, analysis.averageLoss),
      profitFactor: ratio(analysis.profitFactor),
      sharpe: ratio(analysis.sharpe),
      maxDrawdown: amount(unit, -Number(analysis.maxDrawdown)),
      maxDrawdownOfBalance: percent(analysis.maxDrawdownPercent),
      tradingDays: analysis.tradingDays,
      longestStreak: { wins: analysis.streaks.wins, losses: analysis.streaks.losses },
      meanMinutesHeld: { wins: minutes(holding.wins), losses: minutes(holding.losses) },
      tooFewToJudge: all.isSmall,
    }
  },

  async breakdown({ by, ...input }, toolContext) {
    const { analysis, unit, heading } = await analysed(input, toolContext)
    if (by === 'month' || by === 'day') {
      const stretches = by === 'month' ? analysis.months : analysis.days
      if (!stretches) throw new PipbookError('invalid-input', 'Too many days. Ask for three months at most.')
      return { ...heading, by, rows: stretches.map((one) => ({ ...one, total: amount(unit, one.total) })) }
    }
    const rows = analysis.groups[by].map(({ value, ...results }) => {
      const name = groupName(by, value)
      return { value, ...(name !== value && { name }), ...resultsOf(unit, results) }
    })
    return { ...heading, by, rows }
  },

  async findings(input, toolContext) {
    const { analysis, unit, heading } = await analysed(input, toolContext)
    const found = await toolContext.read('analytics.findings', analysis.scope)
    return {
      ...heading,
      closedTrades: analysis.all.trades,
      comparisonsMade: found.looked,
      findings: found.findings.map((finding) => findingOf(found.unit, finding)),
      habits: analysis.habits.map(({ habit, rest, ...results }) => ({
        ...HABIT_TEXTS[habit],
        group: { by: 'habit', value: habit },
        ...resultsOf(unit, results),
        meanOfTheOthers: amount(unit, rest.mean),
      })),
    }
  },

  async what_if({ filter: asked, unit: measure, rule }, toolContext) {
    const { filter, covers } = await toolContext.scopeOf(asked)
    const { unit, real, withRule } = await toolContext.read('analytics.whatIf', {
      filter,
      unit: measure,
      rule,
    })
    const outcomeOf = ({ trades, winRate, net, maxDrawdown }: Outcome) => ({
      trades,
      winRate: percent(winRate),
      net: amount(unit, net),
      maxDrawdown: amount(unit, -Number(maxDrawdown)),
    })
    return { covers, unit, rule: describeRule(rule), real: outcomeOf(real), withRule: outcomeOf(withRule) }
  },
}
