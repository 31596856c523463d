// The fields of positions, asked of ideas.
import { cached, once } from '../../platform/caching/cached.ts'
import { allRows, among, gather, gatherWhole, maskOf, type Rows } from '../columns/rows.ts'
import { kindFlags } from '../columns/tradeColumns.ts'
import { mapGroups } from '../query/packedGroups.ts'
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

/** Unknown where any position's is. With `lots`, it is their mean, weighted by those. */
function summed({ first, next }: IdeaColumns, values: Float64Array, lots?: Float64Array): Float64Array {
  const sums = gather(values, first)
  for (let idea = 0; idea < first.length; idea++) {
    if (next[first[idea] ?? 0] === -1) continue
    // prettier-ignore
    let sum = 0, weights = 0
    for (let row = first[idea] ?? 0; row >= 0; row = next[row] ?? -1) {
      const weight = lots?.[row] || 1
      sum += (values[row] ?? 0) * weight
      weights += weight
    }
    sums[idea] = Math.round((lots ? sum / weights : sum) * 1e8) / 1e8
  }
  return sums
}

const BY_LOTS = ['entry', 'exit', 'pips', 'plannedReward']

function numbersFor(id: string, values: Float64Array, { columns }: Source, ideas: IdeaColumns) {
  if (BY_LOTS.includes(id)) return summed(ideas, values, columns.trades.lots)
  if (id === 'percent') return summed(ideas, values)
  if (id !== 'risk' && id !== 'initialRisk') return gather(values, ideas.first)
  const isMixed = kindFlags(ideas.columns, (kind) => ideas.mixed.has(kind))
  return summed(ideas, values).map((sum, row) => (isMixed[row] ? Number.NaN : sum))
}

/** Cached: a list asks for its columns once for each row. */
const madeFor = once((_: IdeaColumns) => new WeakMap<Float64Array, Float64Array>())

function asked(id: string, column: Column, positions: Source, ideas: IdeaColumns): Column {
  if ('numbers' in column) {
    const numbers = (values: Float64Array) =>
      cached(madeFor(ideas), values, () => numbersFor(id, values, positions, ideas))
    return { ...column, numbers: () => numbers(column.numbers()) }
  }
  if ('groups' in column)
    return { ...column, groups: () => mapGroups(column.groups(), (rows) => begunBy(ideas, rows)) }
  if (!('find' in column)) return column
  return {
    ...column,
    find(value, rows) {
      const found = gatherWhole(ideas.rowOf, column.find(value, allRows(ideas.rowOf.length)))
      return among(rows, maskOf(found, ideas.first.length))
    },
  }
}

/** An idea has the values of its first position, but for those that are added up or averaged. */
export function ideaFields(positions: Source, ideas: IdeaColumns): Source['fields'] {
  return Object.fromEntries(
    Object.entries(positions.fields).map(([id, column]) => [id, asked(id, column, positions, ideas)]),
  )
}
