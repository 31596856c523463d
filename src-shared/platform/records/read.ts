import { z, type ZodType } from 'zod'
import { valuesOf, type JournalRecord } from './record.ts'

/** A field's values, newest first. One that this version cannot read is passed over, and stays stored. */
export function readValues<T>(records: readonly JournalRecord[], name: string, schema: ZodType<T>): T[] {
  const values: T[] = []
  const heads =
    records.length === 1
      ? records[0]?.fields[name]?.heads
      : records.flatMap((record) => record.fields[name]?.heads ?? [])
  for (const value of valuesOf(heads)) {
    const parsed = schema.safeParse(value)
    if (parsed.success) values.push(parsed.data)
  }
  return values
}

export function readValue<T>(record: JournalRecord, name: string, schema: ZodType<T>): T | undefined {
  return record.fields[name] && readValues([record], name, schema)[0]
}

/** The newest value of each field that begins with `prefix`, by the rest of its name. */
export function readUnder<T>(
  records: readonly JournalRecord[],
  prefix: string,
  schema: ZodType<T>,
): [string, T][] {
  return [...new Set(records.flatMap(({ fields }) => Object.keys(fields)))].flatMap((name) => {
    const [value] = name.startsWith(prefix) ? readValues(records, name, schema) : []
    return value === undefined ? [] : [[name.slice(prefix.length), value]]
  })
}

const text = z.string()

/** Every version of a text, one after the other, so that a conflict hides nothing. */
export function readText(record: JournalRecord, name: string): string {
  return readValues([record], name, text).join('\n\n')
}

/** The versions of those texts that have several, newest first. Undefined if none has. */
export function readRivals<Name extends string>(
  record: JournalRecord,
  names: Name[],
): Partial<Record<Name, string[]>> | undefined {
  const rivals: Partial<Record<Name, string[]>> = {}
  for (const name of names) {
    const versions = readValues([record], name, text)
    if (versions.length > 1) rivals[name] = versions
  }
  return Object.keys(rivals).length > 0 ? rivals : undefined
}
