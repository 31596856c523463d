import type { TradeSort } from '#shared/journal/query/calls.ts'
import { groupsOf } from '#shared/journal/query/grouping.ts'
import { inOrder } from '#shared/journal/query/labels.ts'
import { columnOf, type Column, type Groups, type Source } from '#shared/journal/query/source.ts'
import type { Listing } from '#shared/journal/columns/listing.ts'
import { allRows, gather, keep } from '#shared/journal/columns/rows.ts'
import { cached } from '#shared/platform/caching/cached.ts'

/** The figures as listed. A row for part of a position has that part's net, and an R only if it closed the position. */
function shownFigures({ columns, rows, parts }: Listing, by: 'net' | 'r'): Float64Array {
  if (parts.size === 0) return gather(columns.trades[by], rows)
  const column = columns.trades[by].slice()
  for (const [row, { net, counts }] of parts) {
    if (by === 'net') column[row] = Number(net)
    else if (!counts) column[row] = Number.NaN
  }
  return gather(column, rows)
}

/** Cached: a text can differ on every trade, and a list that scrolls asks again and again. */
const knownPlaces = new WeakMap<Groups, Float64Array>()

/** Each trade's place in the order of a field's values. One with several goes by its first. */
function placesOf(column: Column, groups: Groups, count: number): Float64Array {
  const places = new Float64Array(count).fill(Number.NaN)
  for (const [place, name] of inOrder(column, groups.keys()).entries())
    for (const row of groups.get(name) ?? []) if (Number.isNaN(places[row])) places[row] = place
  return places
}

function valuesOf(source: Source, listing: Listing, by: string): Float64Array {
  const { columns, rows } = listing
  if (by === 'date') return new Float64Array(allRows(rows.length))
  if (by === 'net' || by === 'r') return shownFigures(listing, by)
  const column = columnOf(source, by)
  if ('numbers' in column) return gather(column.numbers(), rows)
  const groups = 'groups' in column ? column.groups() : groupsOf(source, by)
  const places = cached(knownPlaces, groups, () => placesOf(column, groups, columns.trades.at.length))
  return gather(places, rows)
}

/** A list's trades, sorted. Equals stand newest first, and those with no value last. */
export class SortedTrades {
  #listing: Listing
  /** A number for each trade, by which the lowest comes first. */
  #ranks: Float64Array

  constructor(source: Source, listing: Listing, { by, descending }: TradeSort) {
    const ranks = valuesOf(source, listing, by)
    for (let index = 0; index < ranks.length; index++) {
      const value = ranks[index] ?? 0
      ranks[index] = Number.isNaN(value) ? Number.MAX_VALUE : descending ? 0 - value : value
    }
    this.#listing = listing
    this.#ranks = ranks
  }

  /** Sorts the bare ranks first, which is quick, and then only the trades whose rank can fall on the page. */
  keys(start: number, end: number): number[] {
    const ranks = this.#ranks
    const { columns, rows } = this.#listing
    const sorted = ranks.toSorted()
    const [low = Infinity, high = Infinity] = [sorted[start], sorted[end - 1]]
    const near = keep(
      allRows(ranks.length),
      (index) => (ranks[index] ?? 0) >= low && (ranks[index] ?? 0) <= high,
    ).toReversed()
    const ordered = low === high ? near : [...near].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0))
    const before = sorted.indexOf(low)
    return Array.from(
      ordered.slice(start - before, end - before),
      (index) => columns.trades.key[rows[index] ?? 0] ?? 0,
    )
  }

  /** -1 for a trade that is not in the list. */
  indexOf(key: number): number {
    const { columns, rows } = this.#listing
    const index = rows.indexOf(columns.rowOfKey[key] ?? -1)
    const own = this.#ranks[index]
    if (own === undefined) return -1
    return this.#ranks.reduce(
      (count, rank, at) => count + Number(rank < own || (rank === own && at > index)),
      0,
    )
  }
}
