import { plainText } from '../../platform/markdown/reading.ts'
import { readText, readValue } from '../../platform/records/read.ts'
import type { JournalRecord } from '../../platform/records/record.ts'
import { textSchema } from '../../platform/records/values.ts'

export const UNTITLED = 'Untitled'

/** A notebook page with no title goes by its first words. */
export function titleOfPage(record: JournalRecord): string {
  const firstWords = () => /\S.{0,59}/u.exec(plainText(readText(record, 'text')))?.[0]
  return readValue(record, 'title', textSchema)?.trim() || firstWords() || UNTITLED
}
