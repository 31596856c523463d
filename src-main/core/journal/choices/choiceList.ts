import type { Note } from '#shared/journal/fields/field.ts'
import { NOTES } from '#shared/journal/fields/fields.ts'
import { choiceField, readDefinition, type Choice } from '#shared/journal/ownFields/definition.ts'
import { hasChoiceList } from '#shared/journal/ownFields/entries.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { journalFields } from '../ownFields/journalFields.ts'

export function requireChoiceList(journal: Journal, field: string): Note {
  const note = journalFields(journal).notes.find(({ id }) => id === field)
  if (note && hasChoiceList(note)) return note
  throw new PipbookError('invalid-input', `"${field}" has no list of choices.`)
}

export function storedChoices(journal: Journal, field: string): Choice[] {
  return readDefinition(journal.records.get('field', field)).choices
}

/** Every listed choice of a field, the built-in ones that the trader has not touched included. */
export function listedChoices(journal: Journal, field: string): Choice[] {
  const stored = storedChoices(journal, field)
  const builtIn = NOTES.find(({ id }) => id === field)?.choices ?? []
  const untouched = builtIn.flatMap((name, place) =>
    stored.some((one) => sameLabel(one.name, name))
      ? []
      : [{ name, place, countsAs: field === 'emotion' ? name : undefined }],
  )
  return [...stored, ...untouched]
}

export const choiceNamed = (choices: Choice[], name: string) =>
  choices.find((one) => sameLabel(one.name, name))

export function writeChoices(journal: Journal, writer: Writer, field: string, choices: Choice[]): void {
  const values = choices.map((choice) => [choiceField(choice.name), choice])
  writer.update('field', field, Object.fromEntries(values))
}
