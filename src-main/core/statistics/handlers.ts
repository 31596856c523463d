import { runningTotal, stepsInMoney, stepsInR } from '../../../src-shared/statistics/curve.ts'
import { countTrades, totalMoney } from '../../../src-shared/statistics/summary.ts'
import type { Handlers } from '../handler.ts'
import { byCurrency, select } from '../trades/selection.ts'

export const statisticsHandlers: Handlers<'statistics'> = {
  'statistics.summary'({ filter }, context) {
    const selection = select(context, filter)
    const totals = byCurrency(context.journal, selection).map((own) => ({
      currency: own.currency,
      ...totalMoney(own),
    }))
    return { ...countTrades(selection), totals }
  },

  'statistics.curves'({ filter }, context) {
    const selection = select(context, filter)
    const money = byCurrency(context.journal, selection)
      .filter(({ closings }) => closings.length > 0)
      .map((own) => ({ currency: own.currency, points: runningTotal(stepsInMoney(own)) }))
    return { money, r: runningTotal(stepsInR(selection)) }
  },
}
