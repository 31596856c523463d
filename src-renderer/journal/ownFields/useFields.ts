import { useMemo } from 'react'
import { fieldsOf, type JournalFields } from '#shared/journal/ownFields/entries.ts'
import { useAnswer } from '../../platform/api/queries.ts'

/** The open journal's field entries. Until they have loaded, the built-in ones. */
export function useFields(): JournalFields {
  const definitions = useAnswer('ownFields.list', {}).data
  return useMemo(() => fieldsOf(definitions ?? []), [definitions])
}

/** The emotions on offer: the built-in ones and the trader's. */
export function useEmotions(): readonly string[] {
  return useFields().notes.find(({ id }) => id === 'emotion')?.choices ?? []
}
