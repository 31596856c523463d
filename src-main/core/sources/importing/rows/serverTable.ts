// MT4's server keeps every order in one table, with a number for its type and its volume in hundredths of a lot.
import Big from 'big.js'
import { toDecimal } from '#shared/platform/money/decimal.ts'
import { type Notation, ifReadable } from '../cells/notation.ts'
import type { SkippedRows } from '../cells/skippedRows.ts'
import type { ReadingChoices } from '../reading/statement.ts'
import { sampleColumns } from '../tables/columnKinds.ts'
import { columnFinder, type Block } from '../tables/format.ts'
import { layoutOf, type Layout } from '../tables/layout.ts'
import type { Line } from '../tables/line.ts'
import { RowReader } from '../tables/rowReader.ts'
import { tracer } from './traces.ts'

/** Numbers 2 to 5 are pending orders. One that is filled becomes a 0 or a 1. */
const TYPES = ['buy', 'sell', '', '', '', '', 'balance', 'credit']

/** The column of MT4's order types, or -1. Under a plain "Type", the results must bear the numbers out. */
export function orderTypeColumn(block: Block, { at, columns }: Layout): number {
  const column = columnFinder(block.headings)('cmd', 'type', 'ordertype')
  const codes = columns[column]
  if (at.side >= 0 || at.closeTime < 0 || !codes?.texts.every((text) => /^[0-7]?$/.test(text))) return -1
  if (block.headings[column]?.key === 'cmd') return column
  const number = (index: number, row: number) => columns[index]?.numbers[row] ?? NaN
  const signs = codes.numbers
    .map((code, row) => {
      const move = (number(at.closePrice, row) - number(at.openPrice, row)) * ([1, -1][code] ?? NaN)
      return Math.sign(move * number(at.profit, row))
    })
    .filter(Boolean)
  return signs.length > 0 && signs.every((sign) => sign > 0) ? column : -1
}

export function readServerTable(
  block: Block,
  guess: Layout,
  { notation, choices, skipped }: { notation: Notation; choices: ReadingChoices; skipped: SkippedRows },
): { layout: Layout; lines: Line[] } {
  const column = orderTypeColumn(block, guess)
  const size = guess.at.lots
  const inHundredths =
    block.headings[column]?.key === 'cmd' &&
    block.headings[size]?.key === 'volume' &&
    block.rows.every(({ cells }) => /^\d*$/.test(cells[size] ?? ''))
  const rows = block.rows.map((row) => {
    const cells = row.cells.map((cell, index) => {
      if (index === size && inHundredths && cell) return toDecimal(new Big(cell).div(100))
      return index === column && cell ? (TYPES[Number(cell)] ?? cell) : cell
    })
    return { ...row, cells }
  })
  const layout = layoutOf(guess.roles.with(column, 'side'), sampleColumns(rows, block.headings.length))
  const reader = new RowReader({ ...block, rows }, layout, notation, undefined, choices)
  const trace = tracer(block, layout, notation)
  const lines = rows.flatMap((row, index): Line[] => {
    const isPending = /^[2-5]$/.test(block.rows[index]?.cells[column] ?? '')
    const line = isPending
      ? { row: row.number, account: row.cells[layout.at.account] || undefined }
      : skipped.attempt(row, () => reader.read(row))
    const opened = ifReadable(() => notation.time(row, row.cells[layout.at.openTime]))
    return line
      ? [{ ...line, trace: trace(row, opened), partOf: 'trade' in line ? line.trade : undefined }]
      : []
  })
  return { layout, lines }
}
