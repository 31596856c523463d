import { COSTS, type Role } from '#shared/sources/importing/roles.ts'
import { CURRENCY_PATTERN } from '#shared/platform/money/currency.ts'
import { negate, sum, unlessZero, type Decimal } from '#shared/platform/money/decimal.ts'
import type { Time } from '#shared/platform/time/brokerClock.ts'
import { addDays } from '#shared/platform/time/days.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { BadCell, type Notation } from '../cells/notation.ts'
import { cellAt, type Row } from '../reading/row.ts'
import { ticketOf } from '../metatrader/shapes.ts'
import { CLOSED_OF, withoutUnit } from './columnKinds.ts'
import { areAlike, markOf } from './currencies.ts'
import type { Block, TableFormat } from './format.ts'
import type { Layout } from './layout.ts'
import { saysStatus } from './words.ts'

const NEGATIVE = /[-−–‒(].*\d|\d.*[-−–‒]/
const BLANK = /^([-–—]|n\/?a|open|null|none)$/i

function isBlank(text: string): boolean {
  return text === '' || (text.length <= 4 && BLANK.test(text))
}

/** Reads a row's values by their role, with all that the headings and the whole column say about them. */
export class RowValues {
  #layout: Layout
  #block: Block
  #notation: Notation
  #headingCurrency: string | undefined
  /** Beside `Profit (GBP)`, a Currency column is that of the instrument. */
  #currencyColumn: number
  /** A `$` on every amount under `Profit (GBP)` is only the spreadsheet's usual format. */
  #marksAreHabit: boolean
  /** Cost columns that are mostly positive, and so print what was paid. A minus there is a rebate. */
  #unsigned: Set<number>
  #unsignedResults: boolean
  #utc: boolean
  /** A file has few symbols, so each is tidied once and its one copy is shared. */
  #symbols = new Map<string, string>()

  constructor(block: Block, layout: Layout, notation: Notation, format: TableFormat | undefined) {
    const { headings, rows } = block
    const { at, all, roles } = layout
    this.#block = block
    this.#layout = layout
    this.#notation = notation
    const money = [at.net, at.profit, at.balance].map((column) => headings[column])
    // Myfxbook names the currency only in headings such as Max(EUR). A price's currency is not the account's.
    const others = format ? headings.filter((_, column) => roles[column] === 'ignore') : []
    const dollar = money.some((heading) => heading?.text.includes('$')) ? '$' : undefined
    this.#headingCurrency = [...money, ...others].find((heading) => heading?.currency)?.currency ?? dollar
    this.#currencyColumn = (money[0] ?? money[1])?.currency ? -1 : at.currency
    const results =
      layout.columns[at.net < 0 ? at.profit : at.net]?.texts.filter((text) => /[1-9]/.test(text)) ?? []
    this.#marksAreHabit =
      (money[0] ?? money[1])?.currency !== undefined &&
      results.length > 0 &&
      results.every((text) => markOf(text) === '$')
    const signsOf = (column: number) =>
      (layout.columns[column]?.numbers ?? []).reduce((sum, value) => sum + (Math.sign(value) || 0), 0)
    const paidSwaps = all('swap').filter((column) => /fee|charge|cost|paid/.test(headings[column]?.key ?? ''))
    const costs = !format || format.unsignedCosts ? [...all('commission'), ...all('fee'), ...paidSwaps] : []
    // The sample settles it, unless it has no cost at all. Then the first one in the file does.
    const firstSign = (column: number) =>
      Math.sign(
        Number(
          notation.tryNumber(
            rows.find((row) => /[1-9]/.test(row.cells[column] ?? '')) ?? { cells: [], number: 0 },
            column,
          ),
        ),
      )
    this.#unsigned = new Set(costs.filter((column) => (signsOf(column) || firstSign(column)) > 0))
    // A total, a withdrawal or a break-even has its minus even where no loss does.
    const isSigned = (row: Row) =>
      [at.net, at.profit].some((column) => NEGATIVE.test(cellAt(row.cells, column)?.slice(0, 48) ?? '')) &&
      (['win', 'loss', 'stopped'] as const).some((status) => this.status(row, status))
    this.#unsignedResults = !format && at.status >= 0 && !rows.some(isSigned)
    this.#utc =
      format?.times === 'utc' ||
      [at.openTime, at.closeTime].some((column) => /(utc|gmt)$/.test(headings[column]?.key ?? ''))
  }

  /** A code, or a sign that stands for several. */
  currency({ cells }: Row): string | undefined {
    const { at, all } = this.#layout
    const stated = cellAt(cells, this.#currencyColumn)?.toUpperCase()
    if (stated && CURRENCY_PATTERN.test(stated)) return stated
    const mark = this.#marksAreHabit ? undefined : markOf(cellAt(cells, at.net) || cellAt(cells, at.profit))
    if (!mark) return this.#headingCurrency
    const costs = COSTS.flatMap(all).map((column) => markOf(cells[column]))
    const other = costs.find((one) => one !== undefined && !areAlike(mark, one))
    if (other) throw new BadCell(`its result is in ${mark} and its costs in ${other}`)
    const named = this.#headingCurrency
    return named && named !== '$' && areAlike(mark, named) ? named : mark
  }

  /** The word by which one of the row's status columns says so. */
  status({ cells }: Row, status: Parameters<typeof saysStatus>[0]): string | undefined {
    if (this.#layout.at.status < 0) return undefined
    return this.#layout
      .all('status')
      .map((column) => cells[column] ?? '')
      .find((text) => saysStatus(status, text))
  }

  amount(row: Row, role: Role): Decimal | undefined {
    const column = this.#layout.at[role]
    return column < 0 || isBlank(row.cells[column] ?? '') ? undefined : this.#notation.amount(row, column)
  }

  /** Some sheets write every amount without a sign, and say "Loss" beside it. */
  result(row: Row, role: Role): Decimal | undefined {
    const amount = this.amount(row, role)
    return amount && this.#unsignedResults && this.status(row, 'loss') ? negate(amount) : amount
  }

  /** Whether a gain stands beside a word that says otherwise. A stop says so only where no loss has a minus. */
  isGainOnLoss(row: Row, net: Decimal | undefined): boolean {
    return Number(net) > 0 && Boolean(this.status(row, this.#unsignedResults ? 'stopped' : 'loss'))
  }

  /** Some sheets have a Loss column beside Profit, and fill one of the two. It is read as a cost. */
  hasLoss(row: Row): boolean {
    return this.#layout
      .all('fee')
      .some(
        (column) => this.#block.headings[column]?.key.startsWith('loss') && !isBlank(row.cells[column] ?? ''),
      )
  }

  cost(row: Row, role: Role): Decimal | undefined {
    let total: Decimal | undefined
    for (const column of this.#layout.all(role)) {
      const written = this.#notation.optionalNumber(row, column)
      const cost = written && this.#unsigned.has(column) ? negate(written) : written
      total = total === undefined ? cost : unlessZero(sum([total, cost]))
    }
    return total
  }

  #time(row: Row, dateColumn: number, clockColumn: number): Time | undefined {
    const date = cellAt(row.cells, dateColumn) ?? ''
    const clock = cellAt(row.cells, clockColumn) ?? ''
    // MetaTrader gives a trade that is still open the closing time zero.
    if (isBlank(date) || /^(1970.01.01|0?1.0?1.1970|0$)/.test(date)) return undefined
    const time = this.#notation.time(
      row,
      isBlank(clock) ? date : `${this.#notation.time(row, date).slice(0, 10)} ${clock}`,
    )
    if (time.endsWith('Z')) return time
    const { headings } = this.#block
    const zone = headings[dateColumn]?.zone ?? (clockColumn < 0 ? undefined : headings[clockColumn]?.zone)
    return zone ? this.#notation.time(row, `${time} ${zone}`) : this.#utc ? `${time}Z` : time
  }

  /** One date column stands for both ends, and one beside two times of day for both of those. */
  times(row: Row): { opened: Time; closed: Time | undefined } {
    const { at } = this.#layout
    let opened = this.#time(
      row,
      at.openTime < 0 && at.openClock >= 0 ? at.closeTime : at.openTime,
      at.openClock,
    )
    let closed = at.closeTime >= 0 ? this.#time(row, at.closeTime, at.closeClock) : opened
    if (at.closeTime < 0 && opened && cellAt(row.cells, at.closeClock)) {
      closed = this.#time(row, at.openTime, at.closeClock)
      // An earlier time of day is past midnight.
      if (closed && closed < opened) closed = addDays(closed.slice(0, 10), 1) + closed.slice(10)
    }
    opened ??= closed
    if (!opened) throw new BadCell('its date is missing')
    if (closed && closed.length !== opened.length)
      return { opened: `${opened.slice(0, 19)}Z`, closed: `${closed.slice(0, 19)}Z` }
    return { opened, closed }
  }

  symbol({ cells }: Row): string {
    const text = cellAt(cells, this.#layout.at.symbol) ?? ''
    return cached(this.#symbols, text, () => text.normalize('NFKC').slice(0, 64))
  }

  ticket({ cells }: Row): string | undefined {
    const text = cellAt(cells, this.#layout.at.ticket)
    if (!text) return undefined
    // A spreadsheet has rounded its digits away, so the row is known by its facts.
    if (/^\d[.,]\d+e\+?\d+$|^\de\+\d+$/i.test(text)) return undefined
    return /^[\d\s.,']+(e\+?\d+)?$/i.test(text) ? ticketOf(text) : text.slice(0, 64)
  }

  size(row: Row): Decimal {
    const column = this.#layout.at.lots
    const text = cellAt(row.cells, column)
    // No amount depends on a size such as "n/a" or "half".
    if (!text || !/\d/.test(text)) return '0'
    const bare = /[st]$|\//i.test(text) ? withoutUnit(text.replace(CLOSED_OF, '')) : text
    return this.#notation.number(
      bare === text ? row : { ...row, cells: row.cells.with(column, bare) },
      column,
    )
  }

  /** Undefined unless the row closes less than its size. */
  closedSize(row: Row): Decimal | undefined {
    const column = this.#layout.at.lots
    const closed = CLOSED_OF.exec(cellAt(row.cells, column) ?? '')?.[1]
    return closed && this.#notation.number({ ...row, cells: row.cells.with(column, closed) }, column)
  }
}
