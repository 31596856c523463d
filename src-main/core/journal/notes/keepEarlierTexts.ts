import {
  continues,
  holds,
  textFieldsOf,
  textHeads,
  type TextHead,
} from '#shared/journal/notes/earlierTexts.ts'
import { isErased, knowsErases } from '#shared/platform/records/write.ts'
import type { Database } from '../../platform/storage/database.ts'
import type { Projection } from '../../platform/storage/journal.ts'

const MOST_FOR_A_NOTE = 50

function keep(db: Database, record: number, field: string, lost: TextHead): void {
  const ofNote = db.query
    .selectFrom('earlier_texts')
    .where('record', '=', record)
    .where('field', '=', field)
    .orderBy('key', 'desc')
  const [latest] = db.all(ofNote.select(['key', 'head as id', 'text as value', 'at']).limit(1))
  if (latest && holds(latest.value, lost.value)) return
  const row = { record, field, head: lost.id, text: lost.value, at: lost.at }
  const key = latest && continues(lost, latest) ? latest.key : undefined
  db.run(db.query.replaceInto('earlier_texts').values({ ...row, key }))
  const tooOld = ofNote.select('key').limit(-1).offset(MOST_FOR_A_NOTE)
  db.run(db.query.deleteFrom('earlier_texts').where('key', 'in', tooOld))
}

/** Keeps what a write or a pull takes out of a note, until its record is erased. */
export const earlierTextProjection: Projection = {
  kind: 'trade',
  // Records do not hold these texts, so a rebuild must leave them.
  tables: [],
  refresh(changes, { db }) {
    for (const { record, before } of changes) {
      const fields = before && before !== record && textFieldsOf(before)
      if (!fields) continue
      if (isErased(record) || !knowsErases(before, record)) {
        db.statement('delete from earlier_texts where record = ?').run(record.key)
        continue
      }
      for (const field of fields) {
        const shown = textHeads(record.fields[field]?.heads)
        for (const head of textHeads(before.fields[field]?.heads))
          if (!shown.some(({ value }) => holds(value, head.value))) keep(db, record.key, field, head)
      }
    }
  },
}
