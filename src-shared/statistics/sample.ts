import { chanceOfT, limitOfT } from './studentT.ts'

/** A 95% confidence interval. */
export interface Range {
  low: number
  high: number
}

/** With fewer trades than this, or fewer days, a mean says little. */
export const FEWEST_TRADES = 20
export const FEWEST_DAYS = 5

/** Values, added in time order. Those of one day may share their luck, so each day's sum is kept track of too. */
export class Sample {
  count = 0
  sum = 0
  squares = 0
  days = 0
  #day = Number.NaN
  #dayCount = 0
  #daySum = 0
  // Over the days before the current one: sum², sum x count, and count².
  #sums = 0
  #products = 0
  #counts = 0

  add(value: number, day: number): void {
    if (day !== this.#day) {
      this.#sums += this.#daySum ** 2
      this.#products += this.#daySum * this.#dayCount
      this.#counts += this.#dayCount ** 2
      this.#day = day
      this.#dayCount = this.#daySum = 0
      this.days += 1
    }
    this.count += 1
    this.sum += value
    this.squares += value * value
    this.#dayCount += 1
    this.#daySum += value
  }

  get mean(): number | null {
    return this.count > 0 ? this.sum / this.count : null
  }

  get isSmall(): boolean {
    return this.count < FEWEST_TRADES || this.days < FEWEST_DAYS
  }

  /** How many times less certain the mean is than if every value stood alone. Never below 1. */
  get sharedLuck(): number {
    const mean = this.mean ?? 0
    const earlier = this.#sums - 2 * mean * this.#products + mean ** 2 * this.#counts
    const scatter = earlier + (this.#daySum - mean * this.#dayCount) ** 2
    const byDay = (scatter * this.days) / (this.days - 1) / this.count
    const variance = varianceOf(this)
    return this.days > 1 && variance > 0 ? Math.max(1, byDay / variance) : 1
  }

  /** Of the mean. Null for values that are all from one day. */
  get range(): Range | null {
    if (this.days < 2 || this.mean === null) return null
    const reach = limitOfT(this.days - 1) * Math.sqrt((varianceOf(this) * this.sharedLuck) / this.count)
    return { low: this.mean - reach, high: this.mean + reach }
  }
}

export type Moments = Pick<Sample, 'count' | 'sum' | 'squares'>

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
  if (part.isSmall || rest.count < FEWEST_TRADES || varianceOf(pool) === 0) return 1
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
