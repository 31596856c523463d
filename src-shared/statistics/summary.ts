import { ExactSum, type Decimal } from '../money/decimal.ts'
import type { Lines, Step, TradeLine } from './lines.ts'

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
  let [wins, losses, breakevens, totalR, tradesWithR] = [0, 0, 0, 0, 0]
  for (const { result, r } of trades) {
    if (result === 'WIN') wins += 1
    else if (result === 'LOSS') losses += 1
    else if (result === 'BREAKEVEN') breakevens += 1
    if (r === null) continue
    totalR += r
    tradesWithR += 1
  }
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
  }
}

/** The end of a running total, and its largest fall from a peak. */
export function runOf(steps: readonly Step[]): Pick<MoneyTotals, 'net' | 'maxDrawdown'> {
  const net = new ExactSum()
  let [peak, worstPeak, worstTrough] = [0, 0, 0]
  for (const { amount } of steps) {
    const running = net.add(amount).number
    if (running > peak) peak = running
    else if (peak - running > worstPeak - worstTrough) [worstPeak, worstTrough] = [peak, running]
  }
  return { net: net.decimal, maxDrawdown: new ExactSum().add(worstPeak).add(-worstTrough).decimal }
}

export function totalMoney({ trades, closings }: Lines): MoneyTotals {
  const [profit, loss, costs] = [new ExactSum(), new ExactSum(), new ExactSum()]
  for (const trade of trades) {
    if (trade.result !== 'PENDING' && trade.net !== null) (trade.net > 0 ? profit : loss).add(trade.net)
  }
  for (const closing of closings) costs.add(closing.costs)
  return {
    ...runOf(closings),
    costs: costs.decimal,
    grossProfit: profit.decimal,
    grossLoss: loss.decimal,
    profitFactor: loss.number < 0 ? profit.number / -loss.number : null,
  }
}
