import { z } from 'zod'
import { readValues } from '../../platform/records/read.ts'
import { headIds, type JournalRecord } from '../../platform/records/record.ts'
import { isNoteField } from '../fields/storedNotes.ts'

/** A delete lists the note heads that it saw. */
const trashedSchema = z.array(z.string())

export function noteHeads(parts: readonly JournalRecord[]): string[] {
  return parts.flatMap(({ fields }) =>
    Object.keys(fields).flatMap((name) => (isNoteField(name) ? headIds(fields[name]) : [])),
  )
}

/** Written beside a delete once the notes that other positions share have been handed to them. */
export const NOTES_KEPT = 'facts.notesKept'

const NOT_A_DELETE = 'kept'

/**
 * A value to stand beside a delete, for notes that Pipbook itself rewrote in Trash. It deletes nothing by itself, so
 * a restore on another computer holds.
 */
export const keptInTrash = (heads: string[]) => [NOT_A_DELETE, ...heads]

/** Whether such values have outlived their delete. */
export function isKeptOnly(parts: readonly JournalRecord[]): boolean {
  const lists = readValues(parts, 'trashed', trashedSchema)
  return lists.length > 0 && lists.every(([first]) => first === NOT_A_DELETE)
}

/** A note that the delete did not see brings the trade back out of Trash. */
export function isTrashed(parts: readonly JournalRecord[]): boolean {
  if (!parts.some((part) => part.fields.trashed?.heads.length) || isKeptOnly(parts)) return false
  const seen = new Set(readValues(parts, 'trashed', trashedSchema).flat())
  return noteHeads(parts).every((id) => seen.has(id))
}
