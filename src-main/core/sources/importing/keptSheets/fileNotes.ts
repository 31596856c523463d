// Brings a row's notes onto its trade. What the trader typed in Pipbook is never replaced, and what they took out stays out.
import { z } from 'zod'
import { NOTES } from '#shared/journal/fields/fields.ts'
import type { Notes } from '#shared/journal/fields/notes.ts'
import { ownerOf } from '#shared/journal/fields/ownIds.ts'
import { noteFields } from '#shared/journal/fields/storedNotes.ts'
import { plainText } from '#shared/platform/markdown/reading.ts'
import { readValue } from '#shared/platform/records/read.ts'
import { FILE_NOTE, isFromFile, type JournalRecord } from '#shared/platform/records/record.ts'
import { writeFields, type Stamp } from '#shared/platform/records/write.ts'
import { digest } from '../../../platform/ports/digest.ts'

/** By field, a digest of the note that a file gave last. Only a note that differs from it is news. */
export const GIVEN_FIELD = 'facts.givenNotes'
const givenSchema = z.record(z.string(), z.string())

const TEXTS: string[] = NOTES.flatMap(({ id, type }) => (type === 'text' ? [id] : []))
/** The note of several choices that a record's field is one choice of. */
function listOf(field: string): string | undefined {
  const owner = ownerOf(field)
  if (owner) return owner === field ? undefined : owner
  return NOTES.find(({ each }) => each && field.startsWith(each.prefix))?.id
}

export interface NoteChanges {
  /** By field. Null takes out a tag that the file gave and no longer has. */
  values: Record<string, unknown>
  given: Record<string, string>
}

function isNews(
  field: string,
  value: unknown,
  own: JournalRecord,
  position: JournalRecord[],
  { wasGiven, isText }: { wasGiven: boolean; isText: boolean },
): boolean {
  const heads = position.flatMap(({ fields }) => fields[field]?.heads ?? [])
  const holdsIt = (held: unknown, isTyped: boolean) =>
    held === value || (isText && isTyped && plainText(`${held}`).includes(`${value}`))
  if (heads.some((head) => holdsIt(head.value, !isFromFile(head)))) return false
  // A text can stand beside the trader's own, until they choose.
  if (!heads.every(isFromFile)) return isText
  // Earlier versions kept no digests, so a file's note that was taken out shows only by the head that it had.
  return wasGiven || heads.length > 0 || !own.fields[field]?.replaced.some((id) => id.startsWith(FILE_NOTE))
}

/** Undefined where the row says what it said before. `position` gives the records whose notes the trade shows. */
export function noteChanges(
  notes: Notes,
  own: JournalRecord,
  position: (() => JournalRecord[]) | undefined,
  ownTexts: string[] = [],
): NoteChanges | undefined {
  const fields = noteFields(notes)
  const digests = Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [field, digest([JSON.stringify(value)]).slice(0, 8)]),
  )
  if (!position) return { values: fields, given: digests }
  const before = readValue(own, GIVEN_FIELD, givenSchema)
  const changed = Object.keys(fields).filter((field) => before?.[field] !== digests[field])
  const lists = new Set(Object.keys(fields).map(listOf))
  const dropped = Object.keys(before ?? {}).filter(
    (field) => !(field in fields) && listOf(field) && lists.has(listOf(field)),
  )
  if (changed.length + dropped.length === 0) return undefined
  const records = position()
  const news = changed.filter((field) =>
    isNews(field, fields[field], own, records, {
      wasGiven: before !== undefined,
      isText: TEXTS.includes(field) || ownTexts.includes(field),
    }),
  )
  const gone = dropped.filter((field) => own.fields[field]?.heads.some(isFromFile))
  return {
    values: Object.fromEntries([
      ...news.map((field) => [field, fields[field]]),
      ...gone.map((field) => [field, null]),
    ]),
    given: Object.fromEntries(
      Object.entries({ ...before, ...digests }).filter(([field]) => !dropped.includes(field)),
    ),
  }
}

const fileStamp =
  (stamp: Stamp): Stamp =>
  (value) => {
    const head = stamp(value)
    return { ...head, id: FILE_NOTE + head.id }
  }

/** Replaces only what came from a file. */
export function writeFileNotes(
  record: JournalRecord,
  values: Record<string, unknown>,
  stamp: Stamp,
): JournalRecord {
  const replaced = Object.keys(values).flatMap(
    (field) => record.fields[field]?.heads.filter(isFromFile) ?? [],
  )
  return writeFields(record, values, fileStamp(stamp), new Set(replaced.map(({ id }) => id)))
}
