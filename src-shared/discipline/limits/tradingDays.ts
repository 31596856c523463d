import { cached, once, versioned } from '../../platform/caching/cached.ts'
import { ExactSum, sum, type Decimal } from '../../platform/money/decimal.ts'
import { countBelow } from '../../journal/columns/rows.ts'
import { instantAt, wallAt, type BrokerClock } from '../../platform/time/brokerClock.ts'
import { DAY, HOUR, unitsOnClock } from '../../platform/time/zones.ts'
import type { Activity } from './activity.ts'

/** From one reset to the next. */
export interface TradingDay {
  /** Days since 1970. */
  day: number
  /** Closings, and charges such as commission and dividends. */
  result: Decimal
  /** The lowest that its closings added up to on the way. Never above zero. */
  lowest: Decimal
  /** Deposits less withdrawals. */
  transfers: Decimal
  opened: number
}

/** Gives the day that an instant falls in. */
export function dayCounter(reset: BrokerClock): (instant: number) => number {
  return (instant) => Math.floor(wallAt(instant, reset) / DAY)
}

export function resetOf(day: number, reset: BrokerClock): number {
  return instantAt(day * DAY, reset)
}

function entryOf(days: Map<number, TradingDay>, day: number): TradingDay {
  return cached(days, day, () => ({ day, result: '0', lowest: '0', transfers: '0', opened: 0 }))
}

function addClosings(
  days: Map<number, TradingDay>,
  { at, amount }: Activity['closings'],
  dayOf: Int32Array,
  today: number,
) {
  for (let row = 0; row < at.length;) {
    const day = dayOf[row] ?? 0
    const entry = entryOf(days, Math.min(day, today))
    const net = new ExactSum().add(entry.result)
    let lowest = Number(entry.lowest)
    for (; row < at.length && dayOf[row] === day; row++) {
      net.add(amount[row] ?? 0)
      // A basket that closes at once has no order, and so no dip within it.
      if (row + 1 === at.length || at[row + 1] !== at[row]) lowest = Math.min(lowest, net.number)
    }
    entry.lowest = new ExactSum().add(lowest).decimal
    entry.result = net.decimal
  }
}

function addOpenings(days: Map<number, TradingDay>, dayOf: Int32Array, today: number) {
  let entry: TradingDay | undefined
  for (let row = 0; row < dayOf.length; row++) {
    const day = Math.min(dayOf[row] ?? 0, today)
    if (entry?.day !== day) entry = entryOf(days, day)
    entry.opened += 1
  }
}

function daysOfTrades({ closings, trades }: Activity, reset: BrokerClock, today: number): TradingDay[] {
  const daysOf = (instants: ArrayLike<number>) =>
    unitsOnClock(instants, reset.zone, DAY, reset.shiftHours * HOUR)
  const days = new Map<number, TradingDay>()
  addClosings(days, closings, daysOf(closings.at), today)
  addOpenings(days, daysOf(trades.openedAt), today)
  return [...days.values()]
}

/** Cached: prices arrive every second, but trades rarely change. */
const counted = versioned<Activity['trades'], TradingDay[]>()

/** The days with anything in them, oldest first, and today. What a wrong clock puts later than today is today's. */
export function tradingDays(activity: Activity, reset: BrokerClock, today: number) {
  const dayOf = dayCounter(reset)
  const dayAt = (instant: number) => Math.min(dayOf(instant), today)
  const terms = `${reset.zone} ${reset.shiftHours} ${today}`
  const ofTrades = counted(activity.trades, terms, () => daysOfTrades(activity, reset, today))

  const days = new Map(ofTrades.map((entry) => [entry.day, { ...entry }]))
  for (const { at, amount, isResult } of activity.cash) {
    const [entry, part] = [entryOf(days, dayAt(at)), isResult ? 'result' : 'transfers'] as const
    entry[part] = new ExactSum().add(entry[part]).add(amount).decimal
  }
  const current = entryOf(days, today)
  return { all: [...days.values()].sort((a, b) => a.day - b.day), current }
}

export function totalOf(days: TradingDay[], part: 'result' | 'transfers'): Decimal {
  return sum(days.map((day) => day[part]))
}

/** Cached for the same reason. Each list is in order of time. */
const spansOf = once((trades: Activity['trades']) => {
  const opened = Float64Array.from(trades.openedAt)
  const closed = opened.map((at, row) => Math.max(at, trades.closedAt[row] ?? 0))
  return { opened: opened.sort(), closed: closed.sort() }
})

/** Infinity with no trades. */
export const firstOpening = (activity: Activity) => spansOf(activity.trades).opened[0] ?? Infinity

/** Whether a position was open at an instant: more had opened by then than had closed. */
export function wasHolding(activity: Activity, instant: number): boolean {
  const { opened, closed } = spansOf(activity.trades)
  return countBelow(opened, instant) > countBelow(closed, instant)
}
