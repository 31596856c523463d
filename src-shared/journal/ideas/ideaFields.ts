// The fields of positions, asked of ideas.
import { allRows, among, gather, gatherWhole, maskOf, type Rows } from '../columns/rows.ts'
import type { Column, Source } from '../query/source.ts'
import type { IdeaColumns } from './ideaColumns.ts'

/** The rows of the ideas that begin with one of these positions. */
function begunBy({ first, rowOf }: IdeaColumns, positions: Rows): Rows {
  const rows = new Int32Array(positions.length)
  let count = 0
  for (let index = 0; index < positions.length; index++) {
    const position = positions[index] ?? 0
    const row = (rows[count] = rowOf[position] ?? 0)
    count += Number(first[row] === position)
  }
  return rows.subarray(0, count).sort()
}

function asked(column: Column, ideas: IdeaColumns): Column {
  if ('numbers' in column) return { ...column, numbers: () => gather(column.numbers(), ideas.first) }
  if ('groups' in column) {
    const groups = () => [...column.groups()].map(([name, rows]) => [name, begunBy(ideas, rows)] as const)
    return { ...column, groups: () => new Map(groups().filter(([, rows]) => rows.length > 0)) }
  }
  if (!('find' in column)) return column
  return {
    ...column,
    find(value, rows) {
      const found = gatherWhole(ideas.rowOf, column.find(value, allRows(ideas.rowOf.length)))
      return among(rows, maskOf(found, ideas.first.length))
    },
  }
}

/** An idea has the values of its first position. */
export function ideaFields({ fields }: Source, ideas: IdeaColumns): Source['fields'] {
  return Object.fromEntries(Object.entries(fields).map(([id, column]) => [id, asked(column, ideas)]))
}
