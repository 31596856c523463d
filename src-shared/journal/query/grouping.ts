import { PipbookError } from '../../platform/errors/errors.ts'
import { allRows, among, maskOf, type Rows } from '../columns/rows.ts'
import { splitByKind } from '../columns/tradeColumns.ts'
import { inBands } from './bands.ts'
import { columnOf, type Column, type Groups, type Source } from './source.ts'

/** A text is no list, and a time has a period instead. */
export function canGroup(column: Column): boolean {
  return (
    !('find' in column) &&
    column.type !== 'time' &&
    (column.type !== 'text' || column.section === 'Your fields')
  )
}

/** All trades, by their values of a field, or by bands of a number. */
export function groupsOf(source: Source, field: string): Groups {
  const column = columnOf(source, field)
  if ('find' in column || !canGroup(column)) {
    const others = Object.entries(source.fields).flatMap(([id, one]) =>
      one.section && canGroup(one) ? id : [],
    )
    throw new PipbookError(
      'invalid-input',
      `Trades cannot be grouped by "${field}". They can by: ${others.join(', ')}.`,
    )
  }
  if ('groups' in column) return column.groups()
  if ('numbers' in column) return inBands(column, column.numbers())
  const rows = allRows(source.columns.trades.at.length)
  return splitByKind(source.columns, rows, (kind) => column.ofKind(kind)?.toString() ?? null)
}

/** Every combination of values that any of the rows have. Those with no value of a field are under null. */
export function splitBy(source: Source, rows: Rows, by: string[]) {
  const count = source.columns.trades.at.length
  let cells: { group: (string | null)[]; rows: Rows }[] = [{ group: [], rows }]
  for (const field of by) {
    const groups = groupsOf(source, field)
    const isEmpty = new Uint8Array(count).fill(1)
    for (const own of groups.values()) for (const row of own) isEmpty[row] = 0
    const empty = among(rows, isEmpty)
    cells = cells.flatMap((cell) => {
      const mask = maskOf(cell.rows, count)
      return [...groups, [null, empty] as const]
        .map(([value, own]) => ({ group: [...cell.group, value], rows: among(own, mask) }))
        .filter((one) => one.rows.length > 0)
    })
  }
  return cells
}
