// The chance of reaching the target before a floor, from the trader's own days drawn at random.
import { seededRandom } from '../../analysis/statistics/random.ts'
import type { LimitStatus } from '../limits/status.ts'
import type { TradingDay } from '../limits/tradingDays.ts'

export const FEWEST_DAYS = 20
/** Older days say less about the size and the edge of today. */
const LATEST_DAYS = 60
export const HORIZON = 250

const SCALES = [0.5, 1, 2]
const RUNS = 5000
/** For the range: how many other samples of days, and how many runs on each. */
const [SAMPLES, RUNS_EACH] = [50, 100]

export interface Odds {
  /** Times the size that those days were traded at. */
  scale: number
  /** Shares of the runs, in percent. The rest had reached neither by the horizon. */
  target: number
  floor: number
  /** Where `target` falls for 8 in 10 other samples of as many days. */
  range: [number, number]
  /** The median number of trading days, of the runs that reached the target. */
  days?: number
}

export interface Chance {
  days: number
  /** Empty with too few days. */
  odds: Odds[]
}

/** In cents, where sums are exact and a floor can be touched. */
const cents = (amount: string) => Math.round(Number(amount) * 100)

interface Draw {
  result: number
  lowest: number
}

/** Gives a function that trades until it meets the target (the days taken), a floor (-1) or the horizon (0). */
function runner({ rules, funds, target, dailyLoss, maxLoss }: LimitStatus, random: () => number) {
  const start = cents(funds.balance)
  const goal = target ? start + cents(target.goal) - cents(target.profit) : Infinity
  const firstFloor = maxLoss ? cents(maxLoss.floor) : -Infinity
  const trail = maxLoss && rules.maxLoss?.trails ? cents(maxLoss.allowed) : Infinity
  const { amount, of } = rules.dailyLoss ?? {}
  const dailyShare = of === 'day' && amount?.unit === 'percent' ? Number(amount.value) / 100 : undefined
  const daily = dailyLoss ? cents(dailyLoss.allowed) : Infinity
  const touch = rules.breach === 'touch' ? 0.25 : 0
  return (draws: Draw[]): number => {
    let balance = start
    let floor = firstFloor
    for (let day = 1; day <= HORIZON; day++) {
      const draw = draws[(random() * draws.length) | 0]
      if (!draw) break
      floor = Math.max(floor, balance - trail)
      const room = Math.min(balance - floor, dailyShare ? Math.floor(balance * dailyShare) : daily)
      if (room + draw.lowest < touch) return -1
      balance += draw.result
      if (balance >= goal) return day
    }
    return 0
  }
}

const percentOf = (ends: number[], test: (end: number) => boolean) =>
  (100 * ends.filter(test).length) / ends.length
const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]

function oddsAt(scale: number, status: LimitStatus, days: TradingDay[]): Odds {
  const random = seededRandom(1)
  const run = runner(status, random)
  const draws = days.map(({ result, lowest }) => ({
    result: scale * cents(result),
    lowest: scale * Math.min(cents(lowest), cents(result)),
  }))
  const runs = (length: number, from: Draw[]) => Array.from({ length }, () => run(from))
  const reached = (end: number) => end > 0
  const others = Array.from({ length: SAMPLES }, () => {
    const sample = draws.flatMap(() => draws[Math.floor(random() * draws.length)] ?? [])
    return percentOf(runs(RUNS_EACH, sample), reached)
  })
  const ends = runs(RUNS, draws)
  const target = percentOf(ends, reached)
  return {
    scale,
    target,
    floor: percentOf(ends, (end) => end < 0),
    range: [Math.min(target, quantile(others, 0.1) ?? 0), Math.max(target, quantile(others, 0.9) ?? 100)],
    days: quantile(ends.filter(reached), 0.5),
  }
}

/** Whether there is still a target to reach, and a known floor to stay above. */
export function isRacing({ halt, target, dailyLoss, maxLoss }: LimitStatus): boolean {
  return !halt && target?.isMet === false && !!(dailyLoss ?? maxLoss) && !maxLoss?.isUnknown
}

/** `days` are finished ones, oldest first. */
export function chanceOf(status: LimitStatus, days: TradingDay[]): Chance {
  const latest = days.slice(-LATEST_DAYS)
  const odds = latest.length < FEWEST_DAYS ? [] : SCALES.map((scale) => oddsAt(scale, status, latest))
  return { days: latest.length, odds }
}
