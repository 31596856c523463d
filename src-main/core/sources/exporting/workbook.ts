import { utils, write, type CellObject } from '@e965/xlsx'
import { DAY } from '#shared/platform/time/zones.ts'
import { TEXT_NOTES } from '#shared/journal/fields/fields.ts'
import { SHEET_EPOCH } from '../importing/cells/times.ts'
import { cellIn, type SheetLayout, type SheetRow } from './sheetColumns.ts'

function cell(type: SheetLayout['columns'][number]['type'], value: string): CellObject | undefined {
  if (!value) return undefined
  // A number field can hold text, where two computers defined it differently.
  if (type === 'number' && Number.isFinite(Number(value))) return { t: 'n', v: Number(value) }
  // The format `@` keeps text from becoming a formula when it is edited. Unescaped, `_x0041_` would be read as `A`.
  if (type !== 'time') return { t: 's', z: '@', v: value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') }
  return {
    t: 'n',
    z: 'yyyy-mm-dd hh:mm:ss',
    v: (Date.parse(`${value.replace(' ', 'T')}Z`) - SHEET_EPOCH) / DAY,
  }
}

/** A workbook of one sheet. */
export function workbookWriter({ columns, own }: SheetLayout, save: (bytes: Uint8Array) => void) {
  const sheet = utils.aoa_to_sheet([columns.map(({ heading }) => heading)], { dense: true })
  const texts = [...TEXT_NOTES, ...own.filter(({ type }) => type === 'text')].map(({ heading }) => heading)
  sheet['!cols'] = columns.map(({ heading, type }) => ({
    width: texts.includes(heading) ? 48 : type === 'time' || heading === 'Account' ? 21 : 13,
  }))
  return {
    add(rows: SheetRow[]) {
      const lines = rows.map((row) => columns.map(({ heading, type }) => cell(type, cellIn(row, heading))))
      utils.sheet_add_aoa(sheet, lines, { origin: -1 })
    },
    end: () =>
      save(write(utils.book_new(sheet, 'Trades'), { type: 'buffer', bookSST: true, compression: true })),
  }
}
