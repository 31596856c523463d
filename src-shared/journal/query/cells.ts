// What a table shows of any field, for a few trades.
import { PipbookError } from '../../platform/errors/errors.ts'
import { maskOf } from '../columns/rows.ts'
import { kindAt } from '../columns/tradeColumns.ts'
import { groupLabel, inOrder } from './labels.ts'
import { columnOf, type Source } from './source.ts'

type Cell = number | string

function readerOf(source: Source, rows: number[], id: string): (row: number) => Cell | undefined {
  const column = columnOf(source, id)
  if ('find' in column) throw new PipbookError('invalid-input', `The field "${id}" cannot be a column.`)
  if ('numbers' in column) {
    const numbers = column.numbers()
    return (row) => (Number.isNaN(numbers[row]) ? undefined : numbers[row])
  }
  if ('ofKind' in column) {
    return (row) => {
      const kind = kindAt(source.columns, row)
      const value = kind ? column.ofKind(kind) : null
      return value === null ? undefined : groupLabel(column, String(value))
    }
  }
  const isListed = maskOf(rows, source.columns.trades.at.length)
  const names = new Map<number, string[]>()
  for (const [name, own] of column.groups())
    for (const row of own) if (isListed[row]) names.set(row, [...(names.get(row) ?? []), name])
  return (row) =>
    inOrder(column, names.get(row) ?? [])
      .map((name) => groupLabel(column, name))
      .join(', ') || undefined
}

/** For each row, its values by field. A field that a trade has no value of is left out. */
export function cellsOf(source: Source, rows: number[], fields: string[]): Record<string, Cell>[] {
  const readers = fields.map((id) => ({ id, read: readerOf(source, rows, id) }))
  return rows.map((row) =>
    Object.fromEntries(
      readers.flatMap(({ id, read }) => {
        const value = read(row)
        return value === undefined ? [] : [[id, value]]
      }),
    ),
  )
}
