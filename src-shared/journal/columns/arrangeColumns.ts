import { RESULTS, type TradeColumns, type Kind } from './tradeColumns.ts'
import { gather, gatherWhole, sortedRows } from './rows.ts'

/** Positions and their part closings as columns, in no order. A figure that is null is NaN. */
export interface StoredColumns {
  trades: Record<'key' | 'kind' | 'ticket' | 'lots' | 'openedAt' | 'at' | 'net' | 'r' | 'costs', Float64Array>
  parts: Record<'key' | 'at' | 'amount' | 'costs', Float64Array>
}

export function emptyColumns(trades: number, parts: number): StoredColumns {
  const [a, b] = [() => new Float64Array(trades), () => new Float64Array(parts)]
  return {
    trades: {
      key: a(),
      kind: a(),
      ticket: a(),
      lots: a(),
      openedAt: a(),
      at: a(),
      net: a(),
      r: a(),
      costs: a(),
    },
    parts: { key: b(), at: b(), amount: b(), costs: b() },
  }
}

/** A kind, under the number that its trades name it by. Numbers rise, and may have gaps. */
export type NumberedKind = Omit<Kind, 'trashed' | 'assumed'> & Record<'kind' | 'trashed' | 'assumed', number>

export type Table<Name extends string> = Record<Name | 'key', Float64Array>

export function mapColumns<Name extends string>(
  table: Table<Name>,
  change: (column: Float64Array, name: Name) => Float64Array,
): Table<Name> {
  const changed = { ...table }
  // The keys of a table are the names of its columns.
  for (const name of Object.keys(table) as Name[]) changed[name] = change(table[name], name)
  return changed
}

const gap = (column: Float64Array, a = 0, b = 0) => (column[a] ?? 0) - (column[b] ?? 0)

/** Puts the part closings among those of the trades that closed in one go. */
function closingsOf({ trades, parts }: StoredColumns, rowOfKey: Int32Array): TradeColumns['closings'] {
  const owners = gatherWhole(rowOfKey, new Int32Array(parts.key))
  const order = sortedRows(
    parts.at,
    (a, b) => gap(trades.ticket, owners[a], owners[b]) || gap(parts.amount, a, b),
  )
  const most = trades.at.length + order.length
  const trade = new Int32Array(most)
  const [at, amount, costs] = [new Float64Array(most), new Float64Array(most), new Float64Array(most)]
  let count = 0
  for (let row = 0, next = 0; row < trades.at.length || next < order.length;) {
    const part = next < order.length ? (order[next] ?? 0) : -1
    const isPartFirst =
      part >= 0 &&
      (row === trades.at.length ||
        ((parts.at[part] ?? 0) - (trades.at[row] ?? 0) || gap(trades.ticket, owners[part], row)) < 0)
    trade[count] = isPartFirst ? (owners[part] ?? 0) : row
    at[count] = (isPartFirst ? parts.at[part] : trades.at[row]) ?? 0
    amount[count] = (isPartFirst ? parts.amount[part] : trades.net[row]) ?? 0
    costs[count] = (isPartFirst ? parts.costs[part] : trades.costs[row]) ?? 0
    if (isPartFirst) next += 1
    else row += 1
    if (!Number.isNaN(costs[count])) count += 1
  }
  const cut = (column: Float64Array) => column.subarray(0, count)
  return { trade: trade.subarray(0, count), at: cut(at), amount: cut(amount), costs: cut(costs) }
}

/** How many of the first rows an order leaves where they are. After a new trade, that is nearly all. */
function countInPlace(order: Int32Array): number {
  let count = 0
  while (count < order.length && order[count] === count) count++
  return count
}

function rowsByKey(keys: Float64Array, lastKey: number): Int32Array {
  const rowOfKey = new Int32Array(lastKey + 1).fill(-1)
  for (let row = 0; row < keys.length; row++) rowOfKey[keys[row] ?? 0] = row
  return rowOfKey
}

/** Sorts `read` into time order, in place. The sorted `stored` columns make the next arrangement quick. */
export function arrangeColumns(read: StoredColumns, kinds: NumberedKind[], lastKey: number) {
  const { at, ticket, openedAt, net, key } = read.trades
  // Rows with no ticket that closed together must not go by the order in which they were stored.
  const order = sortedRows(
    at,
    (a, b) => gap(ticket, a, b) || gap(openedAt, a, b) || gap(net, a, b) || gap(key, a, b),
  )
  const settled = countInPlace(order)
  const moved = new Float64Array(order.length - settled)
  const trades = mapColumns(read.trades, (column) => {
    column.set(gather(column, order.subarray(settled), moved), settled)
    return column
  })
  const stored = { trades, parts: read.parts }
  const rowOfKey = rowsByKey(trades.key, lastKey)

  const places = new Int32Array((kinds.at(-1)?.kind ?? 0) + 1)
  for (const [place, { kind }] of kinds.entries()) places[kind] = place
  const kind = gatherWhole(places, new Int32Array(trades.kind))
  const columns: TradeColumns = {
    kinds: kinds.map((one) => ({ ...one, trashed: one.trashed === 1, assumed: one.assumed === 1 })),
    trades: {
      ...trades,
      kind,
      result: gatherWhole(
        Int32Array.from(kinds, ({ result }) => RESULTS.indexOf(result)),
        kind,
      ),
    },
    closings: closingsOf(stored, rowOfKey),
    rowOfKey,
  }
  return { stored, columns }
}
