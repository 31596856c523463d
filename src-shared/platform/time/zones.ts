// Asking Intl for an offset takes microseconds, too slow per trade. Each zone is asked once per week of
// history, and a week whose ends differ is searched for its one change.

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
/** Two files' clocks can be this far apart. */
export const CLOCK_SLACK = 14 * HOUR
const WEEK = 7 * DAY

/** The start of the minute, day or candle that a time falls in. */
export const floorTo = (length: number, time: number) => Math.floor(time / length) * length

interface Week {
  before: number
  after: number
  changesAt: number
}

const tables = new Map<string, { format: Intl.DateTimeFormat; weeks: Map<number, Week> }>()

function tableOf(zone: string) {
  let table = tables.get(zone)
  if (!table) {
    const format = new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' })
    table = { format, weeks: new Map() }
    tables.set(zone, table)
  }
  return table
}

function askOffset(format: Intl.DateTimeFormat, instant: number): number {
  const [, sign, hours = 0, minutes = 0] = /GMT([-+−])(\d+):(\d+)/.exec(format.format(instant)) ?? []
  const offset = Number(hours) * HOUR + Number(minutes) * MINUTE
  return sign === '+' ? offset : 0 - offset
}

function measureWeek(format: Intl.DateTimeFormat, start: number, before = askOffset(format, start)): Week {
  const after = askOffset(format, start + WEEK)
  let low = start
  let high = start + WEEK
  if (before !== after) {
    while (high - low > MINUTE) {
      const middle = low + Math.floor((high - low) / MINUTE / 2) * MINUTE
      if (askOffset(format, middle) === before) low = middle
      else high = middle
    }
  }
  return { before, after, changesAt: high }
}

function weekAt(zone: string, index: number): Week {
  const { format, weeks } = tableOf(zone)
  let week = weeks.get(index)
  if (!week) weeks.set(index, (week = measureWeek(format, index * WEEK, weeks.get(index - 1)?.after)))
  return week
}

function offsetAt(zone: string, instant: number): number {
  if (zone === 'UTC') return 0
  const week = weekAt(zone, Math.floor(instant / WEEK))
  return instant < week.changesAt ? week.before : week.after
}

export function isZone(name: string): boolean {
  try {
    tableOf(name)
    return true
  } catch {
    return false
  }
}

/** What the zone's clocks show at an instant, as milliseconds that read like UTC. */
export function toWall(zone: string, instant: number): number {
  return instant + offsetAt(zone, instant)
}

/** The same for many instants that are roughly in order, with no search for each one's week. */
class WallClock {
  #zone: string
  #from = Infinity
  #until = -Infinity
  #offset = 0

  constructor(zone: string) {
    this.#zone = zone
  }

  at(instant: number): number {
    if (instant < this.#from || instant >= this.#until) this.#moveTo(instant)
    return instant + this.#offset
  }

  #moveTo(instant: number): void {
    const index = Math.floor(instant / WEEK)
    const { before, after, changesAt } = weekAt(this.#zone, index)
    const isBefore = instant < changesAt
    this.#from = isBefore ? index * WEEK : changesAt
    this.#until = isBefore ? changesAt : (index + 1) * WEEK
    this.#offset = isBefore ? before : after
  }
}

/** The whole days or hours since 1970 that a zone's clocks show at each instant, once `shift` is added. */
export function unitsOnClock(instants: ArrayLike<number>, zone: string, unit: number, shift = 0): Int32Array {
  const clock = new WallClock(zone)
  const units = new Int32Array(instants.length)
  for (let row = 0; row < instants.length; row++)
    units[row] = Math.floor((clock.at(instants[row] ?? 0) + shift) / unit)
  return units
}

/** The repeated autumn hour is taken the first time round; the skipped spring hour moves forward. */
export function fromWall(zone: string, wall: number): number {
  const earlier = offsetAt(zone, wall - DAY)
  const later = offsetAt(zone, wall + DAY)
  if (earlier === later || offsetAt(zone, wall - earlier) === earlier) return wall - earlier
  return offsetAt(zone, wall - later) === later ? wall - later : wall - earlier
}

/** `2026-03-16T09:00:00`: the zone's date and time at an instant. */
export function wallText(zone: string, instant: number): string {
  return new Date(toWall(zone, instant)).toISOString().slice(0, 19)
}
