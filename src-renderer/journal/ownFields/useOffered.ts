import type { Note } from '#shared/journal/fields/field.ts'
import { isOwnId } from '#shared/journal/fields/ownIds.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { useFields } from './useFields.ts'

/**
 * The choices that a note's editor offers: its own and those on other trades, but for the retired.
 * `typing` is left out of those: it is saved as it is typed, and would be offered back.
 */
export function useOffered({ id, choices, mark = '' }: Note, typing = ''): string[] {
  const { notes, retiredChoices } = useFields()
  const marked = useAnswer('notes.labels', {}).data?.[mark] ?? []
  const counts = useAnswer('fields.list', { valuesOf: isOwnId(id) && choices ? [id] : [] }).data
  const inUse = counts?.find((field) => field.id === id)?.values?.map(({ value }) => value) ?? marked
  const setups = useAnswer('playbook.list', {}).data ?? []
  const playbook = (retired: boolean) =>
    id === 'setup' ? setups.flatMap((setup) => (setup.retired === retired ? [setup.name] : [])) : []
  const listed = notes.find((note) => note.id === id)?.choices ?? []
  const retired = [...retiredChoices(id), ...playbook(true)]
  const used = inUse.filter((one) => !sameLabel(one, typing))
  // Suggestions come after what the trader uses. A list that the trader made keeps its order.
  const all = mark ? [...playbook(false), ...used, ...listed] : [...listed, ...used]
  const spellings = [...Map.groupBy(all, (one) => one.toLowerCase()).values()].flatMap(
    ([first]) => first ?? [],
  )
  return spellings.filter((choice) => !retired.some((one) => sameLabel(one, choice)))
}
