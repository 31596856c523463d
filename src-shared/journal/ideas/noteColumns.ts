// A filter or a group by a note treats all the positions of an idea alike.
import { once } from '../../platform/caching/cached.ts'
import { allRows, among, maskOf, split, type Rows } from '../columns/rows.ts'
import { mapGroups } from '../query/packedGroups.ts'
import type { Column, Groups } from '../query/source.ts'
import type { Ideas } from './grouping.ts'

/** Some positions, with the others of their ideas. */
function wholeIdeas({ first, grouped }: Ideas, rows: Rows, from: Rows): Rows {
  const chosen = maskOf(rows, first.length)
  for (const row of grouped) if (chosen[row]) chosen[first[row] ?? 0] = 1
  for (const row of grouped) chosen[row] = chosen[first[row] ?? 0] ?? 0
  return among(from, chosen)
}

/** Calls `give` for each position that lacks a value, with the first of its idea that has one. */
function fillGaps(
  { first, next, grouped }: Ideas,
  has: (row: number) => boolean,
  give: (to: number, from: number) => void,
) {
  for (const lead of grouped) {
    if (first[lead] !== lead) continue
    let giver = lead
    while (giver >= 0 && !has(giver)) giver = next[giver] ?? -1
    for (let row = lead; giver >= 0 && row >= 0; row = next[row] ?? -1) if (!has(row)) give(row, giver)
  }
}

function sharedNumbers(ideas: Ideas, own: Float64Array): Float64Array {
  const numbers = own.slice()
  fillGaps(
    ideas,
    (row) => !Number.isNaN(own[row]),
    (to, from) => (numbers[to] = own[from] ?? 0),
  )
  return numbers
}

/** Where positions were given different values, each keeps its own, so that no money is in two groups. */
function sharedChoice(ideas: Ideas, own: Groups): Groups {
  const places = new Int32Array(ideas.first.length).fill(-1)
  for (const [place, rows] of [...own.values()].entries()) for (const row of rows) places[row] = place
  const shared = places.slice()
  fillGaps(
    ideas,
    (row) => places[row] !== -1,
    (to, from) => (shared[to] = places[from] ?? -1),
  )
  return split(allRows(shared.length), shared, [...own.keys()])
}

function sharedLists({ first, next }: Ideas, own: Groups): Groups {
  const lastGroup = new Int32Array(first.length).fill(-1)
  function withOthers(rows: Rows, group: number): Rows {
    const all: number[] = []
    for (const one of rows) {
      const lead = first[one] ?? 0
      if (lastGroup[lead] !== group) for (let row = lead; row >= 0; row = next[row] ?? -1) all.push(row)
      lastGroup[lead] = group
    }
    return all.length === rows.length ? rows : Int32Array.from(all).sort()
  }
  return mapGroups(own, withOthers)
}

/** Cached until the note or the ideas change. */
const onceFor = <Values extends object>(share: (ideas: Ideas, own: Values) => Values) =>
  once((ideas: Ideas) => once((own: Values) => share(ideas, own)))
const [numbersIn, choiceIn, listsIn] = [onceFor(sharedNumbers), onceFor(sharedChoice), onceFor(sharedLists)]

export function sharedInIdeas(column: Column, ideas: () => Ideas): Column {
  if ('numbers' in column) return { ...column, numbers: () => numbersIn(ideas())(column.numbers()) }
  if ('find' in column) {
    const find: typeof column.find = (value, rows) =>
      wholeIdeas(ideas(), column.find(value, allRows(ideas().first.length)), rows)
    return { ...column, find }
  }
  if (!('groups' in column)) return column
  const share = column.type === 'choices' || column.type === 'text' ? listsIn : choiceIn
  const groups = (own: Groups) => (own.size === 0 ? own : share(ideas())(own))
  return { ...column, groups: () => groups(column.groups()) }
}
