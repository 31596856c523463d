import { isDeepStrictEqual } from 'node:util'
import type { ZodType } from 'zod'
import { readValues } from '#shared/platform/records/read.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'

/** The heads of the version that is on show. A write that replaces only these leaves another computer's version. */
export function shownHeads(records: JournalRecord[], field: string, schema: ZodType): Set<string> {
  const [shown] = readValues(records, field, schema)
  const heads = records.flatMap(({ fields }) => fields[field]?.heads ?? [])
  const isShown = (value: unknown) => isDeepStrictEqual(schema.safeParse(value).data, shown)
  return new Set(heads.flatMap(({ id, value }) => (isShown(value) ? id : [])))
}
