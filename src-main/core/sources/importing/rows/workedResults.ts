// For fills that show no result: each exit's, from the oldest entries that are still held.
import { subtract, sum, type Decimal } from '#shared/platform/money/decimal.ts'
import { grossProfit } from '#shared/journal/trades/manual.ts'
import { futureRoot, POINT_VALUES } from '../reading/futures.ts'
import { BadCell } from '../cells/notation.ts'
import { workedProfit } from '../tables/fromPrices.ts'
import type { Heading } from '../tables/headings.ts'
import type { Booking } from './booking.ts'

/** An option's name has its expiry and its strike. */
const OPTION = /\d{6}[CP]\d|\d (C|P|call|put)$/i

function profitOf(entry: Booking, exit: Booking, lots: Decimal, currency: string, size: Heading | undefined) {
  const { symbol, side, price: openPrice, time: openTime } = entry
  const { price } = exit
  const root = futureRoot(symbol)
  const value = exit.pointValue ?? POINT_VALUES.get(root ?? '')
  if (!value && !root && !OPTION.test(symbol))
    return workedProfit({ symbol, side, openPrice, openTime, lots, closings: [] }, price, currency, size)
  const contract = value && { size: value, currency: exit.pointValue ? currency : 'USD' }
  const profit =
    contract &&
    side &&
    openPrice &&
    price &&
    grossProfit({ symbol, side, openPrice, contract }, { price, lots }, currency)
  if (profit) return profit
  throw new BadCell(`it has no profit, and what a point of ${symbol} is worth in ${currency} is not known`)
}

/** `bookings` are one position's. */
export function workResults(bookings: Booking[], currency: string, size: Heading | undefined): void {
  const held: { entry: Booking; lots: Decimal }[] = []
  let oldest = 0
  for (const fill of bookings) {
    if (fill.kind !== 'fill') continue
    let { lots } = fill
    const profits: Decimal[] = []
    for (let first; fill.step !== 'in' && lots !== '0' && (first = held[oldest]);) {
      const taken = Number(first.lots) < Number(lots) ? first.lots : lots
      if (fill.result === undefined) profits.push(profitOf(first.entry, fill, taken, currency, size))
      lots = subtract(lots, taken)
      first.lots = subtract(first.lots, taken)
      if (first.lots === '0') oldest += 1
    }
    if (fill.step !== 'in') fill.result ??= sum(profits)
    if (lots === '0') continue
    if (fill.step === 'out')
      throw new BadCell('it has no profit, and the entry that it closes is not in the file')
    held.push({ entry: fill, lots })
  }
}
