import { sql } from 'kysely'
import type { NoteEdit, NotePlace, Subject } from '#shared/journal/notes/calls.ts'
import { NOTES } from '#shared/journal/fields/fields.ts'
import { pictureNoteSchema } from '#shared/journal/screenshots/pictureNotes.ts'
import { isOwnId } from '#shared/journal/fields/ownIds.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { noteSchema } from '#shared/journal/fields/storedNotes.ts'
import { placesOfEdit, sheetOfIdea, type Positions } from '#shared/journal/ideas/notes.ts'
import { picturesToName } from '#shared/journal/screenshots/citations.ts'
import { isErased, writeFields } from '#shared/platform/records/write.ts'
import type { Handlers, Context } from '../../platform/calls/handler.ts'
import { journalFields } from '../ownFields/journalFields.ts'
import { followSetup } from '../playbook/followSetup.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { storeScreenshot } from '../screenshots/files.ts'
import { checkPicture } from '../screenshots/handlers.ts'
import { notedPositions, recordsIn } from '../trades/ideaNotes.ts'
import { earlierTexts } from './earlierTexts.ts'
import { discardRecovered, recoveredNotes } from './recovered.ts'
import { handEdits } from '../trades/handEdits.ts'

const MOST_LABELS = 500

/** The records that hold a subject's notes: for a trade, those of its idea. */
function recordsOf(journal: Journal, { kind, id }: Subject | NotePlace): Positions {
  return kind === 'trade' ? notedPositions(journal, id)().map(recordsIn) : [[journal.records.get(kind, id)]]
}

function check(journal: Journal, { kind }: Subject, { field, value }: NoteEdit): void {
  const isOwn = kind === 'trade' && isOwnId(field)
  // An own field may hold a value from before two computers agreed on its type, and that can be cleared too.
  if (isOwn && value === null) return
  const ofPicture = kind === 'trade' ? pictureNoteSchema(field) : undefined
  const schema = ofPicture ?? noteSchema(kind, field, isOwn ? journalFields(journal).own : NOTES)
  if (!schema) throw new PipbookError('invalid-input', `A ${kind} has no note named "${field}".`)
  const [issue] = schema.nullable().safeParse(value).error?.issues ?? []
  if (issue) throw new PipbookError('invalid-input', `${field}: ${issue.message}.`)
}

/** A note goes on a position's first record, and the version that it replaces may be on any. */
function applyEdits(writer: Writer, positions: Positions, edits: NoteEdit[]): void {
  // An edit that is sent again finds its own head.
  const placed = edits.map((edit) => ({
    ...edit,
    places: placesOfEdit(positions, edit.field, new Set([...edit.seen, edit.head])),
  }))
  for (const [place, records] of positions.entries()) {
    for (const [index, record] of records.entries()) {
      let edited = record
      for (const { field, value, seen, head, places } of placed) {
        if (places[place] === 'leave') continue
        const stamp = (held: unknown) => ({ ...writer.stamp(held), id: head })
        const replaced = new Set(seen.filter((id) => id !== head))
        const takesIt = places[place] === 'write' && index === 0 && value !== ''
        edited = writeFields(edited, { [field]: takesIt ? value : null }, stamp, replaced)
        if (takesIt) edited = writeFields(edited, picturesToName(edited, [value]), writer.stamp)
      }
      writer.put(record, edited)
    }
  }
}

export const noteHandlers: Handlers<'notes', Context, 'notes.editMany' | 'notes.search' | 'notes.conflicts'> =
  {
    'notes.get': (subject, { journal }) => sheetOfIdea(recordsOf(journal, subject)),

    'notes.save'({ subject, edits }, context) {
      const { journal } = context
      for (const edit of edits) check(journal, subject, edit)
      const byHand = handEdits(context)
      const { kind, id } = subject
      const held = () => journal.records.get(kind, id)
      // A trade may have been erased, perhaps on another device, while this was typed. That goes to Recovered notes.
      const readIdea = kind === 'trade' && !isErased(held()) ? notedPositions(journal, id) : undefined
      const sheet = journal.write((writer) => {
        const before = isErased(held()) ? undefined : readIdea?.()
        applyEdits(writer, before?.map(recordsIn) ?? [[held()]], edits)
        if (before && edits.some(({ field }) => field === 'setup')) followSetup(journal, writer, before)
        if (kind === 'day' || kind === 'week')
          for (const { field } of edits) byHand.forDiary(writer, kind, id, field)
        return sheetOfIdea((before && readIdea?.().map(recordsIn)) ?? [[held()]])
      })
      if (readIdea) byHand.afterTrade(id)
      else byHand.announce()
      return sheet
    },

    async 'notes.addPicture'({ bytes }, { journal }) {
      checkPicture(bytes)
      return { hash: await storeScreenshot(journal, bytes) }
    },

    'notes.earlier': (note, context) =>
      earlierTexts(context, recordsOf(context.journal, note).flat(), note.field),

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

    'notes.recovered': (_, { journal }) => recoveredNotes(journal),

    'notes.discardRecovered': ({ id, seen }, { journal }) => discardRecovered(journal, id, seen),
  }
