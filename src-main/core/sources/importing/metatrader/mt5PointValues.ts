// A point's value is what one lot makes when the price moves by 1. With it, an exit's profit gives its entry price.
import { contractOf } from '#shared/journal/instruments/symbols.ts'
import type { Deal } from '#shared/sources/deals/deal.ts'

const SAMPLED_EXITS = 40
const LATEST_ENTRIES = 200
/** A profit is converted at the bid or the ask. */
const SPREAD = 0.0005
/** How far an exchange rate may move in a day. Over longer times it grows with the square root. */
const DAILY_DRIFT = 0.02

/** A point's value at one exit, and the share by which it may be off. */
export interface PointValue {
  value: number
  slack: number
}

/** What the exit would have made from this entry price, if a point were worth 1. */
export function pointsOf({ side, price, lots }: Deal, entryPrice: number): number {
  return (Number(price) - entryPrice) * (side === 'SHORT' ? 1 : -1) * Number(lots)
}

/** `cent` is what profits are rounded to. */
export function givesProfit(points: number, profit: number, { value, slack }: PointValue, cent: number) {
  return Math.abs(points * value - profit) <= cent + Math.abs(profit) * slack
}

/** What an exit shows, if it closed at these points. Undefined where it shows nothing. */
export function shownValue(points: number, profit: number, cent: number): PointValue | undefined {
  const value = profit / points
  return value > 0 && value < Infinity ? { value, slack: SPREAD + cent / Math.abs(profit) } : undefined
}

/** The value that one exit showed, as it may stand at another. */
export function drifted({ value, slack }: PointValue, from: Deal, to: Deal): PointValue {
  const days = Math.abs(Date.parse(`${to.time}Z`) - Date.parse(`${from.time}Z`)) / 86_400_000
  return { value, slack: slack + DAILY_DRIFT * Math.sqrt(days) }
}

/** The prices of the entries that the exit at `index` of a symbol's deals could have closed. */
export function entryPrices(deals: Deal[], index: number, exit: Deal): number[] {
  return deals
    .slice(Math.max(0, index - 2 * LATEST_ENTRIES), index)
    .filter(({ direction, side }) => direction === 'in' && side !== exit.side)
    .map(({ price }) => Number(price))
}

/**
 * Priced in the account's currency, a point is always worth one round number. With that currency first, as in USDJPY,
 * it is that number over the price. Undefined for any other symbol, whose value moves with an exchange rate.
 */
export function fixedValue(deals: Deal[], cent: number): ((exit: Deal) => PointValue) | undefined {
  const exits = [...deals.entries()].filter(([, deal]) => deal.direction === 'out' && deal.profit !== '0')
  // The largest, since rounding lets a small profit fit a value that is a few percent off.
  const sample = exits
    .sort(([, a], [, b]) => Math.abs(Number(b.profit)) - Math.abs(Number(a.profit)))
    .slice(0, SAMPLED_EXITS)
  const usual = Number(contractOf(deals[0]?.symbol ?? '', {})?.size)
  const ways = [
    (size: number) => ({ value: size, slack: 1e-9 }),
    (size: number, exit: Deal) => ({ value: size / Number(exit.price), slack: SPREAD }),
  ]
  const found = ways.flatMap((valueAt) => {
    const votes = sample.flatMap(([index, exit]) => {
      const profit = Number(exit.profit)
      const sizes = entryPrices(deals, index, exit).flatMap((price) => {
        const points = pointsOf(exit, price)
        const size = Number((profit / points / valueAt(1, exit).value).toPrecision(2))
        return size > 0 && givesProfit(points, profit, valueAt(size, exit), cent) ? [size] : []
      })
      return [...new Set(sizes)]
    })
    return [...Map.groupBy(votes, Number)]
      .map(([size, { length }]) => ({ size, valueAt, votes: length + (size === usual ? 0.5 : 0) }))
      .filter(
        (one) => one.votes >= (one.size === usual ? sample.length / 2 : Math.max(3, sample.length * 0.8)),
      )
  })
  const [best, next] = found.sort((a, b) => b.votes - a.votes)
  if (!best || (best.votes === next?.votes && best.size !== next.size)) return undefined
  return (exit) => best.valueAt(best.size, exit)
}
