import { DAY } from '#shared/platform/time/zones.ts'

/** Trades that are close in time are close in price, so that one series of bars can hold them all. */
export function priceAround({ price }: { price: number }, at: number): number {
  return price * (1 + 0.015 * Math.sin(at / (11 * DAY)))
}
