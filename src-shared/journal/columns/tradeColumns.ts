import type { Side } from '../trades/facts.ts'
import type { Source } from '../trades/ranking.ts'
import { distinct, gatherWhole, split, type Rows } from './rows.ts'

export const RESULTS = ['WIN', 'LOSS', 'BREAKEVEN', 'PENDING'] as const
/** Places in RESULTS. */
export const [WIN, LOSS, BREAKEVEN, PENDING] = [0, 1, 2, 3]

/** What many trades have in common. A filter asks about each kind once. */
export interface Kind {
  account: string
  symbol: string
  instrument: string
  side: Side | null
  result: (typeof RESULTS)[number]
  source: Source
  trashed: boolean
  /** R comes from the last stop or the account's usual risk. */
  assumed: boolean
}

/** Every position and every closing, as columns in time order. A figure that is not known is NaN. */
export interface TradeColumns {
  kinds: readonly Kind[]
  trades: {
    key: Float64Array
    /** A place in `kinds`, and one in RESULTS. */
    kind: Int32Array
    result: Int32Array
    lots: Float64Array
    openedAt: Float64Array
    /** When the position closed or, while any part is open, when it opened. */
    at: Float64Array
    net: Float64Array
    r: Float64Array
  }
  closings: {
    /** Its position's row. */
    trade: Int32Array
    at: Float64Array
    amount: Float64Array
    costs: Float64Array
  }
  /** The row of each record's key, or -1. */
  rowOfKey: Int32Array
  /** The break-even band that the results follow, in R. */
  band?: number
}

/** Some of the trades and closings. */
export interface Selection {
  columns: TradeColumns
  trades: Rows
  closings: Rows
}

export function kindAt({ kinds, trades }: TradeColumns, row: number): Kind | undefined {
  return kinds[trades.kind[row] ?? -1]
}

/** How many of the trades have an R that is assumed. */
export function countAssumed({ kinds, trades }: TradeColumns, rows: Rows): number {
  if (!kinds.some(({ assumed }) => assumed)) return 0
  return rows.reduce((count, row) => count + Number(kinds[trades.kind[row] ?? 0]?.assumed), 0)
}

/** For each trade, 1 where its kind passes the test, and else 0. */
export function kindFlags({ kinds, trades }: TradeColumns, test: (kind: Kind) => boolean): Int32Array {
  return gatherWhole(Int32Array.from(kinds.map(test), Number), trades.kind)
}

/** Each trade's place among the names that `nameOf` gives to kinds, or -1 where it gives none. */
export function placesByKind<Name>(columns: TradeColumns, nameOf: (kind: Kind) => Name | null) {
  const known = new Map<Name, number>()
  const ofKinds = Int32Array.from(columns.kinds, (kind) => {
    const name = nameOf(kind)
    if (name === null) return -1
    if (!known.has(name)) known.set(name, known.size)
    return known.get(name) ?? -1
  })
  return { names: [...known.keys()], places: gatherWhole(ofKinds, columns.trades.kind) }
}

export function splitByKind<Name>(
  columns: TradeColumns,
  rows: Rows,
  nameOf: (kind: Kind) => Name | null,
): Map<Name, Rows> {
  const { names, places } = placesByKind(columns, nameOf)
  return split(rows, places, names)
}

/** The rows of those of `keys` that are positions. */
export function rowsOfKeys({ rowOfKey }: TradeColumns, keys: readonly number[]): Rows {
  const rows = new Int32Array(keys.length)
  for (let index = 0; index < keys.length; index++) rows[index] = rowOfKey[keys[index] ?? 0] ?? -1
  return distinct(rows.sort())
}

/** Each trade's, over all its closings. */
export function costsOf({ trades, closings }: TradeColumns): Float64Array {
  const costs = new Float64Array(trades.at.length)
  for (let index = 0; index < closings.trade.length; index++) {
    const row = closings.trade[index] ?? 0
    costs[row] = (costs[row] ?? 0) + (closings.costs[index] ?? 0)
  }
  return costs
}
