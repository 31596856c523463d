// The fields that an import makes, and that its Undo takes away.
import { sql } from 'kysely'
import { isOwnId, ownerOf } from '#shared/journal/fields/ownIds.ts'
import { isErased } from '#shared/platform/records/write.ts'
import { defineField } from '../../../journal/ownFields/defineField.ts'
import { fieldDefinitions, journalFields } from '../../../journal/ownFields/journalFields.ts'
import type { Journal } from '../../../platform/storage/journal.ts'
import type { Writer } from '../../../platform/storage/writer.ts'
import type { FileField, KnownFields } from '../reading/statement.ts'
import { importLog } from '../storing/log.ts'

/** What the reader, which never touches the journal, needs to know of its fields. */
export function knownFields(journal: Journal): KnownFields {
  const [{ all, own }, definitions] = [journalFields(journal), fieldDefinitions(journal)]
  const spellingsOf = (id: string) =>
    (definitions.find((one) => one.id === id)?.choices ?? []).map(
      ({ name, renamedTo = name }): [string, string] => [name.toLowerCase(), renamedTo],
    )
  return {
    own: own.flatMap(({ id, label, type, retired }) =>
      isOwnId(id) ? [{ id, name: label, type, retired, spellings: spellingsOf(id) }] : [],
    ),
    builtInNames: all.flatMap(({ id, label }) => (isOwnId(id) ? [] : [label])),
    usedIds: definitions.map(({ id }) => id),
  }
}

export const newFields = (fields: FileField[] = []) => fields.filter(({ isNew, isTaken }) => isNew && isTaken)

/** Safe to repeat. */
export function makeFields(journal: Journal, writer: Writer, fields: FileField[] | undefined): void {
  for (const field of newFields(fields))
    if (!journal.records.has('field', field.id)) defineField(journal, writer, field)
}

function isOnATrade({ db, records }: Journal, id: string): boolean {
  const naming = db.query
    .selectFrom('records')
    .select('key')
    .where('kind', '=', 'trade')
    .where(sql`instr(fields, ${JSON.stringify(id).slice(0, -1)})`, '>', 0)
  return db
    .all(naming)
    .some(({ key }) =>
      Object.entries(records.byKey(key)?.fields ?? {}).some(
        ([name, { heads }]) => ownerOf(name) === id && heads.some(({ value }) => value !== null),
      ),
    )
}

/** A field that an undone import made stays for as long as a trade has a value of it. */
export function removeUnusedFields(journal: Journal, writer: Writer): void {
  const made = importLog(journal).flatMap(({ state, madeFields = [] }) =>
    state === 'undone' ? madeFields : [],
  )
  for (const id of new Set(made)) {
    const record = journal.records.get('field', id)
    if (!isErased(record) && !isOnATrade(journal, id)) writer.erase(record)
  }
}
