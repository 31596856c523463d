import { utils, type CellObject } from '@e965/xlsx'
import { cached } from '#shared/platform/caching/cached.ts'
import { dayNumberTime, SHEET_EPOCH } from '../cells/times.ts'
import { checkRowCount } from '../reading/limits.ts'
import { styleOf, type CellStyle } from './cellStyles.ts'
import { setCell, setLink, trimEnd, type Row } from '../reading/row.ts'
import { openWorkbook } from './workbook.ts'

const MOST_COLUMNS = 1000
const LAST_SERIAL_DAY = 2_950_000

function dateText(serial: number, epoch: number): string {
  const time = dayNumberTime(serial, epoch)
  if (serial < 1) return time.slice(11)
  return Number.isInteger(serial) ? time.slice(0, 10) : time.replace('T', ' ')
}

function numberText(value: number, { isDate, unit }: CellStyle, epoch: number): string {
  if (isDate && value >= 0 && value < LAST_SERIAL_DAY) return dateText(value, epoch)
  if (unit === '%') return `${Number((value * 100).toPrecision(12))}%`
  // A number cell always has a decimal dot. A fourth decimal keeps 1.234 from ever passing for thousands.
  const text = String(value).replace(/\.\d{3}$/, '$&0')
  return unit ? `${text} ${unit}` : text
}

/** The rows of every sheet, as one list for each. */
export function workbookRows(content: Uint8Array, isZip: boolean): Row[][] {
  const { SheetNames, Sheets, Workbook } = openWorkbook(content, isZip)
  const epoch = Workbook?.WBProps?.date1904 ? Date.UTC(1904, 0, 1) : SHEET_EPOCH
  const styles = new Map<CellObject['z'], CellStyle>()
  function textOf(cell: CellObject | undefined): string {
    if (cell?.v === undefined) return ''
    if (cell.t === 'e') return utils.format_cell(cell)
    if (typeof cell.v === 'string') return cell.v
    const style = cached(styles, cell.z, () => styleOf(String(cell.z ?? '').slice(0, 255)))
    return numberText(Number(cell.v), style, epoch)
  }

  let count = 0
  const sheets = SheetNames.map((name) => {
    const lines: CellObject[][] = Sheets[name]?.['!data'] ?? []
    // Empty lines are holes, which this passes over however many there are.
    return Object.entries(lines).flatMap(([index, line]) => {
      const row: Row = { cells: [], number: Number(index) + 1 }
      for (const [column, cell] of line.slice(0, MOST_COLUMNS).entries()) {
        setCell(row, column, textOf(cell))
        // A formula may be HYPERLINK or IMAGE.
        setLink(row, column, cell?.l?.Target ?? cell?.f)
      }
      if (trimEnd(row.cells).length === 0) return []
      checkRowCount(++count)
      return [row]
    })
  })
  if (sheets.filter((rows) => rows.length > 0).length > 1) {
    for (const [index, name] of SheetNames.entries()) {
      const sheet = { name: name.slice(0, 40), isHidden: Boolean(Workbook?.Sheets?.[index]?.Hidden) }
      for (const row of sheets[index] ?? []) row.sheet = sheet
    }
  }
  return sheets
}
