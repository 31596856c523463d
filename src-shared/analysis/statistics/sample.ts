import type { Rows } from '../../journal/columns/rows.ts'
import { chanceOfT, limitOfT } from './studentT.ts'
import { FEWEST_DAYS, FEWEST_TRADES } from './thresholds.ts'

/** A 95% confidence interval. */
export interface Range {
  low: number
  high: number
}

export interface Moments {
  count: number
  sum: number
  squares: number
}

export interface Sample extends Moments {
  days: number
  /** Trades of one day can share their luck. The mean's variance is this many times that of lone values. */
  sharedLuck: number
}

/** Of the rows whose value is known. */
export function sampleOf(values: Float64Array, dayOf: Int32Array, rows: Rows): Sample {
  // prettier-ignore
  let count = 0, sum = 0, squares = 0, days = 0
  // Over the days: the sums of their totals squared, their totals times their counts, and their counts squared.
  // prettier-ignore
  let totals = 0, products = 0, counts = 0
  for (let index = 0; index < rows.length;) {
    const day = dayOf[rows[index] ?? 0]
    let dayCount = 0
    let daySum = 0
    for (; index < rows.length && dayOf[rows[index] ?? 0] === day; index++) {
      const value = values[rows[index] ?? 0] ?? 0
      if (Number.isNaN(value)) continue
      dayCount += 1
      daySum += value
      squares += value * value
    }
    if (dayCount > 0) days += 1
    count += dayCount
    sum += daySum
    totals += daySum * daySum
    products += daySum * dayCount
    counts += dayCount * dayCount
  }
  const mean = sum / count
  const byDay = ((totals - 2 * mean * products + mean * mean * counts) * days) / (days - 1) / count
  const variance = varianceOf({ count, sum, squares })
  return {
    count,
    sum,
    squares,
    days,
    sharedLuck: days > 1 && variance > 0 ? Math.max(1, byDay / variance) : 1,
  }
}

export function isSmall({ count, days }: Sample): boolean {
  return count < FEWEST_TRADES || days < FEWEST_DAYS
}

/** Null for values that are all from one day. */
export function meanRange(sample: Sample): Range | null {
  const { count, sum, days, sharedLuck } = sample
  if (days < 2) return null
  const reach = limitOfT(days - 1) * Math.sqrt((varianceOf(sample) * sharedLuck) / count)
  return { low: sum / count - reach, high: sum / count + reach }
}

export function varianceOf({ count, sum, squares }: Moments): number {
  const scatter = squares - (sum * sum) / count
  // What rounding leaves of equal values is no scatter.
  return count > 1 && scatter > squares * 1e-10 ? scatter / (count - 1) : 0
}

export function without(whole: Moments, part: Moments): Moments {
  return { count: whole.count - part.count, sum: whole.sum - part.sum, squares: whole.squares - part.squares }
}

/**
 * The chance that luck alone puts a part's mean this far from the mean of the rest of `pool`. It takes the
 * larger of Welch's error and that of a shuffle: the first is fooled by a part that has not yet met its rare
 * big loss, and the second by a part that swings more than the rest. `all` lends the rest its days.
 */
export function chanceOfGap(part: Sample, pool: Moments, all: Sample): number {
  const rest = without(pool, part)
  if (isSmall(part) || rest.count < FEWEST_TRADES || varianceOf(pool) === 0) return 1
  const [own, others] = [part.sharedLuck / part.count, all.sharedLuck / rest.count]
  const welch = varianceOf(part) * own + varianceOf(rest) * others
  const shuffled = varianceOf(pool) * (own + others)
  const restDays = Math.min(all.days, rest.count)
  const freedom = (own + others) ** 2 / (own ** 2 / (part.days - 1) + others ** 2 / (restDays - 1))
  const gap = part.sum / part.count - rest.sum / rest.count
  return chanceOfT(gap / Math.sqrt(Math.max(welch, shuffled)), Math.min(freedom, all.days - 1))
}

/** Wilson's interval, in percent. */
export function winRateRange(wins: number, trades: number): Range | null {
  if (trades === 0) return null
  const squared = 1.959964 ** 2
  const centre = (wins + squared / 2) / (trades + squared)
  const reach = Math.sqrt(squared * ((wins * (trades - wins)) / trades + squared / 4)) / (trades + squared)
  return { low: Math.max(0, centre - reach) * 100, high: Math.min(1, centre + reach) * 100 }
}

/** Two labels on the very same trades are one group. The first of them is kept. */
export function onceEach<Group>(groups: Group[], momentsOf: (group: Group) => Moments): Group[] {
  const alike = Map.groupBy(groups, (group) => {
    const { count, sum, squares } = momentsOf(group)
    return `${count} ${sum} ${squares}`
  })
  return [...alike.values()].flatMap((same) => same.slice(0, 1))
}
