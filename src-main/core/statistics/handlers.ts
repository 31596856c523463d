import type { TradeFilter } from '../../../src-shared/api/filter.ts'
import { runningTotal } from '../../../src-shared/statistics/curve.ts'
import { countTrades, totalMoney } from '../../../src-shared/statistics/summary.ts'
import { accountLookup } from '../accounts/accounts.ts'
import type { Context, Handlers } from '../handler.ts'
import { filtered } from '../trades/filtering.ts'

/** The filter's trades and closings in time order, and the same split by currency, the most traded first. */
function linesOf(context: Context, filter: TradeFilter) {
  const { db } = context.journal
  const queries = filtered(context, filter)
  const accountOf = accountLookup(context.journal)
  return db.snapshot(() => {
    const trades = db.all(
      queries.trades.select(['account', 'at', 'result', 'net', 'r']).orderBy('at').orderBy('ticket'),
    )
    const closings = db.all(
      queries.closings
        .select(['account', 'closed_at as closedAt', 'closings.net', 'costs'])
        .orderBy('closed_at')
        .orderBy('ticket')
        // Rows with no ticket that closed together must not go by the order in which they were stored.
        .orderBy('opened_at')
        .orderBy('closings.net'),
    )
    const currencyOf = (line: { account: string }) => accountOf(line.account).currency
    const [tradesIn, closingsIn] = [Map.groupBy(trades, currencyOf), Map.groupBy(closings, currencyOf)]
    const currencies = [...new Set([...tradesIn.keys(), ...closingsIn.keys()])]
      .map((currency) => ({
        currency,
        trades: tradesIn.get(currency) ?? [],
        closings: closingsIn.get(currency) ?? [],
      }))
      .sort((a, b) => b.trades.length - a.trades.length || a.currency.localeCompare(b.currency))
    return { trades, currencies }
  })
}

export const statisticsHandlers: Handlers<'statistics'> = {
  'statistics.summary'({ filter }, context) {
    const { trades, currencies } = linesOf(context, filter)
    const totals = currencies.map((lines) => ({
      currency: lines.currency,
      ...totalMoney(lines.trades, lines.closings),
    }))
    return { ...countTrades(trades), totals }
  },

  'statistics.curves'({ filter }, context) {
    const { trades, currencies } = linesOf(context, filter)
    const money = currencies.map(({ currency, closings }) => ({
      currency,
      points: runningTotal(closings.map(({ closedAt, net }) => ({ at: closedAt, amount: net }))),
    }))
    // Hundredths of R are all that a chart shows, and they keep the sum on its fast path.
    let total = 0
    const steps = trades.flatMap(({ at, r }) => {
      if (r === null) return []
      const before = Math.round(total * 100)
      total += r
      return [{ at, amount: (Math.round(total * 100) - before) / 100 }]
    })
    return { money: money.filter(({ points }) => points.length > 0), r: runningTotal(steps) }
  },
}
