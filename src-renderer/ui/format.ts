import { decimalPlaces, type Decimal } from '../../src-shared/money/decimal.ts'
import { wallText } from '../../src-shared/time/zones.ts'
import type { Facts } from '../../src-shared/trades/facts.ts'

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec']

/** `2026-06-08` reads `8 Jun 2026`, which no one takes for the sixth of August. */
export function formatDay(day: string): string {
  return `${Number(day.slice(8, 10))} ${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`
}

export function formatMoment(instant: number, zone: string): string {
  const wall = wallText(zone, instant)
  return `${formatDay(wall)}, ${wall.slice(11, 16)}`
}

export function formatR(r: number): string {
  const digits = Math.abs(r).toFixed(2)
  return `${Number(digits) === 0 ? '' : r < 0 ? '-' : '+'}${digits}R`
}

function padded(value: Decimal, places: number): string {
  return decimalPlaces(value) >= places ? value : Number(value).toFixed(places)
}

/** A table may give no size, which is stored as 0. */
export function formatLots(lots: Decimal): string {
  return lots === '0' ? '–' : padded(lots, 2)
}

/** Prices are stored without trailing zeros. A trade's prices are shown with the same digits, so they line up. */
export function priceFormat({
  openPrice,
  lastStop,
  target,
  closings,
}: Omit<Facts, 'account'>): (price: Decimal | undefined) => string {
  const prices = [openPrice, lastStop, target, ...closings.map((closing) => closing.price)]
  const usual = Number(openPrice) < 3 ? 4 : 2
  const places = Math.min(5, Math.max(usual, ...prices.map((price) => decimalPlaces(price ?? '0'))))
  return (price) => (price === undefined ? '–' : padded(price, places))
}
