import type { Book } from '../statistics/book.ts'

/** What results are measured in: `R`, or a currency's code. */
export type Unit = string

export function resultsIn(unit: Unit, { trades }: Book): Float64Array {
  return unit === 'R' ? trades.r : trades.net
}
