import { instantAt, wallAt, type BrokerClock } from '../../platform/time/brokerClock.ts'
import { floorTo, MINUTE } from '../../platform/time/zones.ts'
import { lengthOf, MINUTES, type Timeframe } from '../../sources/chart/timeframes.ts'
import type { BarWalk } from '../../sources/prices/bar.ts'

interface Step {
  timeframe: Timeframe
  from: number
  backwards: boolean
}

/** When the next candle closes or, going backwards, when the last one opened. It passes over weekends. */
export function stepFrom(walk: BarWalk, clock: BrokerClock, { timeframe, from, backwards }: Step) {
  const [minutes, length] = [MINUTES[timeframe], lengthOf(timeframe)]
  const now = wallAt(from, clock)
  for (const bar of walk({ minutes, from: backwards ? now : floorTo(length, now), backwards })) {
    if (!backwards && bar.at + bar.minutes * MINUTE <= now) continue
    const to = instantAt(floorTo(length, bar.at) + (backwards ? 0 : length), clock)
    // Where a clock changes, an hour can read as the one before or after it.
    if (backwards ? to < from : to > from) return to
  }
  return null
}
