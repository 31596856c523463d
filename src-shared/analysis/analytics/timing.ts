import { LOSS, RESULTS, WIN, type TradeColumns } from '../../journal/columns/tradeColumns.ts'
import type { Rows } from '../../journal/columns/rows.ts'
import { sessionsByMinute, type SessionHours } from '../../journal/settings/sessionHours.ts'
import { weekdayAt } from '../../platform/time/days.ts'
import { DAY, HOUR, MINUTE, unitsOnClock } from '../../platform/time/zones.ts'
import { untimedRows } from '../../journal/columns/openingTimes.ts'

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
  /** Its logarithm. */
  heldSize: Float64Array
}

function addHeld(
  result: Int32Array,
  held: Float64Array,
  rows: Rows,
  totals: Float64Array,
  counts: Int32Array,
) {
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0
    const time = held[row] ?? 0
    if (Number.isNaN(time)) continue
    const place = result[row] ?? 0
    totals[place] = (totals[place] ?? 0) + time
    counts[place] = (counts[place] ?? 0) + 1
  }
}

/** Mean holding times. One is NaN if none of its trades has a holding time. */
export function meansHeld({ trades }: TradeColumns, held: Float64Array, rows: Rows) {
  const [totals, counts] = [new Float64Array(RESULTS.length), new Int32Array(RESULTS.length)]
  addHeld(trades.result, held, rows, totals, counts)
  const meanOf = (result: number) => (totals[result] ?? 0) / (counts[result] ?? 0)
  const all = totals.reduce((sum, total) => sum + total) / counts.reduce((sum, count) => sum + count)
  return { all, wins: meanOf(WIN), losses: meanOf(LOSS) }
}

function forget(rows: Rows, hour: Int32Array, session: Int32Array): void {
  for (let index = 0; index < rows.length; index++) hour[rows[index] ?? 0] = session[rows[index] ?? 0] = -1
}

export function timingOf(columns: TradeColumns, zone: string, hours: SessionHours): Timing {
  const { trades, closings } = columns
  const untimed = untimedRows(columns)
  const count = trades.at.length
  // These two begin as hours and minutes since 1970.
  const hour = unitsOnClock(trades.openedAt, zone, HOUR)
  const session = unitsOnClock(trades.openedAt, hours.zone, MINUTE)
  const sessions = sessionsByMinute(hours)
  const [openDay, weekday] = [new Int32Array(count), new Int32Array(count)]
  const [held, heldSize] = [new Float64Array(count), new Float64Array(count)]
  for (let row = 0; row < count; row++) {
    const span = (trades.at[row] ?? 0) - (trades.openedAt[row] ?? 0)
    heldSize[row] = Math.log((held[row] = span > 0 ? span : Number.NaN))
    const day = (openDay[row] = Math.floor((hour[row] ?? 0) / 24))
    weekday[row] = weekdayAt(day)
    hour[row] = (hour[row] ?? 0) - day * 24
    session[row] = sessions.at((session[row] ?? 0) % sessions.length) ?? 0
  }
  for (const rows of untimed) forget(rows, hour, session)
  const [day, closingDay] = [unitsOnClock(trades.at, zone, DAY), unitsOnClock(closings.at, zone, DAY)]
  return { day, closingDay, openDay, weekday, hour, session, held, heldSize }
}
