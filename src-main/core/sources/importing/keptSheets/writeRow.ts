// What an import writes on a trade, beside its facts.
import { isTrashed, noteHeads } from '#shared/journal/trades/trash.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { writeFields } from '#shared/platform/records/write.ts'
import { partsAt } from '../../../journal/trades/parts.ts'
import type { Journal } from '../../../platform/storage/journal.ts'
import type { Writer } from '../../../platform/storage/writer.ts'
import type { FileField, FileTrade } from '../reading/statement.ts'
import { noteChanges, type NoteChanges } from './fileNotes.ts'
import { replaceFormerTags } from './formerTags.ts'
import { withRevision } from './revisions.ts'

/** None for a trade in Trash, which a new note would bring out, nor from an export of this same trade. */
export function notesOfRow(
  { journal, fields = [] }: { journal: Journal; fields?: FileField[] },
  { notes, stored }: FileTrade,
  record: JournalRecord,
  isHeld: boolean,
): NoteChanges | undefined {
  if (!notes || (isHeld && stored)) return undefined
  if (!isHeld) return noteChanges(notes, record, undefined)
  let position = [record]
  function readPosition() {
    const key = journal.records.find('trade', record.id)?.key ?? 0
    return (position = partsAt(journal, key)?.map((part) => part.record) ?? position)
  }
  const former = replaceFormerTags(notes, record, fields)
  const texts = fields.flatMap(({ id, type }) => (type === 'text' ? [id] : []))
  const changes = noteChanges(former.notes, record, readPosition, texts)
  if (changes) for (const tag of former.replaced) changes.values[tag] = null
  return isTrashed(position) ? undefined : changes
}

export function trashRows({ records }: Journal, ids: string[], importId: string, writer: Writer): void {
  for (const record of ids.map((id) => records.get('trade', id))) {
    const trashed = writeFields(record, { trashed: noteHeads([record]) }, writer.stamp)
    writer.put(record, withRevision(record, trashed, importId, writer.stamp))
  }
}
