// The stored values of the fields that queries have named. After a write, only the changed trades are read again.
import type { FieldValue } from '#shared/journal/fields/field.ts'
import { isOnlyWritten } from '#shared/journal/fields/fields.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { highestKey } from '../../platform/storage/records.ts'

declare module '../../platform/storage/tables.ts' {
  interface Tables {
    /** A position's fields that have no typed column, as one JSONB object. `noted` is 1 if it has any note. */
    trade_values: { key: number; noted: number; json: Uint8Array }
  }
}

export interface StoredValues {
  /** By a trade's key: its number, or else its value's place in `values`. NaN where it has none. */
  byKey: Float64Array
  values: FieldValue[]
}

interface Held extends StoredValues {
  /** By a value's JSON. */
  places: Map<string, number>
  stale: Set<number>
  dataVersion: number
}

/** With more changes than this, reading everything again is as quick. */
export const MOST_STALE = 20_000
/** Larger pieces outlive a garbage collection, and raise the peak of memory. */
const KEYS_AT_ONCE = 2000

const caches = new WeakMap<Journal, Map<string, Held>>()

export function forgetValues(journal: Journal, key: number): void {
  const cache = caches.get(journal)
  cache?.forEach(({ stale }, name) => stale.add(key).size > MOST_STALE && cache.delete(name))
}

/** Call it inside a snapshot, and never inside a write, which may yet be rolled back. */
export function storedValues(journal: Journal, id: string, isNumber: boolean): StoredValues {
  const { db } = journal
  const [cache, name] = [caches.get(journal) ?? new Map<string, Held>(), `${isNumber} ${id}`]
  const dataVersion = db.number('data_version')
  const held = cache.get(name)?.dataVersion === dataVersion ? cache.get(name) : undefined
  const { values = [], places = new Map<string, number>(), stale = [], byKey: before = [] } = held ?? {}
  const byKey = new Float64Array(highestKey(db) + 1).fill(Number.NaN)
  byKey.set(before)

  function placeOf(json: string): number {
    if (!places.has(json)) places.set(json, values.push(JSON.parse(json)) - 1)
    return places.get(json) ?? 0
  }
  function read(keys: string, ...given: unknown[]): void {
    // Two long texts cross from SQLite quicker than rows do. Joining '' keeps a list as one text.
    const both = db.statement<{ keys: string; found: string }>(
      `select json_group_array(key) as keys, json_group_array(${isNumber ? 'json ->> ?' : "json -> ? || ''"}) as found
       from trade_values where ${isOnlyWritten(id) ? 'noted and' : ''} key ${keys}`,
    )
    const texts = both.get(`$.${JSON.stringify(id)}`, ...given)
    const found: (string | number | null)[] = JSON.parse(texts?.found ?? '[]')
    JSON.parse(texts?.keys ?? '[]').forEach((key: number, index: number) => {
      const value = found[index] ?? null
      if (value !== null) byKey[key] = isNumber ? Number(value) : placeOf(`${value}`)
    })
  }
  for (const key of stale) byKey[key] = Number.NaN
  read('in (select value from json_each(?))', JSON.stringify([...stale]))
  for (let from = before.length; from < byKey.length; from += KEYS_AT_ONCE)
    read('between ? and ?', from, from + KEYS_AT_ONCE - 1)
  caches.set(journal, cache.set(name, { byKey, values, places, stale: new Set(), dataVersion }))
  return { byKey, values }
}
