// The stored values of the fields that queries have named. After a write, only the changed trades are read again.
import type { FieldValue } from '#shared/journal/fields/field.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { highestKey } from '../../platform/storage/records.ts'

declare module '../../platform/storage/tables.ts' {
  interface Tables {
    /** A position's fields that have no typed column, as one JSON object. */
    trade_values: { key: number; json: string }
  }
}

export type ValuesByKey = (FieldValue | undefined)[]

interface Held {
  values: ValuesByKey
  stale: Set<number>
  lastKey: number
  dataVersion: number
}

/** With more changes than this, reading everything again is as quick. */
export const MOST_STALE = 20_000

const caches = new WeakMap<Journal, Map<string, Held>>()

export function forgetValues(journal: Journal, key: number): void {
  const cache = caches.get(journal)
  cache?.forEach(({ stale }, id) => stale.add(key).size > MOST_STALE && cache.delete(id))
}

/** Call it inside a snapshot, and never inside a write, which may yet be rolled back. */
export function storedValues(journal: Journal, id: string): ValuesByKey {
  const { db } = journal
  const cache = caches.get(journal) ?? new Map<string, Held>()
  const [lastKey, dataVersion] = [highestKey(db), db.number('data_version')]
  const held = cache.get(id)?.dataVersion === dataVersion ? cache.get(id) : undefined
  const values = held?.values ?? Array.from<FieldValue | undefined>({ length: lastKey + 1 })
  const stale = [...(held?.stale ?? [])]
  for (const key of stale) values[key] = undefined

  // Looking for the name first spares parsing the rows that lack it. Two long texts cross from SQLite quicker than rows.
  const name = JSON.stringify(id)
  const read = db.statement<{ keys: string; found: string }>(
    `select json_group_array(key) as keys, json_group_array(json -> @path) as found from (
       select * from trade_values where key > @after
       union all select * from trade_values where key in (select value from json_each(@stale))
     ) where instr(json, @name)`,
  )
  const asked = { name: `${name}:`, path: `$.${name}`, after: held?.lastKey ?? 0, stale: `[${stale}]` }
  const { keys = '[]', found = '[]' } = read.get(asked) ?? {}
  const fresh: (FieldValue | null)[] = JSON.parse(found)
  JSON.parse(keys).forEach((key: number, index: number) => (values[key] = fresh[index] ?? undefined))
  caches.set(journal, cache.set(id, { values, stale: new Set(), lastKey, dataVersion }))
  return values
}
