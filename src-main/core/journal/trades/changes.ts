import { isNoteField } from '#shared/journal/fields/storedNotes.ts'
import { headIds, type JournalRecord } from '#shared/platform/records/record.ts'
import type { Change } from '../../platform/storage/writer.ts'

/** False where only a trade's notes changed, unless one could bring it out of Trash. */
export function changesFacts({ record, before }: Change): boolean {
  if (record.kind !== 'trade') return false
  if (!before || record.fields.trashed?.heads.length) return true
  const heads = ({ fields }: JournalRecord, name: string) => headIds(fields[name]).join()
  return Object.keys(record.fields).some(
    (name) => !isNoteField(name) && heads(record, name) !== heads(before, name),
  )
}
