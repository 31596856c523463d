// What a missed trade would have done, by one-minute bars.
import { LONGEST_REST, walkOne, type Moment } from '../../analysis/exits/walk.ts'
import { instantAt, wallAt, type BrokerClock } from '../../platform/time/brokerClock.ts'
import { DAY, MINUTE } from '../../platform/time/zones.ts'
import { minuteOf, type BarSource, type TimedBar } from '../../sources/prices/bar.ts'
import { exitPrices, tidy } from '../../sources/prices/course.ts'
import { isHole } from '../../sources/prices/gaps.ts'
import { directionOf, type Missed } from './missed.ts'

/** How long the entry waits, and how long a trade with no target is held. */
const PATIENCE = DAY

export interface Outcome {
  /** `unfilled` never reached its entry, and `bars-end` is undecided where its bars break off. */
  by: 'target' | 'stop' | 'time' | 'unfilled' | 'bars-end' | 'no-bars'
  filled?: Moment
  closed?: Moment
  /** Over the planned risk, after the spread and before commission. */
  r?: number
  /** A bar does not say which of two prices came first, so the stop counts. */
  isAmbiguous?: boolean
}

function fillOf(source: BarSource, clock: BrokerClock, missed: Missed, from: number) {
  const [direction, entry] = [directionOf(missed), Number(missed.entry)]
  let last: { at: number; close?: number } = { at: from - MINUTE }
  let expiry = Infinity
  for (const bar of source.between(from, from + PATIENCE + 2 * LONGEST_REST)) {
    if (isHole(source, clock, last.at, bar.at)) break
    if (bar.at >= expiry) return 'unfilled'
    expiry = Math.min(expiry, bar.at + PATIENCE)
    // It opens at the prices that would close a position the other way.
    const { open, best, worst, close } = exitPrices({ direction: -direction }, bar)
    // A price for that very minute may have been read off the chart, or from the ask.
    const reached = bar.at === from ? [bar.low, tidy(bar.high + (bar.spread ?? 0))] : [best, worst]
    const isJumped = last.close !== undefined && (last.close - entry) * (open - entry) < 0
    const isWorse = isJumped && direction * (open - entry) > 0
    const isPastTarget = (price: number) => direction * (price - Number(missed.target)) >= 0
    if (isWorse && isPastTarget(open)) return 'unfilled'
    if (isJumped || (entry >= Math.min(...reached) && entry <= Math.max(...reached)))
      return { bar, price: isWorse ? open : entry }
    if (isPastTarget(exitPrices({ direction }, bar).best)) return 'unfilled'
    last = { at: bar.at, close }
  }
  return last.close === undefined ? 'no-bars' : 'bars-end'
}

/** The walk looks only at the close of the entry's minute, which would spare an order that ran straight to its stop. */
function stoppedAtOnce(missed: Missed, bar: TimedBar) {
  const [direction, stop] = [directionOf(missed), Number(missed.stop)]
  const { open, worst, close } = exitPrices({ direction }, bar)
  const isPast = (price: number) => direction * (price - stop) <= 0
  if (!isPast(worst)) return undefined
  const isAmbiguous = direction * (open - Number(missed.entry)) < 0 && !isPast(close)
  return { by: 'stop' as const, at: bar.at, price: stop, isAmbiguous }
}

export function outcomeOf(source: BarSource, clock: BrokerClock, missed: Missed): Outcome {
  const fill = fillOf(source, clock, missed, minuteOf(wallAt(missed.at, clock)))
  if (typeof fill === 'string') return { by: fill }
  const [direction, stop] = [directionOf(missed), Number(missed.stop)]
  const entry = { at: fill.bar.at, price: fill.price, lots: 1 }
  const orders = missed.target
    ? { stop, target: Number(missed.target) }
    : { stop, until: entry.at + PATIENCE }
  const walk =
    stoppedAtOnce(missed, fill.bar) ??
    walkOne(source, clock, { direction, entry, closings: [], end: entry.at }, orders)
  const momentOf = ({ at, price }: Moment) => ({ at: instantAt(at, clock), price })
  if (walk.by === 'bars-end' || walk.by === 'no-bars') return { by: 'bars-end', filled: momentOf(entry) }
  return {
    by: walk.by === 'neither' ? 'time' : walk.by,
    filled: momentOf(entry),
    closed: momentOf(walk),
    r: tidy((walk.price - entry.price) / (Number(missed.entry) - stop)),
    isAmbiguous: walk.isAmbiguous,
  }
}
