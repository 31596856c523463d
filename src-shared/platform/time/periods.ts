import { addDays, addMonths, dayOf, startOf, weekOf, type Day } from './days.ts'

/** These end today. */
export const RECENT_PERIODS = ['all', 'today', 'week', 'month', 'year'] as const
// prettier-ignore
export const CALENDAR_PERIODS = [
  'thisWeek', 'lastWeek', 'thisMonth', 'lastMonth', 'thisQuarter', 'lastQuarter', 'thisYear', 'lastYear',
] as const
export const NAMED_PERIODS = [...RECENT_PERIODS, ...CALENDAR_PERIODS] as const

/** A named period, or the days from one `YYYY-MM-DD` to another, both included. Either end may be open. */
export type Period = (typeof NAMED_PERIODS)[number] | { from?: string; to?: string }

/** Instants, `from` included and `until` not. */
export interface Span {
  from?: number
  until?: number
}

/** The month, quarter or year that holds `today`, or the one that is `back` before it. */
function wholeMonths(today: Day, months: number, back: number) {
  const passed = (Number(today.slice(5, 7)) - 1) % months
  const from = addMonths(`${today.slice(0, 7)}-01`, -passed - back * months)
  return { from, to: addDays(addMonths(from, months), -1) }
}

const wholeWeek = (day: Day) => ({ from: weekOf(day), to: addDays(weekOf(day), 6) })

/** A period's first and last day. `week` is today and the six days before it. */
export function daysIn(period: Period, today: Day): { from?: Day; to?: Day } {
  if (period === 'all') return {}
  if (typeof period === 'object') return period
  const since = (from: Day) => ({ from, to: today })
  return {
    today: () => since(today),
    week: () => since(addDays(today, -6)),
    month: () => since(addDays(addMonths(today, -1), 1)),
    year: () => since(addDays(addMonths(today, -12), 1)),
    thisWeek: () => wholeWeek(today),
    lastWeek: () => wholeWeek(addDays(today, -7)),
    thisMonth: () => wholeMonths(today, 1, 0),
    lastMonth: () => wholeMonths(today, 1, 1),
    thisQuarter: () => wholeMonths(today, 3, 0),
    lastQuarter: () => wholeMonths(today, 3, 1),
    thisYear: () => wholeMonths(today, 12, 0),
    lastYear: () => wholeMonths(today, 12, 1),
  }[period]()
}

/** Periods begin at midnight in the trader's zone. */
export function spanOf(period: Period, zone: string, now: number): Span {
  const { from, to } = daysIn(period, dayOf(zone, now))
  return {
    from: from ? startOf(zone, from) : undefined,
    // The day after the year 9999 has no date of four digits.
    until: to && to < '9999' ? startOf(zone, addDays(to, 1)) : undefined,
  }
}
