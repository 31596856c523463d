import { PipbookError } from '#shared/platform/errors/errors.ts'
import { isSound, type Bar } from '#shared/sources/prices/bar.ts'
import { tidy } from '#shared/sources/prices/course.ts'
import { decimalPlaces, type Decimal } from '#shared/platform/money/decimal.ts'
import { BadCell, Notation } from '../importing/cells/notation.ts'
import {
  bareColumns,
  countNumbers,
  headedColumns,
  headsTicks,
  isDate,
  PRICES,
  type Columns,
} from '../importing/files/barColumns.ts'
import type { Row } from '../importing/reading/row.ts'
import { NeedsAnswer } from '../importing/reading/refusals.ts'

const HOW_TO_EXPORT =
  'In MT5, choose View, Symbols, Bars, then M1, Request and Export Bars. In MT4, press F2, open 1 Minute and choose Export.'

export function notBars(cause: string): PipbookError {
  return new PipbookError('unreadable-file', `${cause} ${HOW_TO_EXPORT}`)
}

/** `1.08500` has five, though its value has three. Any past the eighth are a spreadsheet's noise. */
function writtenDigits(text = '', value: Decimal): number {
  const [, whole, fraction = ''] = /^(\d+)[.,](\d{1,8})$/.exec(text) ?? []
  return whole === value.split('.')[0] ? fraction.length : decimalPlaces(value)
}

/** Reads the rows of a bar export. Its first rows show its columns, how it writes numbers, and its point. */
export class BarRows {
  #columns: Columns
  #notation: Notation
  #point = 1
  #firstRow: number

  constructor(head: readonly Row[]) {
    const isBar = (row: Row) => bareColumns(row) !== undefined
    const first = head.find((row) => headsTicks(row) || (headedColumns(row) ?? isBar(row)))
    if (first && headsTicks(first)) throw notBars('This file has ticks, not bars.')
    const columns = first && (headedColumns(first) ?? bareColumns(first))
    if (!columns) throw notBars('This is not a file of price bars.')
    this.#columns = columns
    this.#firstRow = first.number
    this.#notation = new Notation(head, {})
    // A spreadsheet drops trailing zeros, but not every price has one.
    const digits = this.#each(head, (row) =>
      Math.max(
        ...PRICES.map((name) =>
          writtenDigits(row.cells[columns[name]], this.#notation.number(row, columns[name])),
        ),
      ),
    )
    this.#point = 10 ** -Math.max(0, ...digits)
  }

  read(rows: readonly Row[]): Bar[] {
    const { date, time, spread } = this.#columns
    return this.#each(rows, (row) => {
      const [open = 0, high = 0, low = 0, close = 0] = PRICES.map((name) =>
        Number(this.#notation.number(row, this.#columns[name])),
      )
      const clock = row.cells[time]?.replace(/^\d\d:\d\d$/, '$&:00')
      const bar = {
        time: this.#notation.time(row, clock ? `${row.cells[date]} ${clock}` : row.cells[date]),
        open,
        high,
        low,
        close,
        spread: row.cells[spread]
          ? tidy(Number(this.#notation.amount(row, spread)) * this.#point)
          : undefined,
      }
      if (time >= 0 && !clock) throw new BadCell('its time is missing')
      if (!isSound(bar)) throw new BadCell('its open, high, low and close contradict each other')
      if (bar.time.slice(17, 19) !== '00') throw new BadCell('its time is not a whole minute')
      return bar
    })
  }

  /** Titles, headings and totals have no date, and are passed over. A bar that cannot be read stops the import. */
  #each<T>(rows: readonly Row[], read: (row: Row) => T): T[] {
    const columns = this.#columns
    const { date, time } = columns
    return rows.flatMap((row) => {
      const { cells, number, cut } = row
      const hasPrices = countNumbers(PRICES.map((name) => cells[columns[name]])) >= 2
      const isBar = hasPrices
        ? countNumbers([cells[date], cells[time]]) > 0
        : cells.length > 2 && isDate(cells[date])
      if (number < this.#firstRow || cut || !isBar) return []
      try {
        return [read(row)]
      } catch (error) {
        if (error instanceof NeedsAnswer)
          throw notBars(`${error.message} Use the file as MetaTrader saved it.`)
        throw error instanceof BadCell ? notBars(`Row ${number} is not a bar: ${error.message}.`) : error
      }
    })
  }
}
