import { isWeekend } from '../../platform/time/days.ts'
import { varianceOf } from './sample.ts'

const TRADING_DAYS = 252
export const FEWEST_SHARPE_DAYS = 5

export interface DayResult {
  day: number
  value: number
}

export interface Returns {
  /** Null where a balance is not known. */
  maxDrawdownPercent: number | null
  /** As shares of the balance. Null where a balance is not known, or all of it was lost. */
  daily: DayResult[] | null
}

/** Each closing counts as a share of the balance just before it, so cash that comes or goes changes nothing. */
export function returnsOf(amounts: Float64Array, balances: Float64Array, days: Int32Array): Returns {
  const daily: DayResult[] = []
  let ofPeak = 1
  let lowest = 1
  let today = 1
  for (let index = 0; index < amounts.length; index++) {
    const balance = balances[index] ?? 0
    if (balance <= 0) return { maxDrawdownPercent: null, daily: null }
    const growth = 1 + (amounts[index] ?? 0) / balance
    if (growth <= 0) return { maxDrawdownPercent: 100, daily: null }
    ofPeak = Math.min(1, ofPeak * growth)
    lowest = Math.min(lowest, ofPeak)
    today *= growth
    if (index + 1 < days.length && days[index + 1] === days[index]) continue
    daily.push({ day: days[index] ?? 0, value: today - 1 })
    today = 1
  }
  return { maxDrawdownPercent: amounts.length > 0 ? (1 - lowest) * 100 : null, daily }
}

function weekdaysBefore(day: number): number {
  // Day -3 was a Monday.
  const weeks = Math.floor((day + 3) / 7)
  return weeks * 5 + Math.min(5, day + 3 - weeks * 7)
}

/** A year's worth, with no risk-free rate. A weekday on which nothing closed counts as a return of zero. */
export function sharpeOf(daily: readonly DayResult[]): number | null {
  const [first, last] = [daily[0], daily.at(-1)]
  if (!first || !last || daily.length < FEWEST_SHARPE_DAYS) return null
  const moments = { count: weekdaysBefore(last.day + 1) - weekdaysBefore(first.day), sum: 0, squares: 0 }
  for (const { day, value } of daily) {
    if (isWeekend(day)) moments.count += 1
    moments.sum += value
    moments.squares += value ** 2
  }
  const variance = varianceOf(moments)
  return variance > 0 ? (moments.sum / moments.count) * Math.sqrt(TRADING_DAYS / variance) : null
}
