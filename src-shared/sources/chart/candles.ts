import { instantAt, wallAt, type BrokerClock } from '../../platform/time/brokerClock.ts'
import { isWeekend } from '../../platform/time/days.ts'
import { DAY, floorTo, HOUR, MINUTE } from '../../platform/time/zones.ts'
import type { BarWalk, DrawnBar, TimedBar } from '../prices/bar.ts'
import { QUIET } from '../prices/gaps.ts'
import { lengthOf, MINUTES, TIMEFRAMES, type Timeframe } from './timeframes.ts'

/** Bars joined for drawing. `at` is the instant that it opened. */
export type Candle = Omit<TimedBar, 'spread'>

export interface CandleWindow {
  timeframe: Timeframe
  candles: Candle[]
  hasEarlier: boolean
  hasLater: boolean
}

/** A broker's day, which had ended by the instant `knownAt`. */
export interface DayRange {
  high: number
  low: number
  knownAt: number
}

/** On each side of the instant asked for. */
export const MOST_CANDLES = 2000

/** Joins bars, in whichever order they come, into at most `count` candles on the broker's clock. */
function take(bars: Iterable<DrawnBar>, length: number, count: number) {
  const candles: Candle[] = []
  let previous = Number.NaN
  for (const { at, open, high, low, close } of bars) {
    const [start, last] = [floorTo(length, at), candles.at(-1)]
    if (last?.at === start) {
      last.high = Math.max(last.high, high)
      last.low = Math.min(last.low, low)
      if (at > previous) last.close = close
      else last.open = open
    } else if (candles.length === count) return { candles, hasMore: true }
    else candles.push({ at: start, open, high, low, close })
    previous = at
  }
  return { candles, hasMore: false }
}

function atInstants(onClock: Candle[], clock: BrokerClock): Candle[] {
  const candles: Candle[] = []
  for (const { at: wall, open, high, low, close } of onClock) {
    const [at, last] = [instantAt(wall, clock), candles.at(-1)]
    // The hour that a clock skips in spring reads as the one after it.
    if (!last || at > last.at) candles.push({ at, open, high, low, close })
    else Object.assign(last, { high: Math.max(last.high, high), low: Math.min(last.low, low), close })
  }
  return candles
}

interface Wanted {
  timeframe: Timeframe
  at: number
  before: number
  after: number
  until?: number
}

export function candleWindow(walk: BarWalk, clock: BrokerClock, wanted: Wanted): CandleWindow {
  const { timeframe, at, before, after, until } = wanted
  const length = lengthOf(timeframe)
  const way = {
    minutes: MINUTES[timeframe],
    from: floorTo(length, wallAt(Math.min(at, until ?? at), clock)),
    until: until === undefined ? undefined : wallAt(until, clock),
  }
  const earlier = take(walk({ ...way, backwards: true }), length, before)
  const later = take(walk(way), length, after)
  return {
    timeframe,
    candles: atInstants([...earlier.candles.toReversed(), ...later.candles], clock),
    hasEarlier: earlier.hasMore,
    hasLater: later.hasMore,
  }
}

/** Those that have a bar between two instants. */
export function timeframesHeld(walk: BarWalk, clock: BrokerClock, from: number, to: number): Timeframe[] {
  const [start, end] = [wallAt(from, clock) - QUIET, wallAt(to, clock) + QUIET]
  return TIMEFRAMES.filter((timeframe) => {
    for (const bar of walk({ minutes: MINUTES[timeframe], from: floorTo(lengthOf(timeframe), start) }))
      if (bar.at + bar.minutes * MINUTE > start) return bar.at <= end
    return false
  })
}

/** Metals and indices pause for an hour or so each night, and some brokers close early on Friday. */
const MOST_MISSING = 4 * HOUR

/** The last trading day before an instant's. A part of a day would give a false high, so then there is none. */
export function previousDay(walk: BarWalk, clock: BrokerClock, instant: number): DayRange | undefined {
  const today = floorTo(DAY, wallAt(instant, clock))
  for (let day = today - DAY; ; day -= DAY) {
    let [high, low, covered, missing] = [-Infinity, Infinity, day, 0]
    for (const bar of walk({ minutes: MINUTES.D1, from: day, until: day + DAY })) {
      if (bar.at - covered > QUIET) missing += bar.at - covered
      ;[high, low, covered] = [
        Math.max(high, bar.high),
        Math.min(low, bar.low),
        bar.at + bar.minutes * MINUTE,
      ]
    }
    if (missing + day + DAY - covered <= MOST_MISSING)
      return { high, low, knownAt: instantAt(day + DAY, clock) }
    if (!isWeekend(day / DAY)) return undefined
  }
}
