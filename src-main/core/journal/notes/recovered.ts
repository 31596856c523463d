import type { RecoveredNote } from '#shared/journal/notes/calls.ts'
import { versionsOf } from '#shared/journal/fields/fields.ts'
import { isErased } from '#shared/platform/records/write.ts'
import { DRAWING_PREFIX, readDrawing } from '#shared/journal/fields/drawings.ts'
import { plainText } from '#shared/platform/markdown/reading.ts'
import { screenshotsIn } from '#shared/journal/screenshots/citations.ts'
import { CAPTION_PREFIX } from '#shared/journal/screenshots/pictureNotes.ts'
import { valuesOf } from '#shared/platform/records/record.ts'
import { isNoteField, readNotes } from '#shared/journal/fields/storedNotes.ts'
import { noteHeads } from '#shared/journal/trades/trash.ts'
import { journalFields } from '../ownFields/journalFields.ts'
import { eraseScreenshots } from '../screenshots/files.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { tradesMarked } from './marks.ts'

export function recoveredNotes(journal: Journal): RecoveredNote[] {
  const { db, records } = journal
  const texts = journalFields(journal).notes.filter(({ type }) => type === 'text')
  return db
    .keys(tradesMarked(db, 'recovered'))
    .flatMap((key) => records.byKey(key) ?? [])
    .map((record) => {
      const read = readNotes([record])
      const written = Object.entries(record.fields).filter(
        ([name, { heads }]) => isNoteField(name) && heads.length,
      )
      const drawn = written.flatMap(([name, { heads }]) => {
        const drawing = name.startsWith(DRAWING_PREFIX) && readDrawing(heads[0]?.value)
        if (!drawing) return []
        return drawing.shape === 'text' ? drawing.text : `A ${drawing.shape} on the chart`
      })
      const captions = written.flatMap(([name, { heads }]) =>
        name.startsWith(CAPTION_PREFIX) ? valuesOf(heads).map(String) : [],
      )
      return {
        id: record.id,
        at: Math.max(...written.flatMap(([, { heads }]) => heads.map(({ at }) => at))),
        notes: read.notes,
        texts: [...texts.flatMap(({ id }) => versionsOf(read, id).map(plainText)), ...captions, ...drawn],
        screenshots: screenshotsIn(record).flatMap(({ hash, erased }) => (erased ? [] : [hash])),
        seen: noteHeads([record]),
      }
    })
    .sort((a, b) => b.at - a.at)
}

/** If the trade has come back meanwhile, its notes are no longer recovered ones, and stay. */
export async function discardRecovered(journal: Journal, id: string, seen: string[]): Promise<void> {
  journal.write((writer) => {
    const record = journal.records.get('trade', id)
    const cleared = Object.keys(record.fields)
      .filter(isNoteField)
      .map((name) => [name, null])
    if (isErased(record)) writer.set(record, Object.fromEntries(cleared), new Set(seen))
  })
  journal.scrub()
  await eraseScreenshots(journal)
}
