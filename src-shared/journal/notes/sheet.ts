import { newestFirst, type JournalRecord } from '../../platform/records/record.ts'
import { isNoteField } from '../fields/storedNotes.ts'

/** One value of a field, with the heads that hold it. */
export interface Version {
  value: unknown
  heads: string[]
  at: number
  /** The id of the position that holds it, where that is another of the trade's idea. */
  position?: string
}

/** The notes of a trade, a day or a week, by field. A field has several versions, newest first, in a conflict. */
export type Sheet = Record<string, Version[]>

/** `records` are the parts of one trade, or a single record. */
export function sheetOf(records: readonly JournalRecord[]): Sheet {
  const names = new Set(records.flatMap(({ fields }) => Object.keys(fields).filter(isNoteField)))
  const fields = [...names].map((name) => {
    const heads = records.flatMap((record) => record.fields[name]?.heads ?? [])
    const held = heads.filter(({ value }) => value !== null).sort(newestFirst)
    const versions = [...Map.groupBy(held, ({ value }) => JSON.stringify(value)).values()].map((same) => ({
      value: same[0]?.value,
      heads: same.map(({ id }) => id),
      at: same[0]?.at ?? 0,
    }))
    return [name, versions] as const
  })
  return Object.fromEntries(fields.filter(([, versions]) => versions.length > 0))
}
