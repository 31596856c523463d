import { ExactSum } from '../money/decimal.ts'
import type { Step, TradeLine } from './lines.ts'

export interface CurvePoint {
  at: number
  total: number
}

const MOST_POINTS = 600

/**
 * A curve from zero through `valueAfter` each step, in a bounded number of points. It keeps the end, and the
 * highest and lowest point of each stretch, so that no peak or trough is lost.
 */
function curveOf(steps: readonly Step[], valueAfter: (amount: number) => number): CurvePoint[] {
  const [first] = steps
  if (!first) return []
  const values = new Float64Array(steps.length)
  const stretch = steps.length < MOST_POINTS ? 1 : Math.ceil(steps.length / (MOST_POINTS / 2 - 1))
  const kept = new Set<number>()
  for (let start = 0; start < steps.length; start += stretch) {
    let [low, high] = [start, start]
    for (let index = start; index < Math.min(start + stretch, steps.length); index++) {
      const value = (values[index] = valueAfter(steps[index]?.amount ?? 0))
      if (value < (values[low] ?? 0)) low = index
      if (value > (values[high] ?? 0)) high = index
    }
    kept.add(Math.min(low, high)).add(Math.max(low, high))
  }
  kept.add(steps.length - 1)
  const points = [...kept].map((index) => ({ at: steps[index]?.at ?? 0, total: values[index] ?? 0 }))
  return [{ at: first.at, total: 0 }, ...points]
}

/** The running total of steps that come in time order. */
export function runningTotal(steps: readonly Step[]): CurvePoint[] {
  const total = new ExactSum()
  return curveOf(steps, (amount) => total.add(amount).number)
}

/** How far the running total stands below its peak so far: zero or less. */
export function drawdownCurve(steps: readonly Step[]): CurvePoint[] {
  let below = new ExactSum()
  return curveOf(steps, (amount) => {
    if (below.add(amount).number > 0) below = new ExactSum()
    return below.number
  })
}

/** One step for each trade whose R is known. They are whole hundredths that add up to the true total's. */
export function stepsInR(trades: readonly TradeLine[]): (Step & { day: number })[] {
  const steps = []
  let [total, shown] = [0, 0]
  for (const { at, day, r } of trades) {
    if (r === null) continue
    const hundredths = Math.round((total += r) * 100)
    steps.push({ at, day, amount: (hundredths - shown) / 100 })
    shown = hundredths
  }
  return steps
}
