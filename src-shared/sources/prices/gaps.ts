// MetaTrader makes no bar for a minute with no tick, so a gap is either a market at rest or bars that are missing.
import { instantAt, type BrokerClock } from '../../platform/time/brokerClock.ts'
import { dayAt, isWeekend } from '../../platform/time/days.ts'
import { DAY, HOUR, MINUTE, toWall } from '../../platform/time/zones.ts'
import type { BarSource } from './bar.ts'

/** This long with no tick is a quiet market. */
export const QUIET = 5 * MINUTE

/** By New York's clock. Brokers pause somewhere within these hours each day. */
const PAUSE = { from: 15 * HOUR + 55 * MINUTE, until: 18 * HOUR + 15 * MINUTE }
const EARLY_CLOSE = 12 * HOUR
const NEIGHBOURS = 7 * DAY

const isHoliday = (day: number) => ['12-25', '01-01'].includes(dayAt(day).slice(5))
const isRestDay = (day: number) => isWeekend(day) || isHoliday(day)

/** A trading day begins on the evening before it, so a rest runs on until the evening before the next one. */
function isMarketClosed(from: number, until: number): boolean {
  const first = Math.floor(from / DAY)
  const closes = isRestDay(first) ? 0 : isHoliday(first + 1) ? EARLY_CLOSE : PAUSE.from
  let last = first
  while (isRestDay(last + 1)) last += 1
  return from >= first * DAY + closes && until <= last * DAY + PAUSE.until
}

/** A share or an index rests overnight. Its other days show from when to when. */
function isUsualNight(source: BarSource, last: number, next: number): boolean {
  const [evening, morning] = [Math.floor(last / DAY), Math.floor(next / DAY)]
  if (evening === morning) return false
  for (let day = evening + 1; day < morning; day++) if (!isRestDay(day)) return false
  const days = source.daySpans(last - NEIGHBOURS, next + NEIGHBOURS)
  const later = days.flatMap((day) => (day.last === last ? [] : [(day.last % DAY) - (last % DAY)]))
  const earlier = days.flatMap((day) => (day.first === next ? [] : [(next % DAY) - (day.first % DAY)]))
  return [later, earlier].every((margins) => Math.abs(Math.max(...margins)) <= QUIET)
}

/** Whether bars are missing between two that follow each other in the store. */
export function isHole(source: BarSource, clock: BrokerClock, last: number, next: number): boolean {
  if (next - last <= QUIET + MINUTE) return false
  const inNewYork = (wall: number) => toWall('America/New_York', instantAt(wall, clock))
  return !isMarketClosed(inNewYork(last + MINUTE), inNewYork(next)) && !isUsualNight(source, last, next)
}
