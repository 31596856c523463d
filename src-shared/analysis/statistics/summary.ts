import { ExactSum, type Decimal } from '../../platform/money/decimal.ts'
import {
  BREAKEVEN,
  countAssumed,
  LOSS,
  PENDING,
  WIN,
  type Selection,
} from '../../journal/columns/tradeColumns.ts'
import { runOf, type Run } from './curve.ts'
import { except, gather, type Rows } from '../../journal/columns/rows.ts'

/** Figures that hold across currencies. A ratio with nothing to divide by is null. */
export interface Counts {
  trades: number
  closedTrades: number
  openTrades: number
  wins: number
  losses: number
  breakevens: number
  /** Wins as a percentage of closed trades, break-evens included. */
  winRate: number | null
  /** Mean R over the closed trades whose risk is known or assumed. */
  expectancy: number | null
  tradesWithR: number
  /** How many of those have an assumed R. */
  assumedR: number
}

/** Figures in one currency. */
export interface MoneyTotals {
  /** Realised, closed parts of open trades included. */
  net: Decimal
  costs: Decimal
  /** The nets of winning and of losing closed trades. The loss is negative. */
  grossProfit: Decimal
  grossLoss: Decimal
  profitFactor: number | null
  /** The largest fall of the running net from its peak. Deposits and withdrawals play no part. */
  maxDrawdown: Decimal
}

export function countTrades({ columns, trades }: Selection): Counts {
  const results = new Int32Array(4)
  let totalR = 0
  let tradesWithR = 0
  for (let index = 0; index < trades.length; index++) {
    const row = trades[index] ?? 0
    const result = columns.trades.result[row] ?? 0
    results[result] = (results[result] ?? 0) + 1
    const r = columns.trades.r[row] ?? 0
    if (Number.isNaN(r)) continue
    totalR += r
    tradesWithR += 1
  }
  const [wins = 0, losses = 0, breakevens = 0] = [results[WIN], results[LOSS], results[BREAKEVEN]]
  const closedTrades = wins + losses + breakevens
  return {
    trades: trades.length,
    closedTrades,
    openTrades: trades.length - closedTrades,
    wins,
    losses,
    breakevens,
    winRate: closedTrades ? (wins * 100) / closedTrades : null,
    expectancy: tradesWithR ? totalR / tradesWithR : null,
    tradesWithR,
    assumedR: countAssumed(columns, trades),
  }
}

/** Of the values that are known and, with a `sign`, only of those on that side of zero. */
export function exactSum(values: Float64Array, rows: Rows, sign = 0): ExactSum {
  const total = new ExactSum()
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index] ?? 0] ?? 0
    if (value * sign >= 0) total.add(value)
  }
  return total
}

/** The selection must be in one currency. `run` is that of its closings, where the caller has it already. */
export function totalMoney({ columns, trades, closings }: Selection, run?: Run): MoneyTotals {
  const { result, net: nets } = columns.trades

  const decided = except(except(trades, result, PENDING), result, BREAKEVEN)
  const [profit, loss] = [exactSum(nets, decided, 1), exactSum(nets, decided, -1)]
  const costs = exactSum(columns.closings.costs, closings)
  const { net, maxDrawdown } = run ?? runOf(gather(columns.closings.amount, closings))
  return {
    net,
    costs: costs.decimal,
    grossProfit: profit.decimal,
    grossLoss: loss.decimal,
    profitFactor: loss.number < 0 ? profit.number / -loss.number : null,
    maxDrawdown,
  }
}
