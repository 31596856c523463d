// What a trade's prices say, whatever its size.
import { sum, sumOf, type Decimal } from '../../platform/money/decimal.ts'
import { pipOf } from '../instruments/pips.ts'
import type { ReadableTrade } from './field.ts'

type Priced = ReadableTrade['facts']

/** Drops the noise that subtracting two prices leaves. */
const tidy = (value: number) => (Number.isFinite(value) ? Math.round(value * 1e4) / 1e4 || 0 : undefined)

/** Weighted by lots. NaN if any has no price. */
export function averagePrice(fills: { price?: Decimal; lots: Decimal }[]): number {
  if (fills.length === 1) return Number(fills[0]?.price)
  return (
    sumOf(fills, ({ price, lots }) => Number(price) * Number(lots)) / sumOf(fills, ({ lots }) => Number(lots))
  )
}

/** From the average entry to the average exit, before costs. */
export function pipsMade({ side, lots, openPrice, entries, closings }: Priced, instrument: string) {
  // `openPrice` averages only what was still held at each addition.
  const isListed = entries && sum(entries.map((entry) => entry.lots)) === lots
  const entry = isListed ? averagePrice(entries) : Number(openPrice)
  // A close-by shows its move on both legs, and its profit on one. The pips go with the profit.
  const exits = closings.map((one) =>
    one.profit === '0' && one.price ? { ...one, price: String(entry) } : one,
  )
  const move = averagePrice(exits) - entry
  return side && tidy((side === 'LONG' ? move : -move) / pipOf(instrument))
}

/** The target's distance over the initial stop's. Unknown unless each is on its own side of the entry. */
export function plannedReward({ side, openPrice, firstTarget, target }: Partial<Priced>, stop: unknown) {
  const gainAt = (price: unknown) => (Number(price) - Number(openPrice)) * (side === 'LONG' ? 1 : -1)
  const [reward, risk] = [gainAt(firstTarget ?? target), -gainAt(stop)]
  return side && reward > 0 && risk > 0 ? tidy(reward / risk) : undefined
}
