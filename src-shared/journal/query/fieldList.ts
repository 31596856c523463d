// What can be asked about. It is read from the columns that answer queries, so the two cannot differ.
import { among, maskOf, type Rows } from '../columns/rows.ts'
import type { Description, FieldType, Section } from '../fields/field.ts'
import { sameLabel } from '../../platform/text/words.ts'
import { canGroup, groupsOf } from './grouping.ts'
import { closedList, groupLabel, inOrder } from './labels.ts'
import { columnOf, type Source } from './source.ts'

export interface FieldInfo extends Pick<Description, 'unit' | 'outOf'> {
  id: string
  label: string
  type: FieldType
  /** Null for a field that only links and charts use. Menus leave it out. */
  section: Section | null
  groups: boolean
  sorts: boolean
  /** A condition that names any value but those listed is refused. */
  isClosed: boolean
  /** Its groups, in order: values, or bands of a number. Each `value` can be given to `anyOf`. */
  values?: { value: string; label: string; count: number }[]
  /** How many trades have no value. It comes with `values`. */
  empty?: number
}

function valuesOf(source: Source, id: string, trades: Rows): Pick<FieldInfo, 'values' | 'empty'> {
  const [column, groups] = [columnOf(source, id), groupsOf(source, id)]
  const count = source.columns.trades.at.length
  const [chosen, isEmpty, buffer] = [maskOf(trades, count), maskOf(trades, count), new Int32Array(count)]
  const counts = new Map<string, number>()
  for (const [name, rows] of groups) {
    const { length } = among(rows, chosen, buffer)
    if (length > 0) counts.set(name, length)
    for (const row of rows) isEmpty[row] = 0
  }
  for (const choice of closedList(column) ?? column.choices ?? [])
    if (![...counts.keys()].some((name) => sameLabel(name, choice))) counts.set(choice, 0)
  const values = inOrder(column, counts.keys()).map((value) => ({
    value,
    label: groupLabel(column, value),
    count: counts.get(value) ?? 0,
  }))
  return { values, empty: among(trades, isEmpty, buffer).length }
}

/** Values are counted among `trades`, for the fields in `valued` or else for all that menus offer. */
export function listFields(source: Source, trades: () => Rows, valued?: string[]): FieldInfo[] {
  for (const id of valued ?? []) columnOf(source, id)
  let rows: Rows | undefined
  return Object.entries(source.fields).map(([id, column]) => {
    const { label, type, section = null, unit, outOf } = column
    const groups = canGroup(column)
    const isValued = groups && (valued?.includes(id) ?? section !== null)
    return {
      id,
      label,
      type,
      section,
      unit,
      outOf,
      groups,
      sorts: !('find' in column),
      isClosed: closedList(column) !== undefined,
      ...(isValued && valuesOf(source, id, (rows ??= trades()))),
    }
  })
}
