import Papa from 'papaparse'
import { guardText } from './formulaGuard.ts'
import { cellIn, type SheetLayout, type SheetRow } from './sheetColumns.ts'

/** Without the byte-order mark, Excel reads UTF-8 as the computer's code page. */
export const csvStart = ({ columns }: SheetLayout) =>
  `\ufeff${Papa.unparse([columns.map(({ heading }) => guardText(heading))])}\r\n`

export function csvLines({ columns }: SheetLayout, rows: SheetRow[]): string {
  const cells = rows.map((row) =>
    columns.map(({ heading, type }) =>
      type === 'text' ? guardText(cellIn(row, heading)) : cellIn(row, heading),
    ),
  )
  return rows.length > 0 ? `${Papa.unparse(cells)}\r\n` : ''
}
