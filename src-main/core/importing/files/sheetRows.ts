import { dayNumberTime } from '../cells/times.ts'
import { checkRowCount } from '../limits.ts'
import type { OnProgress } from './bytes.ts'
import { setCell, trimEnd, type Row } from './row.ts'
import { openWorkbook, unescapeText, type Workbook } from './workbook.ts'

const MOST_COLUMNS = 1000
const LAST_SERIAL_DAY = 2_950_000

/** `C7` is column 2. */
function columnOf(reference: string): number {
  let column = 0
  for (const letter of reference) {
    if (letter < 'A') break
    column = column * 26 + letter.charCodeAt(0) - 64
  }
  return column - 1
}

function dateText(serial: number, epoch: number): string {
  const time = dayNumberTime(serial, epoch)
  if (serial < 1) return time.slice(11)
  return Number.isInteger(serial) ? time.slice(0, 10) : time.replace('T', ' ')
}

function cellText(
  value: string,
  { t: type = 'n', s: style }: Record<string, string>,
  workbook: Workbook,
): string {
  if (value === '') return ''
  if (type === 's') return workbook.sharedStrings[Number(value)] ?? ''
  if (type !== 'n') return unescapeText(value)
  const serial = Number(value)
  const shown = workbook.styles[Number(style ?? 0)]
  if (shown?.isDate && serial >= 0 && serial < LAST_SERIAL_DAY) return dateText(serial, workbook.epoch)
  // A number cell always has a decimal dot. A fourth decimal keeps 1.234 from ever passing for thousands.
  const text = /\.\d{3}$/.test(value) ? `${value}0` : value
  if (shown?.unit === '%') return `${Number((serial * 100).toPrecision(12))}%`
  return shown?.unit ? `${text} ${shown.unit}` : text
}

function sheetRows(workbook: Workbook, onProgress: OnProgress): Row[][] {
  let count = 0
  return workbook.sheets.map(({ part }, index) => {
    const rows: Row[] = []
    let row: Row = { cells: [], number: 0 }
    let cell: Record<string, string> = {}
    let value = ''
    let inValue = false
    workbook.readXml(
      part,
      {
        open(name, attributes) {
          inValue = name === 'v' || name === 't'
          if (name === 'c') [cell, value] = [attributes, '']
          if (name === 'row') row = { cells: [], number: Number(attributes.r) || row.number + 1 }
        },
        text(piece) {
          if (inValue) value += piece
        },
        close(name) {
          inValue = false
          if (name === 'c') {
            const column = cell.r ? columnOf(cell.r) : row.cells.length
            if (column < 0 || column >= MOST_COLUMNS) return
            while (row.cells.length < column) row.cells.push('')
            setCell(row, column, cellText(value, cell, workbook))
          } else if (name === 'row' && trimEnd(row.cells).length > 0) {
            checkRowCount(++count)
            rows.push(row)
          }
        },
      },
      (fraction) => onProgress((index + fraction) / workbook.sheets.length),
    )
    return rows
  })
}

/** The rows of every sheet, as one list for each. */
export function workbookRows(zip: Uint8Array, onProgress: OnProgress): Row[][] {
  const workbook = openWorkbook(zip)
  const sheets = sheetRows(workbook, onProgress)
  if (sheets.filter((rows) => rows.length > 0).length > 1)
    for (const [index, rows] of sheets.entries()) for (const row of rows) row.sheet = workbook.sheets[index]
  return sheets
}
