import { PipbookError } from '../../platform/errors/errors.ts'
import { allRows } from '../columns/rows.ts'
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
