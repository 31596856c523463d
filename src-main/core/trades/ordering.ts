import type { TradeSort } from '../../../src-shared/api/trades.ts'
import type { TradeLine } from '../../../src-shared/statistics/lines.ts'

function valueOf(trade: TradeLine, by: Exclude<TradeSort['by'], 'date'>): string | number | null {
  return by === 'symbol' ? trade.instrument : trade[by]
}

/** A number for each trade, by which the lowest comes first. A trade with no value comes last either way. */
function ranksOf(trades: readonly TradeLine[], { by, descending }: TradeSort): Float64Array {
  const sign = descending ? -1 : 1
  const ranks = new Float64Array(trades.length)
  if (by === 'date') return ranks.map((_, index) => sign * index)
  const isText = by === 'symbol' || by === 'side' || by === 'result'
  const texts = isText ? [...new Set(trades.map((trade) => valueOf(trade, by)))].toSorted() : []
  const places = new Map(texts.map((text, place) => [text, place]))
  for (const [index, trade] of trades.entries()) {
    const value = valueOf(trade, by)
    ranks[index] =
      value === null ? Infinity : sign * (typeof value === 'number' ? value : (places.get(value) ?? 0))
  }
  return ranks
}

/** Trades that are given in time order, as a list sorts them. Equals stand newest first. */
export class SortedTrades {
  #trades: readonly TradeLine[]
  #ranks: Float64Array
  #sort: TradeSort

  constructor(trades: readonly TradeLine[], sort: TradeSort) {
    this.#trades = trades
    this.#sort = sort
    this.#ranks = ranksOf(trades, sort)
  }

  /** Sorting bare numbers is quick. They tell which few trades can be on the page, and only those are sorted. */
  slice(start: number, end: number): TradeLine[] {
    const ranks = this.#ranks
    const { by, descending } = this.#sort
    if (by === 'date') return (descending ? this.#trades.toReversed() : this.#trades).slice(start, end)
    const sorted = ranks.toSorted()
    const [low = Infinity, high = Infinity] = [sorted[start], sorted[end - 1]]
    const near: number[] = []
    for (let index = ranks.length - 1; index >= 0; index--) {
      const rank = ranks[index] ?? Infinity
      if (rank >= low && rank <= high) near.push(index)
    }
    // Infinity less Infinity is no number, and counts as a tie.
    if (low !== high) near.sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0) || b - a)
    const before = sorted.indexOf(low)
    return near.slice(start - before, end - before).flatMap((index) => this.#trades[index] ?? [])
  }

  /** -1 for a trade that is not in the list. */
  indexOf(key: number): number {
    const index = this.#trades.findIndex((trade) => trade.key === key)
    const own = this.#ranks[index]
    if (own === undefined) return -1
    return this.#ranks.reduce(
      (count, rank, at) => count + Number(rank < own || (rank === own && at > index)),
      0,
    )
  }
}
