import { EXIT_COLUMNS, type ExitColumns } from '#shared/analysis/exits/groups.ts'
import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import type { Database } from '../../platform/storage/database.ts'

/** Cached until any trade changes. */
const held = new WeakMap<TradeColumns, ExitColumns>()

function readColumns(db: Database, { trades, rowOfKey }: TradeColumns): ExitColumns {
  const exits = EXIT_COLUMNS.map(() => new Float64Array(trades.key.length).fill(Number.NaN))
  // SQLite hands each row to a function in half the time that it takes to make an array of it.
  db.sqlite.function('take_exits', { directOnly: true, varargs: true }, (...values: (number | null)[]) => {
    const row = rowOfKey[values[exits.length] ?? 0] ?? -1
    if (row >= 0) exits.forEach((column, place) => (column[row] = values[place] ?? Number.NaN))
  })
  db.sqlite.prepare(`select count(take_exits(${EXIT_COLUMNS}, key)) from trade_exits`).get()
  // There is one for each name.
  return Object.fromEntries(EXIT_COLUMNS.map((name, place) => [name, exits[place]])) as ExitColumns
}

/** Call it inside the snapshot that gave the columns. */
export function exitColumns(db: Database, columns: TradeColumns): ExitColumns {
  return cached(held, columns, () => readColumns(db, columns))
}
