import { ownIdOf, type OwnId } from '#shared/journal/fields/ownIds.ts'
import { choiceField, type OwnType, type Sharing } from '#shared/journal/ownFields/definition.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { journalFields } from './journalFields.ts'

interface NewField {
  name: string
  type: OwnType
  choices?: string[]
  sharing?: Sharing
}

/** `id` is the field that is being renamed. */
export function checkNameIsFree(journal: Journal, name: string, id?: string): void {
  const { all, own } = journalFields(journal)
  const namesake = all.find((field) => field.id !== id && sameLabel(field.label, name))
  if (!namesake) return
  const which = own.some((one) => one === namesake && one.retired) ? 'a retired field' : 'a field'
  throw new PipbookError('invalid-input', `There is already ${which} named "${namesake.label}".`)
}

/** The id that a new field of this name gets. A field that has been renamed keeps the id of its first name. */
function nextFieldId(journal: Journal, name: string): OwnId {
  let attempt = 1
  while (journal.records.has('field', ownIdOf(name, attempt))) attempt++
  return ownIdOf(name, attempt)
}

export function defineField(journal: Journal, writer: Writer, field: NewField): OwnId {
  const { name, type, choices = [], sharing = 'private' } = field
  checkNameIsFree(journal, name)
  const id = nextFieldId(journal, name)
  writer.update('field', id, {
    name,
    type,
    sharing,
    place: journalFields(journal).own.length,
    ...Object.fromEntries(choices.map((one, place) => [choiceField(one), { name: one, place }])),
  })
  return id
}
