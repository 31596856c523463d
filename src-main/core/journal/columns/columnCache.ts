import {
  arrangeColumns,
  mapColumns,
  type StoredColumns,
  type Table,
} from '#shared/journal/columns/arrangeColumns.ts'
import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { allRows, keep, maskOf } from '#shared/journal/columns/rows.ts'
import { shownColumns } from '#shared/journal/columns/shownColumns.ts'
import { readBand } from '#shared/journal/trades/assumed.ts'
import { cached, versioned } from '#shared/platform/caching/cached.ts'
import { accountLookup } from '../accounts/accounts.ts'
import { ColumnReader } from './columnReader.ts'
import { forgetValues, MOST_STALE } from './valueCache.ts'
import type { Database } from '../../platform/storage/database.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { highestKey } from '../../platform/storage/records.ts'

/** The held rows that are not stale, and then the fresh ones. */
function patched<Name extends string>(
  held: Table<Name>,
  isStale: Uint8Array,
  fresh: Table<Name>,
): Table<Name> {
  const count = held.key.length
  const stale = keep(allRows(count), (row) => isStale[held.key[row] ?? 0] === 1)
  const ends = [...stale, count]
  return mapColumns(held, (column, name) => {
    const joined = new Float64Array(count - stale.length + fresh.key.length)
    // The rows between two stale ones are copied in one go.
    ends.forEach((end, dropped) => {
      const start = (ends[dropped - 1] ?? -1) + 1
      joined.set(column.subarray(start, end), start - dropped)
    })
    joined.set(fresh[name], count - stale.length)
    return joined
  })
}

/**
 * The journal's trades as columns in memory. All are read on first use, and afterwards only those that changed.
 * Never ask for it inside a write, which may yet be rolled back.
 */
class ColumnCache {
  #db: Database
  #reader: ColumnReader
  #held: { stored: StoredColumns; columns: TradeColumns; lastKey: number; dataVersion: number } | undefined
  #stale = new Set<number>()

  constructor(db: Database) {
    this.#db = db
    this.#reader = new ColumnReader(db)
  }

  forget(key: number): void {
    if (!this.#held) return
    this.#stale.add(key)
    if (this.#stale.size > MOST_STALE) this.#held = undefined
  }

  columns(): TradeColumns {
    return this.#db.snapshot(() => {
      const lastKey = highestKey(this.#db)
      const dataVersion = this.#db.number('data_version')
      const held = this.#held?.dataVersion === dataVersion ? this.#held : undefined
      if (held?.lastKey === lastKey && this.#stale.size === 0) return held.columns

      const keys = [...this.#stale]
      let read = this.#reader.read(held && { keys, after: held.lastKey })
      if (held) {
        const isStale = maskOf(keys, lastKey + 1)
        const { trades, parts } = held.stored
        read = {
          trades: patched(trades, isStale, read.trades),
          parts: patched(parts, isStale, read.parts),
        }
      }
      const kinds = this.#db.all(this.#db.query.selectFrom('trade_kinds').selectAll().orderBy('kind'))
      this.#held = { ...arrangeColumns(read, kinds, lastKey), lastKey, dataVersion }
      this.#stale.clear()
      return this.#held.columns
    })
  }
}

const caches = new WeakMap<Journal, ColumnCache>()

/** Cached until a trade, a usual risk or the band changes. */
const shown = versioned<TradeColumns, TradeColumns>()

export function tradeColumns(journal: Journal): TradeColumns {
  const stored = cached(caches, journal, () => new ColumnCache(journal.db)).columns()
  const accountOf = accountLookup(journal)
  const accounts = new Set(stored.kinds.map(({ account }) => account))
  const band = readBand(journal.records.get('settings', 'display'))
  const basis = [band, ...Array.from(accounts, (id) => accountOf(id).usualRisk)].join()
  return shown(stored, basis, () => shownColumns(stored, (id) => accountOf(id).usualRisk, band))
}

/** A projection calls this when it removes a trade's rows. New records are found by their higher keys. */
export function forgetTrade(journal: Journal, key: number): void {
  caches.get(journal)?.forget(key)
  forgetValues(journal, key)
}
