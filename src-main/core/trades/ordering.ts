import type { TradeSort } from '../../../src-shared/api/trades.ts'
import { placesByKind, type Selection } from '../../../src-shared/statistics/book.ts'
import { allRows, gather, gatherWhole, keep } from '../../../src-shared/statistics/rows.ts'

function valuesOf({ book, trades }: Selection, by: TradeSort['by']): Float64Array {
  if (by === 'date') return new Float64Array(trades)
  if (by === 'lots' || by === 'net' || by === 'r') return gather(book.trades[by], trades)
  const { names, places } = placesByKind(book, (kind) => kind[by === 'symbol' ? 'instrument' : by])
  const sorted = new Map(names.toSorted().map((name, place) => [name, place]))
  const values = Float64Array.from([null, ...names], (name) =>
    name === null ? Number.NaN : (sorted.get(name) ?? 0),
  )
  return gather(
    values,
    gatherWhole(places, trades).map((place) => place + 1),
  )
}

/** A selection's trades as a list sorts them. Equals stand newest first, and those with no value last. */
export class SortedTrades {
  #selection: Selection
  /** A number for each trade, by which the lowest comes first. */
  #ranks: Float64Array

  constructor(selection: Selection, { by, descending }: TradeSort) {
    const ranks = valuesOf(selection, by)
    for (let index = 0; index < ranks.length; index++) {
      const value = ranks[index] ?? 0
      ranks[index] = Number.isNaN(value) ? Number.MAX_VALUE : descending ? 0 - value : value
    }
    this.#selection = selection
    this.#ranks = ranks
  }

  /** Sorting bare numbers is quick. They tell which few trades can be on the page, and only those are sorted. */
  keys(start: number, end: number): number[] {
    const ranks = this.#ranks
    const { book, trades } = this.#selection
    const sorted = ranks.toSorted()
    const [low = Infinity, high = Infinity] = [sorted[start], sorted[end - 1]]
    const near = keep(
      allRows(ranks.length),
      (index) => (ranks[index] ?? 0) >= low && (ranks[index] ?? 0) <= high,
    ).toReversed()
    const inOrder = low === high ? near : [...near].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0))
    const before = sorted.indexOf(low)
    return Array.from(
      inOrder.slice(start - before, end - before),
      (index) => book.trades.key[trades[index] ?? 0] ?? 0,
    )
  }

  /** -1 for a trade that is not in the list. */
  indexOf(key: number): number {
    const { book, trades } = this.#selection
    const index = trades.indexOf(book.rowOfKey[key] ?? -1)
    const own = this.#ranks[index]
    if (own === undefined) return -1
    return this.#ranks.reduce(
      (count, rank, at) => count + Number(rank < own || (rank === own && at > index)),
      0,
    )
  }
}
