import { addDays, addMonths, dayOf, startOf } from './days.ts'

export const NAMED_PERIODS = ['all', 'today', 'week', 'month', 'year'] as const

/** A named period, or the days from one `YYYY-MM-DD` to another, both included. Either end may be open. */
export type Period = (typeof NAMED_PERIODS)[number] | { from?: string; to?: string }

/** Instants, `from` included and `until` not. */
export interface Span {
  from?: number
  until?: number
}

/** Periods begin at midnight in the trader's zone. A week is today and the six days before it. */
export function spanOf(period: Period, zone: string, now: number): Span {
  if (period === 'all') return {}
  if (typeof period === 'object') {
    return {
      from: period.from ? startOf(zone, period.from) : undefined,
      // The day after the year 9999 has no date of four digits.
      until: period.to && period.to < '9999' ? startOf(zone, addDays(period.to, 1)) : undefined,
    }
  }
  const today = dayOf(zone, now)
  const firstDay = {
    today,
    week: addDays(today, -6),
    month: addDays(addMonths(today, -1), 1),
    year: addDays(addMonths(today, -12), 1),
  }[period]
  return { from: startOf(zone, firstDay), until: startOf(zone, addDays(today, 1)) }
}
