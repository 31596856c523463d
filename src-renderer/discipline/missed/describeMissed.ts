import { directionOf, type Missed } from '#shared/discipline/missed/missed.ts'
import type { Outcome } from '#shared/discipline/missed/outcome.ts'
import { priceFormat } from '../../journal/figures/prices.ts'
import { isolated } from '../../platform/ui/isolated.ts'

export const ENDINGS: Record<Outcome['by'], string> = {
  target: 'Target',
  stop: 'Stop',
  time: 'Closed by time',
  unfilled: 'Entry not reached',
  'bars-end': 'Undecided: bars end',
  'no-bars': 'No one-minute bars',
}

/** `EURUSD long`. */
export const describeMissed = (missed: Missed) =>
  `${isolated(missed.symbol.toUpperCase())} ${directionOf(missed) > 0 ? 'long' : 'short'}`

/** `At 1.0850, stop 1.0830, target 1.0890`. */
export function describePrices({ entry, stop, target }: Missed): string {
  const price = priceFormat({ openPrice: entry, lastStop: stop, target, closings: [] })
  return `At ${price(entry)}, stop ${price(stop)}${target ? `, target ${price(target)}` : ''}`
}
