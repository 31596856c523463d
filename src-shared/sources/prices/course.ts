import { sum } from '../../platform/money/decimal.ts'
import { onBrokerClock, readingOf, type BrokerClock, type Time } from '../../platform/time/brokerClock.ts'
import type { Facts } from '../../journal/trades/facts.ts'
import { stopIsOnWrongSide } from '../../journal/trades/figures.ts'
import type { Trade } from '../../journal/trades/trade.ts'
import { minuteOf, type TimedBar } from './bar.ts'

export interface Fill {
  /** Its minute, on the broker's clock. */
  at: number
  price: number
  lots: number
}

/** A closed trade, as it is laid over bars. */
export interface Course {
  /** 1 for a long, and -1 for a short. */
  direction: number
  /** The first, and those that added to it. */
  entry: Fill
  additions: Fill[]
  /** All of them as one, which is how a statement prints them. */
  opening: Fill
  closings: Fill[]
  /** The minute of the last closing. */
  end: number
  /** The first stop and target, where both are known and lie either side of the entry. */
  bracket?: Bracket
}

export interface Bracket {
  stop: number
  target: number
}

export type Measurable = Pick<Trade, 'facts' | 'notes' | 'source'>

export function firstStopOf({ facts, notes }: Measurable) {
  return notes.initialStop ?? facts.firstStop
}

/** Only an entry order and the entry form give the first target. Any other source has the last alone. */
export function firstTargetOf({ facts, source }: Measurable) {
  const price = facts.firstTarget ?? facts.target
  if (price === undefined) return undefined
  return { price, isLast: facts.firstTarget === undefined && source !== 'manual' }
}

function bracketOf(trade: Measurable, openPrice: string | undefined): Bracket | undefined {
  const { side } = trade.facts
  const [stop, target] = [firstStopOf(trade), firstTargetOf(trade)?.price]
  if (!side || openPrice === undefined || stop === undefined || target === undefined) return undefined
  // A target lies where a stop must not.
  if (stopIsOnWrongSide(side, openPrice, stop) || stopIsOnWrongSide(side, target, openPrice)) return undefined
  return { stop: Number(stop), target: Number(target) }
}

/** Where the broker's history lacks one of them, the opening stands for all. */
export function entriesOf({
  entries = [],
  lots,
  openTime,
  openPrice,
}: Facts): { time: Time; lots: string; price?: string }[] {
  const isWhole = entries.length > 0 && sum(entries.map((entry) => entry.lots)) === lots
  return isWhole ? entries : [{ time: openTime, lots, price: openPrice }]
}

/** Undefined where the trade's source left out its direction, its size or a price. */
export function courseOf(trade: Measurable, clock: BrokerClock): Course | undefined {
  const { side, openTime, openPrice, lots, closings } = trade.facts
  const fill = (time: Time, price: string | undefined, size: string): Fill => ({
    at: minuteOf(onBrokerClock(readingOf(time), clock)),
    price: Number(price),
    lots: Number(size),
  })
  const opening = fill(openTime, openPrice, lots)
  const entries = entriesOf(trade.facts)
  const [entry = opening, ...additions] = entries.map((one) => fill(one.time, one.price, one.lots))
  const exits = closings.map((one) => fill(one.time, one.price, one.lots)).sort((a, b) => a.at - b.at)
  const end = exits.at(-1)?.at
  const isWhole = [entry, ...additions, ...exits].every(
    (one) => one.price > 0 && one.lots > 0 && one.at >= entry.at,
  )
  if (!side || end === undefined || !isWhole) return undefined
  const bracket = bracketOf(trade, entries[0]?.price ?? openPrice)
  return { direction: side === 'LONG' ? 1 : -1, entry, additions, opening, closings: exits, end, bracket }
}

/** Every fill after the first, in order. Adding to a position is closing lots below zero. */
export function laterFills({ additions, closings }: Course): Fill[] {
  if (additions.length === 0) return closings
  return [...additions.map((one) => ({ ...one, lots: -one.lots })), ...closings].sort((a, b) => a.at - b.at)
}

/** Sums of binary fractions carry noise, which would decide whether a price was touched. */
export function tidy(value: number): number {
  return Math.round(value * 1e10) / 1e10
}

/** The prices that the position could have closed at. Bars are bids, and a short buys back at the ask. */
export function exitPrices({ direction }: Pick<Course, 'direction'>, bar: TimedBar) {
  const { open, high, low, close, spread = 0 } = bar
  if (direction > 0) return { open, best: high, worst: low, close }
  const ask = (bid: number) => tidy(bid + spread)
  return { open: ask(open), best: ask(low), worst: ask(high), close: ask(close) }
}

/** Price move times lots, which the trade's own profit turns into money. */
export function gainAt({ direction, entry }: Course, price: number, lots: number): number {
  return direction * (price - entry.price) * lots
}

export function realisedGain(course: Course): number {
  return tidy(laterFills(course).reduce((gain, { price, lots }) => gain + gainAt(course, price, lots), 0))
}
