import type { ImportChoices } from '#shared/sources/importing/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Decimal } from '#shared/platform/money/decimal.ts'
import { decimalMarkOf, readNumber, type DecimalMark } from '#shared/platform/money/notation.ts'
import type { Time } from '#shared/platform/time/brokerClock.ts'
import { cellAt, type Row } from '../reading/row.ts'
import { NeedsAnswer } from '../reading/refusals.ts'
import { dateOrderOf, readTime, serialTime, type DateOrder } from './times.ts'

/** A cell that a row cannot do without is missing or unreadable. */
export class BadCell extends Error {}

/** Undefined where the cell cannot be read. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof BadCell) return undefined
    throw error
  }
}

type Hints = Pick<ImportChoices, 'dateOrder' | 'decimalMark'> & { usualDateOrder?: DateOrder }
type Proofs = Record<DecimalMark, { decimal: number; grouping: number }>

const OTHER = { '.': ',', ',': '.' } as const
const THREE_DIGITS_LAST = /[.,]\d{3}(?!\d)/

const markProvedBy = (text: string) => (/[.,]/.test(text) ? decimalMarkOf(text) : undefined)

function gatherProofs(rows: readonly Row[]): Proofs {
  const proofs = { '.': { decimal: 0, grouping: 0 }, ',': { decimal: 0, grouping: 0 } }
  for (const { cells } of rows) {
    for (const cell of cells) {
      const mark = markProvedBy(cell)
      if (mark === undefined || mark === 'either') continue
      if (cell.includes(OTHER[mark])) proofs[OTHER[mark]].grouping += 1
      proofs[mark].decimal += 1
    }
  }
  return proofs
}

/** How one file writes numbers and dates, decided over the whole of it and only when a cell is in doubt. */
export class Notation {
  #rows: readonly Row[]
  #hints: Hints
  #proofs: Proofs | undefined
  /** By mark, then by column. */
  #proven: Record<DecimalMark, boolean[]> = { '.': [], ',': [] }
  #order: DateOrder | undefined

  constructor(rows: readonly Row[], hints: Hints) {
    this.#rows = rows
    this.#hints = hints
  }

  /** Undefined for text that is not a number. */
  tryNumber(row: Row, column: number, isMoney = false): Decimal | undefined {
    const text = cellAt(row.cells, column)
    if (!text) return undefined
    const inDoubt = THREE_DIGITS_LAST.test(text) && markProvedBy(text) === 'either'
    return readNumber(text, inDoubt ? this.#markFor(text, row, column, isMoney) : '.')
  }

  /** As `number`, but 1.250 is not taken for granted: prices have three decimals, and money seldom does. */
  amount(row: Row, column: number): Decimal {
    return this.number(row, column, true)
  }

  number(row: Row, column: number, isMoney = false): Decimal {
    const value = this.tryNumber(row, column, isMoney)
    if (value === undefined) throw new BadCell(describe(row.cells[column], 'a number'))
    return value
  }

  /** For a stop, a target or a cost, where blank and zero both mean none. */
  optionalNumber(row: Row, column: number): Decimal | undefined {
    const text = cellAt(row.cells, column)
    if (!text || (text.length <= 3 && /^([-–—]|n\/a)$/i.test(text))) return undefined
    const value = this.number(row, column)
    return value === '0' ? undefined : value
  }

  time(row: Row, text: string | undefined): Time {
    const time =
      text && (readTime(text, () => (this.#order ??= this.#dateOrder(text, row))) ?? serialTime(text))
    if (!time) throw new BadCell(describe(text, 'a date'))
    return time
  }

  /** Whether a column has a number that can only be read with this decimal mark. */
  #proves(mark: DecimalMark, column: number): boolean {
    return (this.#proven[mark][column] ??= this.#rows.some(
      ({ cells }) => markProvedBy(cells[column] ?? '') === mark,
    ))
  }

  #markFor(text: string, row: Row, column: number, isMoney: boolean): DecimalMark {
    const used = text.includes(',') ? ',' : '.'
    if (this.#proves(used, column)) return used
    this.#proofs ??= gatherProofs(this.#rows)
    const [own, other] = [this.#proofs[used], this.#proofs[OTHER[used]]]
    if (own.grouping > 0) return OTHER[used]
    // A spreadsheet leaves text cells as they were, so one file can hold both marks. A stray is no proof.
    if (own.decimal > other.decimal / 20) return used
    if (other.decimal > 0) return OTHER[used]
    if (this.#hints.decimalMark) return this.#hints.decimalMark
    if (used === '.' && !isMoney) return used
    throw new NeedsAnswer({
      choice: 'decimalMark',
      text: `Row ${row.number} has the number ${text}, and nothing in the file shows whether its ${used === '.' ? 'dot' : 'comma'} marks decimals or thousands.`,
    })
  }

  #dateOrder(text: string, row: Row): DateOrder {
    const votes = { dmy: 0, mdy: 0, dots: 0 }
    for (const { cells } of this.#rows) {
      for (const cell of cells) {
        const vote = dateOrderOf(cell)
        if (vote) votes[vote] += 1
      }
    }
    const { dateOrder: given, usualDateOrder } = this.#hints
    const proven = votes.dmy > 0 === votes.mdy > 0 ? undefined : votes.dmy > 0 ? 'dmy' : 'mdy'
    if (proven && given && proven !== given) {
      throw new PipbookError(
        'unreadable-file',
        `This file has dates that can only be read ${proven === 'dmy' ? 'day' : 'month'} first, which is not the order that was given. Mend them, or leave the order out.`,
      )
    }
    const order =
      proven ??
      given ??
      (votes.dots > 0 && votes.mdy === 0 ? 'dmy' : votes.dmy > 0 ? undefined : usualDateOrder)
    if (order) return order
    const cause =
      votes.dmy > 0 ? 'the file has dates of both kinds' : 'nothing in the file shows which comes first'
    throw new NeedsAnswer({
      choice: 'dateOrder',
      text: `Row ${row.number} has the date ${text}. Its first number could be the day or the month, and ${cause}.`,
    })
  }
}

function describe(text: string | undefined, wanted: string): string {
  return text ? `"${text.slice(0, 40)}" is not ${wanted}` : `${wanted} is missing`
}
