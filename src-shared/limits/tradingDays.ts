import { ExactSum, sum, type Decimal } from '../money/decimal.ts'
import { instantOf, type BrokerClock } from '../time/brokerClock.ts'
import { DAY, HOUR, WallClock } from '../time/zones.ts'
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

/** The brokers' words for cash entries that trading causes. */
const CHARGES = /commission|dividend|charge|correction|interest|swap|fee|tax/i

/** Gives the day that an instant falls in. */
export function dayCounter({ zone, shiftHours }: BrokerClock): (instant: number) => number {
  const clock = new WallClock(zone)
  return (instant) => Math.floor((clock.at(instant) + shiftHours * HOUR) / DAY)
}

export function resetOf(day: number, reset: BrokerClock): number {
  return instantOf({ wall: day * DAY, isUtc: false }, reset)
}

function entryOf(days: Map<number, TradingDay>, day: number): TradingDay {
  let entry = days.get(day)
  if (!entry) days.set(day, (entry = { day, result: '0', lowest: '0', transfers: '0', opened: 0 }))
  return entry
}

function daysOfTrades({ closings, trades }: Activity, dayAt: (instant?: number) => number): TradingDay[] {
  const days = new Map<number, TradingDay>()
  for (let row = 0; row < closings.at.length;) {
    const entry = entryOf(days, dayAt(closings.at[row]))
    const net = new ExactSum().add(entry.result)
    let lowest = Number(entry.lowest)
    for (; row < closings.at.length && dayAt(closings.at[row]) === entry.day; row++) {
      net.add(closings.amount[row] ?? 0)
      // A basket that closes at once has no order, and so no dip within it.
      if (closings.at[row + 1] !== closings.at[row]) lowest = Math.min(lowest, net.number)
    }
    entry.lowest = new ExactSum().add(lowest).decimal
    entry.result = net.decimal
  }
  let entry: TradingDay | undefined
  for (let row = 0; row < trades.openedAt.length; row++) {
    const day = dayAt(trades.openedAt[row])
    if (entry?.day !== day) entry = entryOf(days, day)
    entry.opened += 1
  }
  return [...days.values()]
}

/** Prices change every second, and the trades behind them seldom. */
const counted = new WeakMap<Activity['trades'], { terms: string; days: TradingDay[] }>()

/** The days with anything in them, oldest first, and today. What a wrong clock puts later than today is today's. */
export function tradingDays(activity: Activity, reset: BrokerClock, today: number) {
  const dayOf = dayCounter(reset)
  const dayAt = (instant = 0) => Math.min(dayOf(instant), today)
  const terms = `${reset.zone} ${reset.shiftHours} ${today}`
  let held = counted.get(activity.trades)
  if (held?.terms !== terms)
    counted.set(activity.trades, (held = { terms, days: daysOfTrades(activity, dayAt) }))

  const days = new Map(held.days.map((entry) => [entry.day, { ...entry }]))
  for (const { at, amount, type } of activity.cash) {
    const [entry, part] = [entryOf(days, dayAt(at)), CHARGES.test(type) ? 'result' : 'transfers'] as const
    entry[part] = new ExactSum().add(entry[part]).add(amount).decimal
  }
  const current = entryOf(days, today)
  return { all: [...days.values()].sort((a, b) => a.day - b.day), current }
}

export function totalOf(days: TradingDay[], part: 'result' | 'transfers'): Decimal {
  return sum(days.map((day) => day[part]))
}

/** Whether a position was open at an instant. */
export function wasHolding({ trades }: Activity, instant: number): boolean {
  for (let row = trades.openedAt.length - 1; row >= 0; row--)
    if ((trades.openedAt[row] ?? 0) < instant && (trades.closedAt[row] ?? 0) >= instant) return true
  return false
}
