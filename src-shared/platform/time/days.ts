// Calendar arithmetic is done on dates, never by adding hours to an instant: a day can have 23 or 25.
import dayjs from 'dayjs'
import utc from 'dayjs/plugin/utc.js'
import { DAY, fromWall, toWall, wallText } from './zones.ts'

dayjs.extend(utc)

/** `2026-03-16`. */
export type Day = string
export const ISO = 'YYYY-MM-DD'

/** Read in UTC, so that this computer's own zone plays no part. */
export const dateOf = dayjs.utc

export function dayOf(zone: string, instant: number): Day {
  return wallText(zone, instant).slice(0, 10)
}

export function startOf(zone: string, day: Day): number {
  return fromWall(zone, Date.parse(day))
}

export const addDays = (day: Day, days: number): Day => dateOf(day).add(days, 'day').format(ISO)

/** 0 for Sunday. */
export const weekdayOf = (day: Day): number => dateOf(day).day()

/** Days since 1970. Work that is done for every trade uses these, which need no text. */
export function dayNumber(zone: string, instant: number): number {
  return Math.floor(toWall(zone, instant) / DAY)
}

export function dayAt(number: number): Day {
  return new Date(number * DAY).toISOString().slice(0, 10)
}

/** 0 for Sunday. */
export function weekdayAt(number: number): number {
  return ((number % 7) + 11) % 7
}

export const isWeekend = (number: number) => weekdayAt(number) % 6 === 0

/** A week runs from Sunday to Saturday, which holds one whole forex week in every zone. */
export const weekOf = (day: Day): Day => dateOf(day).startOf('week').format(ISO)

/** The same day of another month, or that month's last. */
export const addMonths = (day: Day, months: number): Day => dateOf(day).add(months, 'month').format(ISO)

export const lastDayOf = (month: string): Day => dateOf(month).endOf('month').format(ISO)

/** The Sundays of the weeks that show the month `2026-03`. */
export function weeksOf(month: string): Day[] {
  const first = weekOf(month)
  const length = dateOf(lastDayOf(month)).diff(dateOf(first), 'week') + 1
  return Array.from({ length }, (_, index) => addDays(first, 7 * index))
}

export function daysOf(week: Day): Day[] {
  return Array.from({ length: 7 }, (_, index) => addDays(week, index))
}
