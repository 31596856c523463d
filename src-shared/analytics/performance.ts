import { ExactSum, type Decimal } from '../money/decimal.ts'
import { drawdownCurve, runningTotal, stepsInR, type CurvePoint } from '../statistics/curve.ts'
import type { Lines, Step, TradeLine } from '../statistics/lines.ts'
import { returnsOf, sharpeOf } from '../statistics/returns.ts'
import { runOf, totalMoney } from '../statistics/summary.ts'
import { dayAt } from '../time/days.ts'
import { holdingTime } from './habits.ts'
import { valueIn, type Unit } from './unit.ts'

/** A day or a month. Its total goes by when each part closed, and its counts by when the position did. */
export interface Stretch {
  name: string
  trades: number
  wins: number
  total: number
}

export interface Performance {
  net: Decimal
  /** Null in R. */
  costs: Decimal | null
  averageWin: number | null
  averageLoss: number | null
  /** The average win for each unit of the average loss. */
  payoff: number | null
  profitFactor: number | null
  sharpe: number | null
  /** False where no balance is known, and the days' plain results stand in for their returns. */
  sharpeIsOnReturns: boolean
  maxDrawdown: Decimal
  maxDrawdownPercent: number | null
  /** The longest runs. `current` is negative for losses. */
  streaks: { wins: number; losses: number; current: number }
  /** Means, in milliseconds. */
  holding: Record<'all' | 'wins' | 'losses', number | null>
  equity: CurvePoint[]
  drawdown: CurvePoint[]
  months: Stretch[]
  /** Null where there are too many to show. */
  days: Stretch[] | null
}

const MOST_DAYS = 93

class Mean {
  sum = 0
  count = 0

  add(value: number | null): void {
    if (value === null) return
    this.sum += value
    this.count += 1
  }

  get value(): number | null {
    return this.count > 0 ? this.sum / this.count : null
  }
}

function tradeFigures(closed: readonly TradeLine[], unit: Unit) {
  const [win, loss, held, winHeld, lossHeld] = [new Mean(), new Mean(), new Mean(), new Mean(), new Mean()]
  const streaks = { wins: 0, losses: 0, current: 0 }
  for (const trade of closed) {
    const time = holdingTime(trade)
    held.add(time)
    if (trade.result === 'WIN') {
      win.add(valueIn(unit, trade))
      winHeld.add(time)
      streaks.current = Math.max(streaks.current, 0) + 1
      streaks.wins = Math.max(streaks.wins, streaks.current)
    } else if (trade.result === 'LOSS') {
      loss.add(valueIn(unit, trade))
      lossHeld.add(time)
      streaks.current = Math.min(streaks.current, 0) - 1
      streaks.losses = Math.max(streaks.losses, -streaks.current)
    } else streaks.current = 0
  }
  return {
    averageWin: win.value,
    averageLoss: loss.value,
    payoff: win.value !== null && loss.value ? win.value / -loss.value : null,
    profitFactor: loss.sum < 0 ? win.sum / -loss.sum : null,
    streaks,
    holding: { all: held.value, wins: winHeld.value, losses: lossHeld.value },
  }
}

/** Both lists run through the days in order, so each day is looked up once for each. */
function dayTallies(closed: readonly TradeLine[], steps: readonly (Step & { day: number })[]) {
  const tallies = new Map<number, { day: number; trades: number; wins: number; total: ExactSum }>()
  let last: ReturnType<typeof tallies.get>
  function on(day: number) {
    if (last?.day === day) return last
    last = tallies.get(day) ?? { day, trades: 0, wins: 0, total: new ExactSum() }
    tallies.set(day, last)
    return last
  }
  for (const { day, amount } of steps) on(day).total.add(amount)
  const results = [...tallies.values()].map(({ day, total }) => ({ day, value: total.number }))
  for (const { day, result } of closed) {
    on(day).trades += 1
    if (result === 'WIN') on(day).wins += 1
  }
  const days = [...tallies.values()]
    .sort((a, b) => a.day - b.day)
    .map(({ day, trades, wins, total }) => ({ name: dayAt(day), trades, wins, total: total.number }))
  return { days, results }
}

function monthsOf(days: Stretch[]): Stretch[] {
  return [...Map.groupBy(days, ({ name }) => name.slice(0, 7))].map(([name, within]) => ({
    name,
    trades: within.reduce((count, day) => count + day.trades, 0),
    wins: within.reduce((count, day) => count + day.wins, 0),
    total: within.reduce((sum, day) => sum.add(day.total), new ExactSum()).number,
  }))
}

/** `trades` are the closed ones. In money, the lines must all be in that currency. */
export function performanceOf(lines: Lines, unit: Unit, balance: 'balance' | 'jointBalance'): Performance {
  const { trades, closings } = lines
  const steps = unit === 'R' ? stepsInR(trades) : closings
  const money = unit === 'R' ? undefined : totalMoney(lines)
  const returns = money && returnsOf(closings, balance)
  const { net, maxDrawdown } = money ?? runOf(steps)
  const { days, results } = dayTallies(trades, steps)
  return {
    ...tradeFigures(trades, unit),
    ...(money && { profitFactor: money.profitFactor }),
    net,
    costs: money?.costs ?? null,
    sharpe: sharpeOf(returns?.daily ?? results),
    sharpeIsOnReturns: Boolean(returns?.daily),
    maxDrawdown,
    maxDrawdownPercent: returns?.maxDrawdownPercent ?? null,
    equity: runningTotal(steps),
    drawdown: drawdownCurve(steps),
    months: monthsOf(days),
    days: days.length <= MOST_DAYS ? days : null,
  }
}
