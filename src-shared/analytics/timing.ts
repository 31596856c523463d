import type { Lines, Session } from '../statistics/lines.ts'
import { dayNumber } from '../time/days.ts'
import { DAY, HOUR, toWall } from '../time/zones.ts'

const hourOf = (wall: number) => Math.floor((wall - Math.floor(wall / DAY) * DAY) / HOUR)

/** The market's day turns at 17:00 in New York, so sessions follow that city's clock. */
function sessionAt(instant: number): Session {
  const hour = hourOf(toWall('America/New_York', instant))
  return hour < 3 || hour >= 17
    ? 'Asia'
    : hour < 8
      ? 'London'
      : hour < 12
        ? 'London and New York'
        : 'New York'
}

/** Fills in each line's days, hour and session, and the mood of the day on which it opened. */
export function placeInTime({ trades, closings }: Lines, zone: string, moods: Map<number, string>): void {
  for (const trade of trades) {
    const opened = toWall(zone, trade.openedAt)
    // A file with only dates, or only closing times, leaves the two times whole days apart.
    const isTimed = trade.result === 'PENDING' || !Number.isInteger((trade.at - trade.openedAt) / DAY)
    trade.day = dayNumber(zone, trade.at)
    trade.openDay = Math.floor(opened / DAY)
    trade.hour = isTimed ? hourOf(opened) : null
    trade.session = isTimed ? sessionAt(trade.openedAt) : null
    trade.mood = moods.get(trade.openDay) ?? null
  }
  for (const closing of closings)
    closing.day = closing.at === closing.trade.at ? closing.trade.day : dayNumber(zone, closing.at)
}
