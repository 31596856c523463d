// A against B. The two may share trades and days, whose luck then cancels or is shared.
import { curveOf, runOf, stepsIn, type CurvePoint } from '../statistics/curve.ts'
import { isSmall, sampleOf, varianceOf, type Range } from '../statistics/sample.ts'
import { limitOfT } from '../statistics/studentT.ts'
import { FEWEST_TRADES } from '../statistics/thresholds.ts'
import type { Side } from './sides.ts'

/** A's mean less B's. */
export interface Gap {
  value: number
  /** Null where either side, or what they do not share, is too few trades to judge by. */
  range: Range | null
}

export interface Difference {
  /** Null where a side has no result. */
  mean: Gap | null
  winRate: Gap | null
  /** How many closed trades are in both. */
  shared: number
  /** Of A and of B. */
  runs: { curve: CurvePoint[]; maxDrawdown: number }[]
}

/** Zeros by trade key: the two sides may have their trades in different rows. */
function byKey(a: Side, b: Side): Float64Array {
  return new Float64Array(Math.max(a.columns.rowOfKey.length, b.columns.rowOfKey.length))
}

function sumOfSquares(values: Float64Array): number {
  let sum = 0
  for (let index = 0; index < values.length; index++) sum += (values[index] ?? 0) ** 2
  return sum
}

/**
 * Each trade pulls the gap by its distance from its side's mean, so one that is in both pulls both ways. The error
 * is the largest of three: of lone trades, of whole days, and of a shuffle, for a side that has not met its big loss.
 */
function gapOf(first: Side, second: Side, valuesOf: (side: Side) => Float64Array): Gap | null {
  const sampled = (side: Side, sign: number) => ({
    side,
    sign,
    ...sampleOf(valuesOf(side), side.day, side.trades),
  })
  const [a, b] = [sampled(first, 1), sampled(second, -1)]
  if (a.count === 0 || b.count === 0) return null
  const value = a.sum / a.count - b.sum / b.count
  if (isSmall(a) || isSmall(b)) return { value, range: null }

  const [pulls, weights, ofDays] = [byKey(first, second), byKey(first, second), new Map<number, number>()]
  let shared = 0
  for (const { side, sign, count, sum, days } of [a, b]) {
    const values = valuesOf(side)
    for (const row of side.trades) {
      const pull = (sign * ((values[row] ?? 0) - sum / count)) / count
      if (Number.isNaN(pull)) continue
      const key = side.columns.trades.key[row] ?? 0
      const day = side.day[row] ?? 0
      shared += Number(weights[key] !== 0)
      weights[key] = (weights[key] ?? 0) + sign / count
      pulls[key] = (pulls[key] ?? 0) + pull * Math.sqrt(count / (count - 1))
      ofDays.set(day, (ofDays.get(day) ?? 0) + pull * Math.sqrt(days / (days - 1)))
    }
  }
  const apart = a.count + b.count - 2 * shared
  if (apart < FEWEST_TRADES) return { value, range: null }
  const pooled = (varianceOf(a) * a.count + varianceOf(b) * b.count) / (a.count + b.count)
  const variance = Math.max(
    sumOfSquares(pulls),
    sumOfSquares(Float64Array.from(ofDays.values())),
    sumOfSquares(weights) * pooled,
  )
  const reach = limitOfT(Math.min(a.days, b.days, apart) - 1) * Math.sqrt(variance)
  return { value, range: { low: value - reach, high: value + reach } }
}

export function compare(a: Side, b: Side): Difference {
  const inA = byKey(a, b)
  for (const row of a.trades) inA[a.columns.trades.key[row] ?? 0] = 1
  return {
    mean: gapOf(a, b, ({ measure }) => measure.values),
    winRate: gapOf(a, b, ({ won }) => won),
    shared: b.trades.reduce((count, row) => count + (inA[b.columns.trades.key[row] ?? 0] ?? 0), 0),
    runs: [a, b].map((side) => {
      const { at, amounts } = stepsIn(side.measure, side)
      const { totals, maxDrawdown } = runOf(amounts)
      return { curve: curveOf(at, totals), maxDrawdown: Number(maxDrawdown) }
    }),
  }
}
