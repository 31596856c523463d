import { runningTotal, stepsInMoney, stepsInR } from '#shared/analysis/statistics/curve.ts'
import { countTrades, totalMoney } from '#shared/analysis/statistics/summary.ts'
import { approximateTotal } from '#shared/journal/accounts/reporting.ts'
import { kindAt } from '#shared/journal/columns/tradeColumns.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { readReporting } from '../../journal/accounts/reporting.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import { selectCounted } from '../../journal/query/counting.ts'
import { byCurrency, select } from '../../journal/query/selection.ts'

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
      approximate: reporting ? approximateTotal(totals, reporting) : undefined,
      latestCurrency: latest && accountLookup(context.journal)(latest.account).currency,
    }
  },

  'statistics.curves'(query, context) {
    const money = byCurrency(context.journal, select(context, query.filter))
      .filter(({ closings }) => closings.length > 0)
      .map((own) => ({ currency: own.currency, points: runningTotal(stepsInMoney(own)) }))
    return { money, r: runningTotal(stepsInR(selectCounted(context, query, 'r'))) }
  },
}
