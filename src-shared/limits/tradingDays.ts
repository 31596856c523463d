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
const CHARGES = /commission|dividend|charge|interest|swap|fee|tax/i

/** Gives the day that an instant falls in. */
export function dayCounter({ zone, shiftHours }: BrokerClock): (instant: number) => number {
  const clock = new WallClock(zone)
  return (instant) => Math.floor((clock.at(instant) + shiftHours * HOUR) / DAY)
}

export function resetOf(day: number, reset: BrokerClock): number {
  return instantOf({ wall: day * DAY, isUtc: false }, reset)
}

/** The days with anything in them, oldest first, and today. What a wrong clock puts later than today is today's. */
export function tradingDays({ closings, trades, cash }: Activity, reset: BrokerClock, today: number) {
  const dayOf = dayCounter(reset)
  const days = new Map<number, TradingDay>()
  function entryOf(day: number): TradingDay {
    let entry = days.get(day)
    if (!entry) days.set(day, (entry = { day, result: '0', lowest: '0', transfers: '0', opened: 0 }))
    return entry
  }
  const dayAt = (instant = 0) => Math.min(dayOf(instant), today)

  for (let row = 0; row < closings.at.length;) {
    const entry = entryOf(dayAt(closings.at[row]))
    const net = new ExactSum()
    let lowest = 0
    for (; row < closings.at.length && dayAt(closings.at[row]) === entry.day; row++) {
      net.add(closings.amount[row] ?? 0)
      // A basket that closes at once has no order, and so no dip within it.
      if (closings.at[row + 1] !== closings.at[row]) lowest = Math.min(lowest, net.number)
    }
    entry.lowest = new ExactSum().add(entry.result).add(lowest).decimal
    entry.result = net.add(entry.result).decimal
  }
  for (let row = 0; row < trades.openedAt.length; row++) entryOf(dayAt(trades.openedAt[row])).opened += 1
  for (const { at, amount, type } of cash) {
    const [entry, part] = [entryOf(dayAt(at)), CHARGES.test(type) ? 'result' : 'transfers'] as const
    entry[part] = new ExactSum().add(entry[part]).add(amount).decimal
  }
  const current = entryOf(today)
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
