import { ExactSum, type Decimal } from '../money/decimal.ts'
import type { Result } from '../trades/facts.ts'

export interface TradeLine {
  result: Result
  net: number | null
  r: number | null
}

export interface ClosingLine {
  closedAt: number
  net: number
  costs: number
}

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
  /** Mean R over the closed trades whose risk is known. */
  expectancy: number | null
  tradesWithR: number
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

export function countTrades(trades: readonly TradeLine[]): Counts {
  const results = { WIN: 0, LOSS: 0, BREAKEVEN: 0, PENDING: 0 }
  let totalR = 0
  let tradesWithR = 0
  for (const { result, r } of trades) {
    results[result] += 1
    if (r === null) continue
    totalR += r
    tradesWithR += 1
  }
  const closedTrades = trades.length - results.PENDING
  return {
    trades: trades.length,
    closedTrades,
    openTrades: results.PENDING,
    wins: results.WIN,
    losses: results.LOSS,
    breakevens: results.BREAKEVEN,
    winRate: closedTrades ? (results.WIN * 100) / closedTrades : null,
    expectancy: tradesWithR ? totalR / tradesWithR : null,
    tradesWithR,
  }
}

/** `closings` come in the order in which they closed. */
export function totalMoney(trades: readonly TradeLine[], closings: readonly ClosingLine[]): MoneyTotals {
  const [profit, loss, net, costs] = [new ExactSum(), new ExactSum(), new ExactSum(), new ExactSum()]
  for (const trade of trades) {
    if (trade.result !== 'PENDING' && trade.net !== null) (trade.net > 0 ? profit : loss).add(trade.net)
  }
  let peak = 0
  let worst = { peak, trough: 0 }
  for (const closing of closings) {
    costs.add(closing.costs)
    const running = net.add(closing.net).number
    if (running > peak) peak = running
    else if (peak - running > worst.peak - worst.trough) worst = { peak, trough: running }
  }
  return {
    net: net.decimal,
    costs: costs.decimal,
    grossProfit: profit.decimal,
    grossLoss: loss.decimal,
    profitFactor: loss.number < 0 ? profit.number / -loss.number : null,
    maxDrawdown: new ExactSum().add(worst.peak).add(-worst.trough).decimal,
  }
}
