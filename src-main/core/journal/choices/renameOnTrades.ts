// Trades hold their tags and choices as text, so that an export stands alone. They follow a renaming.
import { sql } from 'kysely'
import type { Note } from '#shared/journal/fields/field.ts'
import { asText } from '#shared/journal/fields/ownIds.ts'
import { WRITTEN_IN } from '#shared/journal/ideas/notes.ts'
import type { Head, JournalRecord } from '#shared/platform/records/record.ts'
import { noteBatchesOf } from '../../platform/storage/batches.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { putHeads, successorOf, type LongChange } from '../trades/longChange.ts'
import { partsAt } from '../trades/parts.ts'
import { keepingInTrash } from '../trades/writeNotes.ts'

/** Gives a label's new name, or the label itself. */
export type NewName = (label: string) => string

/** Records are searched, since no query table has every trade: not those that do not count, for one. */
export function tradesHolding({ db }: Journal, { id, each }: Note) {
  const holds = (start: string) => sql<boolean>`instr(fields, ${JSON.stringify(start).slice(0, -1)})`
  return db.query
    .selectFrom('records')
    .select('key')
    .where(sql<boolean>`+kind = 'trade'`)
    .where((where) => where.or([holds(id), holds(each?.prefix ?? id)]))
}

export function labelsIn({ fields }: JournalRecord, { id, each }: Note): string[] {
  const single = fields[id]?.heads.map(({ value }) => asText(value)) ?? []
  const chosen = Object.entries(fields).flatMap(([name, { heads }]) =>
    each && name.startsWith(each.prefix) && heads.length > 0 ? [name.slice(each.prefix.length)] : [],
  )
  return [...single, ...chosen]
}

/** Of two versions of a single choice, only the renamed one changes, so that a conflict loses neither. */
function renamedHeads(writer: Writer, record: JournalRecord, { id, each }: Note, newName: NewName) {
  const headsOf = (name: string) => record.fields[name]?.heads ?? []
  const renamed: Record<string, Head[]> = {}
  if (headsOf(id).some(({ value }) => newName(asText(value)) !== asText(value)))
    renamed[id] = headsOf(id).map((head) => successorOf(writer, head, newName(asText(head.value))))
  for (const name of Object.keys(record.fields)) {
    if (!each || !name.startsWith(each.prefix) || headsOf(name).length === 0) continue
    const next = each.prefix + newName(name.slice(each.prefix.length))
    if (next === name) continue
    renamed[name] = []
    if (headsOf(next).length > 0) continue
    const copyOf = (field: string) => headsOf(field).map((head) => successorOf(writer, head))
    renamed[next] = copyOf(name)
    // Without this, a mentor would get a tag that was written in an account which is not shared.
    if (headsOf(WRITTEN_IN + name).length > 0) renamed[WRITTEN_IN + next] = copyOf(WRITTEN_IN + name)
  }
  return renamed
}

/** Safe to repeat. `newNames` is asked before each batch, as the trader may undo a renaming meanwhile. */
export function renameOnTrades(journal: Journal, note: Note, newNames: () => NewName, whole?: LongChange) {
  const keys = journal.db.keys(tradesHolding(journal, note))
  return journal.writeBatches(noteBatchesOf(keys), (batch, writer) => {
    const newName = newNames()
    for (const key of batch) {
      const record = journal.records.byKey(key)
      const heads = record ? renamedHeads(writer, record, note, newName) : {}
      const parts = Object.keys(heads).length > 0 && partsAt(journal, key)
      if (record && parts) keepingInTrash(journal, writer, parts, () => putHeads(writer, record, heads))
    }
    whole?.note(writer)
  })
}
