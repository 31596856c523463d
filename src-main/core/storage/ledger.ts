import { RESULTS, type Book, type Kind } from '../../../src-shared/statistics/book.ts'
import { allRows, gather, gatherWhole, keep, maskOf } from '../../../src-shared/statistics/rows.ts'
import { ColumnReader, type Columns } from './columnReader.ts'
import type { Database } from './database.ts'

/** With more changes than this, reading everything again is as quick. */
const MOST_STALE = 20_000

type Table<Name extends string> = Record<Name | 'key', Float64Array>

function mapColumns<Name extends string>(
  table: Table<Name>,
  change: (column: Float64Array, name: Name) => Float64Array,
): Table<Name> {
  const changed = { ...table }
  // The keys of a table are the names of its columns.
  for (const name of Object.keys(table) as Name[]) changed[name] = change(table[name], name)
  return changed
}

/** The held rows that are not stale, and then the fresh ones. */
function patched<Name extends string>(
  held: Table<Name>,
  isStale: Uint8Array,
  fresh: Table<Name>,
): Table<Name> {
  const kept = keep(allRows(held.key.length), (row) => !isStale[held.key[row] ?? 0])
  return mapColumns(held, (column, name) => {
    const joined = new Float64Array(kept.length + fresh.key.length)
    joined.set(gather(column, kept))
    joined.set(fresh[name], kept.length)
    return joined
  })
}

/** `at` decides, and `tie` where it is equal. An array's sort is quick on rows that are nearly in order. */
function inTimeOrder<Name extends string>(table: Table<Name | 'at'>, tie: (a: number, b: number) => number) {
  const { at } = table
  const order: number[] = []
  for (let row = 0; row < at.length; row++) order.push(row)
  const rows = new Int32Array(order.sort((a, b) => Math.sign((at[a] ?? 0) - (at[b] ?? 0) || tie(a, b))))
  return mapColumns(table, (column) => gather(column, rows))
}

function arranged(read: Columns, kinds: Kind[], lastKey: number): { columns: Columns; book: Book } {
  const gap = (column: Float64Array, a = 0, b = 0) => (column[a] ?? 0) - (column[b] ?? 0)
  const trades = inTimeOrder(
    read.trades,
    (a, b) => gap(read.trades.ticket, a, b) || gap(read.trades.key, a, b),
  )
  const rowOfKey = new Int32Array(lastKey + 1).fill(-1)
  for (let row = 0; row < trades.key.length; row++) rowOfKey[trades.key[row] ?? 0] = row

  // Rows with no ticket that closed together must not go by the order in which they were stored.
  const owners = gatherWhole(rowOfKey, new Int32Array(read.closings.key))
  const closings = inTimeOrder(
    read.closings,
    (a, b) =>
      gap(trades.ticket, owners[a], owners[b]) ||
      gap(trades.openedAt, owners[a], owners[b]) ||
      gap(read.closings.amount, a, b),
  )
  const kind = new Int32Array(trades.kind)
  const result = gatherWhole(
    Int32Array.from(kinds, (one) => RESULTS.indexOf(one.result)),
    kind,
  )
  const trade = gatherWhole(rowOfKey, new Int32Array(closings.key))
  return {
    columns: { trades, closings },
    book: {
      kinds: [...kinds],
      rowOfKey,
      trades: { ...trades, kind, result },
      closings: { ...closings, trade },
    },
  }
}

/**
 * The journal's book, kept in memory. It is read on first use, and afterwards only the trades that changed are.
 * Never ask for it inside a write, which may yet be rolled back.
 */
export class Ledger {
  #db: Database
  #reader: ColumnReader | undefined
  #held: { columns: Columns; book: Book; lastKey: number; dataVersion: number } | undefined
  #stale = new Set<number>()

  constructor(db: Database) {
    this.#db = db
  }

  /** A projection calls this when it removes a trade's rows. New records are found by their higher keys. */
  forget(key: number): void {
    if (!this.#held) return
    this.#stale.add(key)
    if (this.#stale.size > MOST_STALE) this.#held = undefined
  }

  book(): Book {
    return this.#db.snapshot(() => {
      const lastKey = this.#db.statement<number | null>('select max(key) from records').pluck().get() ?? 0
      const dataVersion = this.#db.number('data_version')
      const held = this.#held?.dataVersion === dataVersion ? this.#held : undefined
      if (held?.lastKey === lastKey && this.#stale.size === 0) return held.book

      if (!held || !this.#reader) this.#reader = new ColumnReader(this.#db)
      const keys = [...this.#stale]
      let read = this.#reader.read(held && { keys, after: held.lastKey })
      if (held) {
        const isStale = maskOf(keys, lastKey + 1)
        const { trades, closings } = held.columns
        read = {
          trades: patched(trades, isStale, read.trades),
          closings: patched(closings, isStale, read.closings),
        }
      }
      this.#held = { ...arranged(read, this.#reader.kinds, lastKey), lastKey, dataVersion }
      this.#stale.clear()
      return this.#held.book
    })
  }
}
