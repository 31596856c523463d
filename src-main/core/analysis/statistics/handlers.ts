import { runningTotal, stepsIn } from '#shared/analysis/statistics/curve.ts'
import { scopeOf } from '#shared/analysis/analytics/scope.ts'
import { measuredIn, totalOf } from '#shared/analysis/statistics/measured.ts'
import { selectFrom } from '#shared/journal/query/select.ts'
import { measureOf, splitByUnit } from '#shared/journal/query/units.ts'
import type { CheckedInput } from '#shared/platform/api/call.ts'
import { countTrades, totalMoney } from '#shared/analysis/statistics/summary.ts'
import { approximateTotal } from '#shared/journal/accounts/reporting.ts'
import { countAssumed, kindAt } from '#shared/journal/columns/tradeColumns.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { readReporting } from '../../journal/accounts/reporting.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'
import { sourceOf } from '../../journal/query/source.ts'
import { counting, selectCounted } from '../../journal/query/counting.ts'
import { byCurrency } from '../../journal/query/selection.ts'

function measuredTotals(context: Context, query: CheckedInput<'statistics.summary'>) {
  const source = sourceOf(counting(context, query))
  return splitByUnit(source, selectFrom(source, query.filter), query.unit).flatMap(({ unit, ...own }) => {
    const measure = measureOf(source, unit)
    const { covered } = measuredIn(measure, own)
    return covered.length > 0 ? { unit, total: totalOf(measure, covered), covered: covered.length } : []
  })
}

export const statisticsHandlers: Handlers<'statistics'> = {
  'statistics.summary'(query, context) {
    const selection = selectCounted(context, query, 'money')
    const whole = query.count === 'ideas' ? selectCounted(context, query, 'r') : selection
    const totals = byCurrency(context.journal, selection).map((own) => ({
      currency: own.currency,
      ...totalMoney(own),
    }))
    const { columns, closings, trades } = selection
    const latest = kindAt(columns, columns.closings.trade[closings.at(-1) ?? -1] ?? trades.at(-1) ?? -1)
    const reporting = readReporting(context.journal)
    return {
      ...countTrades(whole),
      totals,
      measured: query.unit === 'money' ? undefined : measuredTotals(context, query),
      approximate: reporting ? approximateTotal(totals, reporting) : undefined,
      latestCurrency: latest && accountLookup(context.journal)(latest.account).currency,
    }
  },

  'statistics.curve'(query, context) {
    const source = sourceOf(counting(context, query))
    const { selection, measure, filter: _, ...chosen } = scopeOf(source, query)
    const { closed, covered } = measuredIn(measure, selection)
    return {
      ...chosen,
      points: runningTotal(stepsIn(measure, selection)),
      trades: closed.length,
      covered: covered.length,
      assumed: measure.unit === 'R' ? countAssumed(selection.columns, covered) : 0,
    }
  },
}
