import { mergeRecords } from './merge.ts'
import { headIds, idsIn, valuesOf, type Fields, type Head, type JournalRecord } from './record.ts'
import { isOvertaken } from './runs.ts'

/** Makes a head for a value, with a fresh id and the time. */
export type Stamp = (value: unknown) => Head

/**
 * Gives fields new values. It replaces only the heads that the editor displayed (`seen`; by default all
 * that the record holds), so text that arrived meanwhile stays beside the new value.
 * A value of `undefined` leaves its field alone, and `null` clears it.
 */
export function writeFields(
  record: JournalRecord,
  values: Record<string, unknown>,
  stamp: Stamp,
  seen?: ReadonlySet<string>,
): JournalRecord {
  const fields: Fields = {}
  for (const name of Object.keys(values).sort()) {
    const value = values[name]
    if (value === undefined) continue
    const replaced = headIds(record.fields[name]).filter((id) => !seen || seen.has(id))
    if (value === null && replaced.length === 0) continue
    const heads = value === null ? [] : [stamp(value)]
    const written = heads.map(({ id }) => id)
    fields[name] = { heads, replaced: replaced.filter((id) => !isOvertaken(id, written)) }
  }
  const change = { kind: record.kind, id: record.id, fields }
  return Object.keys(record.fields).length === 0 ? change : mergeRecords(record, change)
}

/** Replaces every head, so that the values leave each copy, and marks the record as erased. */
export function erase(record: JournalRecord, stamp: Stamp): JournalRecord {
  const cleared = Object.fromEntries(Object.keys(record.fields).map((name) => [name, null]))
  return writeFields(record, { ...cleared, erased: true }, stamp)
}

export function isErased(record: JournalRecord): boolean {
  return (record.fields.erased?.heads.length ?? 0) > 0
}

/** False if `record` has been erased since `copy` was made, even if it has been added again. */
export function knowsErases(copy: JournalRecord, record: JournalRecord): boolean {
  return idsIn(record.fields.erased).every((id) => idsIn(copy.fields.erased).includes(id))
}

/**
 * Takes back the change from `before` to `after` as a new write, so that it syncs like any other.
 * Undefined if one of its fields has been given another value since.
 */
export function revert(
  current: JournalRecord,
  before: JournalRecord,
  after: JournalRecord,
  stamp: Stamp,
): JournalRecord | undefined {
  const fields: Fields = {}
  for (const name of Object.keys(after.fields)) {
    const shown = (record: JournalRecord) =>
      valuesOf(record.fields[name]?.heads)
        .map((value) => JSON.stringify(value))
        .sort()
        .join()
    if (shown(before) === shown(after)) continue
    if (shown(current) !== shown(after)) return undefined
    fields[name] = {
      heads: valuesOf(before.fields[name]?.heads).map(stamp),
      replaced: headIds(current.fields[name]),
    }
  }
  return mergeRecords(current, { ...current, fields })
}
