import type { ZodType } from 'zod'
import { valuesOf, type JournalRecord } from './record.ts'

/** A field's values, newest first. One that this version cannot read is passed over, and stays stored. */
export function readValues<T>(records: readonly JournalRecord[], name: string, schema: ZodType<T>): T[] {
  const values: T[] = []
  for (const value of valuesOf(records.flatMap((record) => record.fields[name]?.heads ?? []))) {
    const parsed = schema.safeParse(value)
    if (parsed.success) values.push(parsed.data)
  }
  return values
}

export function readValue<T>(record: JournalRecord, name: string, schema: ZodType<T>): T | undefined {
  return record.fields[name] && readValues([record], name, schema)[0]
}
