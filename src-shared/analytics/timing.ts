import { PENDING, type Book } from '../statistics/book.ts'
import { weekdayAt } from '../time/days.ts'
import { DAY, HOUR, toWalls } from '../time/zones.ts'

export const SESSIONS = ['Asia', 'London', 'London and New York', 'New York'] as const

/** The market's day turns at 17:00 in New York, so sessions follow that city's hours. */
const sessionAt = (hour: number) => (hour < 3 || hour >= 17 ? 0 : hour < 8 ? 1 : hour < 12 ? 2 : 3)

const hourOf = (wall: number) => Math.floor(wall / HOUR) - Math.floor(wall / DAY) * 24

/** Days are counted from 1970 in the display zone. */
export interface Timing {
  /** Of each trade's `at`, and of each closing. */
  day: Int32Array
  closingDay: Int32Array
  /** These are of the opening. The hour and the session are -1 where the file gave no time for it. */
  openDay: Int32Array
  weekday: Int32Array
  hour: Int32Array
  session: Int32Array
  /** In milliseconds. NaN for an open trade, or where the file gave one time for both ends. */
  held: Float64Array
}

function daysOf(walls: Float64Array): Int32Array {
  const days = new Int32Array(walls.length)
  for (let row = 0; row < walls.length; row++) days[row] = Math.floor((walls[row] ?? 0) / DAY)
  return days
}

export function timingOf({ trades, closings }: Book, zone: string): Timing {
  const count = trades.at.length
  const [opened, inNewYork] = [toWalls(zone, trades.openedAt), toWalls('America/New_York', trades.openedAt)]
  const openDay = daysOf(opened)
  const [weekday, hour, session] = [new Int32Array(count), new Int32Array(count), new Int32Array(count)]
  const held = new Float64Array(count)
  for (let row = 0; row < count; row++) {
    const span = (trades.at[row] ?? 0) - (trades.openedAt[row] ?? 0)
    // A file with only dates, or only closing times, leaves the two times whole days apart.
    const isTimed = trades.result[row] === PENDING || !Number.isInteger(span / DAY)
    held[row] = span > 0 ? span : Number.NaN
    weekday[row] = weekdayAt(openDay[row] ?? 0)
    hour[row] = isTimed ? hourOf(opened[row] ?? 0) : -1
    session[row] = isTimed ? sessionAt(hourOf(inNewYork[row] ?? 0)) : -1
  }
  const [day, closingDay] = [daysOf(toWalls(zone, trades.at)), daysOf(toWalls(zone, closings.at))]
  return { day, closingDay, openDay, weekday, hour, session, held }
}
