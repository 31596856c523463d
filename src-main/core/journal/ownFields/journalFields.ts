import { readDefinitions, type FieldDefinition } from '#shared/journal/ownFields/definition.ts'
import { fieldsOf, type JournalFields } from '#shared/journal/ownFields/entries.ts'
import type { Journal } from '../../platform/storage/journal.ts'

export function fieldDefinitions(journal: Journal): FieldDefinition[] {
  return readDefinitions(journal.records.all('field'))
}

/** This journal's field entries, built-in and own. It reads records, so call it once and not for each trade. */
export function journalFields(journal: Journal): JournalFields {
  return fieldsOf(fieldDefinitions(journal))
}
