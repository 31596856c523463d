// Asking Intl for an offset takes microseconds, too slow per trade. Each zone is asked once per week of
// history, and a week whose ends differ is searched for its one change.

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
const WEEK = 7 * DAY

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

function measureWeek(format: Intl.DateTimeFormat, start: number): Week {
  const before = askOffset(format, start)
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
  if (!week) weeks.set(index, (week = measureWeek(format, index * WEEK)))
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

/** The same for many instants. It is quickest when they are roughly in order. */
export function toWalls(zone: string, instants: Float64Array): Float64Array {
  const walls = new Float64Array(instants.length)
  let last = 0
  let week = weekAt(zone, last)
  for (let at = 0; at < instants.length; at++) {
    const instant = instants[at] ?? 0
    const index = Math.floor(instant / WEEK)
    if (index !== last) week = weekAt(zone, (last = index))
    walls[at] = instant + (instant < week.changesAt ? week.before : week.after)
  }
  return walls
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
