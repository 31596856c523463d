import { SECTIONS } from '#shared/journal/fields/field.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import { useAnswer } from '../../platform/api/queries.ts'

/** Every field that can be asked about, without its values. */
export const useFieldList = () => useAnswer('fields.list', { valuesOf: [] })

/** Fields as the options of a list, under their sections. */
export function fieldOptions(fields: FieldInfo[]) {
  return SECTIONS.map((group) => ({
    group,
    items: fields.filter(({ section }) => section === group).map(({ id, label }) => ({ value: id, label })),
  }))
}
