import type { Time } from '../../platform/time/brokerClock.ts'
import { floorTo, MINUTE } from '../../platform/time/zones.ts'

/** Bid prices: of one minute, unless a length is given beside it. */
export interface Bar {
  /** When it opened, on the broker's clock. */
  time: Time
  open: number
  high: number
  low: number
  close: number
  /** In price, not points. MT4 keeps none. */
  spread?: number
}

/** A bar as it is stored and measured. `at` is its time as milliseconds that read like UTC. */
export interface TimedBar extends Omit<Bar, 'time'> {
  at: number
}

/** The bars that are held of one symbol, on the broker's clock. */
export interface BarSource {
  /** Oldest first, both ends included. */
  between(from: number, to: number): Iterable<TimedBar>
  /** When the first and last bar opened, for each day of a span that has any. */
  daySpans(from: number, to: number): { first: number; last: number }[]
}

export const minuteOf = (time: number) => floorTo(MINUTE, time)

export function isSound({ open, high, low, close, spread = 0 }: Omit<Bar, 'time'>): boolean {
  return (
    low > 0 && low <= Math.min(open, close) && high >= Math.max(open, close) && high < Infinity && spread >= 0
  )
}

/** A bar of any length. */
export interface DrawnBar extends TimedBar {
  minutes: number
}

/**
 * The bars that candles of `minutes` can be made of, read as they are asked for: those that opened at `from` or later,
 * or going `backwards`, before it. None overlap, and all had closed by `until`. Times are on the broker's clock.
 */
export type BarWalk = (way: {
  minutes: number
  from: number
  backwards?: boolean
  until?: number
}) => Iterable<DrawnBar>
