import { sql } from 'kysely'
import type { NoteEdit, NotePlace, Subject } from '#shared/journal/notes/calls.ts'
import { NOTES } from '#shared/journal/fields/fields.ts'
import { isOwnId } from '#shared/journal/fields/ownIds.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { noteSchema } from '#shared/journal/fields/storedNotes.ts'
import { sheetOf } from '#shared/journal/notes/sheet.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { isErased, writeFields } from '#shared/platform/records/write.ts'
import type { Handlers, Context } from '../../platform/calls/handler.ts'
import { journalFields } from '../ownFields/journalFields.ts'
import { followSetup } from '../playbook/followSetup.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { requireParts } from '../trades/view.ts'
import { earlierTexts } from './earlierTexts.ts'
import { discardRecovered, recoveredNotes } from './recovered.ts'
import { handEdits } from '../trades/handEdits.ts'

const MOST_LABELS = 500

function recordsOf(journal: Journal, { kind, id }: Subject | NotePlace): JournalRecord[] {
  return kind === 'trade'
    ? requireParts(journal, id).map((part) => part.record)
    : [journal.records.get(kind, id)]
}

function check(journal: Journal, { kind }: Subject, { field, value }: NoteEdit): void {
  const isOwn = kind === 'trade' && isOwnId(field)
  // An own field may hold a value from before two computers agreed on its type, and that can be cleared too.
  if (isOwn && value === null) return
  const schema = noteSchema(kind, field, isOwn ? journalFields(journal).own : NOTES)
  if (!schema) throw new PipbookError('invalid-input', `A ${kind} has no note named "${field}".`)
  const [issue] = schema.nullable().safeParse(value).error?.issues ?? []
  if (issue) throw new PipbookError('invalid-input', `${field}: ${issue.message}.`)
}

/** A note goes on the first record, and the version that it replaces may be on any. */
function applyEdits(writer: Writer, records: JournalRecord[], edits: NoteEdit[]): void {
  for (const [index, record] of records.entries()) {
    let edited = record
    for (const { field, value, seen, head } of edits) {
      const stamp = (held: unknown) => ({ ...writer.stamp(held), id: head })
      const replaced = new Set(seen.filter((id) => id !== head))
      edited = writeFields(edited, { [field]: index === 0 && value !== '' ? value : null }, stamp, replaced)
    }
    writer.put(record, edited)
  }
}

export const noteHandlers: Handlers<
  'notes',
  Context,
  'notes.tag' | 'notes.editMany' | 'notes.search' | 'notes.conflicts'
> = {
  'notes.get': (subject, { journal }) => journal.db.snapshot(() => sheetOf(recordsOf(journal, subject))),

  'notes.save'({ subject, edits }, context) {
    const { journal } = context
    for (const edit of edits) check(journal, subject, edit)
    const byHand = handEdits(context)
    const sheet = journal.write((writer) => {
      // The trade was erased, perhaps on another device, while this was typed. It goes to Recovered notes.
      const held = journal.records.get(subject.kind, subject.id)
      if (subject.kind === 'trade' && isErased(held)) {
        applyEdits(writer, [held], edits)
        return sheetOf([journal.records.get('trade', subject.id)])
      }
      const before = edits.some(({ field }) => field === 'setup') && requireParts(journal, subject.id)
      applyEdits(writer, recordsOf(journal, subject), edits)
      if (before) followSetup(journal, writer, before)
      if (subject.kind === 'trade') byHand.forTrade(writer, subject.id)
      else for (const { field } of edits) byHand.forDiary(writer, subject.kind, subject.id, field)
      return sheetOf(recordsOf(journal, subject))
    })
    byHand.announce()
    return sheet
  },

  'notes.earlier': (note, context) => earlierTexts(context, recordsOf(context.journal, note), note.field),

  'notes.labels'(_, { journal: { db } }) {
    const used = db.query
      .selectFrom('trade_marks')
      .select('label')
      .groupBy('label')
      .orderBy(sql`count(*)`, 'desc')
      .orderBy('label')
      .limit(MOST_LABELS)
    const labels = (kind: string) => db.all(used.where('kind', '=', kind)).map(({ label }) => label)
    return Object.fromEntries(
      NOTES.flatMap(({ mark, suggests }) => (mark && suggests ? [[mark, labels(mark)]] : [])),
    )
  },

  'notes.recovered': (_, { journal }) => journal.db.snapshot(() => recoveredNotes(journal)),

  async 'notes.discardRecovered'({ id, seen }, { journal }) {
    await discardRecovered(journal, id, seen)
    return null
  },
}
