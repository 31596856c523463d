import { runningTotal, stepsInR } from '../../../src-shared/statistics/curve.ts'
import { countTrades, totalMoney } from '../../../src-shared/statistics/summary.ts'
import type { Handlers } from '../handler.ts'
import { byCurrency, selectLines } from '../trades/selection.ts'

export const statisticsHandlers: Handlers<'statistics'> = {
  'statistics.summary'({ filter }, context) {
    const lines = selectLines(context, filter)
    const totals = byCurrency(context.journal, lines).map((own) => ({
      currency: own.currency,
      ...totalMoney(own),
    }))
    return { ...countTrades(lines.trades), totals }
  },

  'statistics.curves'({ filter }, context) {
    const lines = selectLines(context, filter)
    const money = byCurrency(context.journal, lines)
      .filter(({ closings }) => closings.length > 0)
      .map(({ currency, closings }) => ({ currency, points: runningTotal(closings) }))
    return { money, r: runningTotal(stepsInR(lines.trades)) }
  },
}
