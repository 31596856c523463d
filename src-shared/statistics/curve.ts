import { ExactSum } from '../money/decimal.ts'

export interface CurvePoint {
  at: number
  total: number
}

const MOST_POINTS = 600

/** Keeps the ends, and the highest and lowest point of each stretch, so that no peak or trough is lost. */
function thin(points: CurvePoint[]): CurvePoint[] {
  if (points.length <= MOST_POINTS) return points
  const stretch = Math.ceil(points.length / (MOST_POINTS / 2 - 1))
  const kept = new Set<CurvePoint | undefined>([points[0], points.at(-1)])
  for (let start = 0; start < points.length; start += stretch) {
    const slice = points.slice(start, start + stretch)
    kept.add(slice.reduce((low, point) => (point.total < low.total ? point : low)))
    kept.add(slice.reduce((high, point) => (point.total > high.total ? point : high)))
  }
  return points.filter((point) => kept.has(point))
}

/** The running total of steps that come in time order, from zero, in a bounded number of points. */
export function runningTotal(steps: readonly { at: number; amount: number }[]): CurvePoint[] {
  const [first] = steps
  if (!first) return []
  const total = new ExactSum()
  const points = [{ at: first.at, total: 0 }]
  for (const { at, amount } of steps) points.push({ at, total: total.add(amount).number })
  return thin(points)
}
