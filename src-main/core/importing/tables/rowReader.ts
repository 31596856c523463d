import type { Role } from '../../../../src-shared/importing/roles.ts'
import { contractOf } from '../../../../src-shared/instruments/symbols.ts'
import { CURRENCY_PATTERN } from '../../../../src-shared/money/currency.ts'
import { negate, subtract, sum, unlessZero, type Decimal } from '../../../../src-shared/money/decimal.ts'
import type { Time } from '../../../../src-shared/time/brokerClock.ts'
import type { Closing, Side } from '../../../../src-shared/trades/facts.ts'
import { closingCosts } from '../../../../src-shared/trades/figures.ts'
import { grossProfit } from '../../../../src-shared/trades/manual.ts'
import { BadCell, type Notation } from '../cells/notation.ts'
import { looksLikeTime } from '../cells/times.ts'
import { cellAt, type Row } from '../files/row.ts'
import { ticketOf } from '../metatrader/shapes.ts'
import type { FileCashEntry, FileTrade, ReadingChoices } from '../statement.ts'
import { withoutUnit } from './columnKinds.ts'
import { columnFinder, type Block, type TableFormat } from './format.ts'
import { CURRENCY_SIGNS } from './headings.ts'
import type { Layout } from './layout.ts'
import { combineNotes, NOTE_ROLES, readNotes } from './rowNotes.ts'
import { cashTypeNamed, namesATotal, orderSideNamed, sideNamed } from './words.ts'

/** What one row says. A cancelled order says nothing. */
export interface Line {
  row: number
  account?: string
  currency?: string
  trade?: FileTrade
  cash?: FileCashEntry
  balance?: Decimal
  /** A row of totals: its net, or else its profit before costs. */
  total?: { amount: Decimal; gross: boolean }
  /** An open trade that shows a profit, which is not counted. */
  floating?: boolean
}

const BLANK = /^([-–—]|n\/?a|open|null|none)?$/i

/** Reads the rows of one block, whatever their format. */
export class RowReader {
  #layout: Layout
  #block: Block
  #notation: Notation
  #format: TableFormat | undefined
  #choices: ReadingChoices
  #headingCurrency: string | undefined
  /** Cost columns that never hold a minus, and so print what was paid. */
  #unsigned: Set<number>
  #hasNotes: boolean
  #allOpen: boolean
  #utc: boolean

  constructor(
    block: Block,
    layout: Layout,
    notation: Notation,
    format: TableFormat | undefined,
    choices: ReadingChoices,
  ) {
    const { headings, rows, title } = block
    const { at, all, roles } = layout
    this.#block = block
    this.#layout = layout
    this.#notation = notation
    this.#format = format
    this.#choices = choices
    const money = [at.net, at.profit, at.balance, at.commission].map((column) => headings[column])
    // Myfxbook names the currency only in headings such as Max(EUR). A price's currency is not the account's.
    const others = format ? headings.filter((_, column) => roles[column] === 'ignore') : []
    this.#headingCurrency = [...money, ...others].find((heading) => heading?.currency)?.currency
    const costs = !format || format.unsignedCosts ? [...all('commission'), ...all('fee')] : []
    this.#unsigned = new Set(
      costs.filter(
        (column) =>
          !rows.some(
            ({ cells }) =>
              /[-−(].*[1-9]|\d-$/.test(cells[column] ?? '') &&
              notation.tryNumber({ cells, number: 0 }, column)?.startsWith('-'),
          ),
      ),
    )
    this.#hasNotes = NOTE_ROLES.some((role) => at[role] >= 0) || format?.notes !== undefined
    this.#allOpen = /^open (trades|positions|orders)/i.test(title ?? '')
    this.#utc =
      format?.times === 'utc' ||
      [at.openTime, at.closeTime].some((column) => /(utc|gmt)$/.test(headings[column]?.key ?? ''))
  }

  read(row: Row): Line {
    const { at } = this.#layout
    const { cells } = row
    if (row.cut) throw new BadCell('the file ends in the middle of it')
    if (cells.length > this.#block.headings.length && at.symbol >= 0 && this.#block.headings.length > 2) {
      throw new BadCell('it has more cells than there are headings, so its columns may have slipped')
    }
    const type = cellAt(cells, at.side) ?? ''
    const side = sideNamed(type)
    if (
      !side &&
      !looksLikeTime(cellAt(cells, at.openTime) || cellAt(cells, at.closeTime)) &&
      cells.some(namesATotal)
    )
      return this.#total(row)

    const line: Line = {
      row: row.number,
      account: cellAt(cells, at.account)?.slice(0, 80) || undefined,
      currency: this.#currency(row),
      balance: this.#notation.tryNumber(row, at.balance),
    }
    const cashType = side
      ? undefined
      : (cashTypeNamed(type) ?? (type === '' ? cashTypeNamed(cellAt(cells, at.symbol) ?? '') : undefined))
    if (cashType) line.cash = this.#cash(row, cashType)
    else if (side || type === '') this.#trade(row, side, line)
    else if (!orderSideNamed(type)) throw new BadCell(`"${type.slice(0, 40)}" is neither a buy nor a sell`)
    else if (
      Number(this.#notation.tryNumber(row, at.net) ?? this.#notation.tryNumber(row, at.profit) ?? 0) !== 0
    )
      this.#trade(row, orderSideNamed(type), line)
    return line
  }

  #total(row: Row): Line {
    const [net, profit] = [this.#amount(row, 'net'), this.#amount(row, 'profit')]
    const amount = net ?? profit
    return { row: row.number, total: amount === undefined ? undefined : { amount, gross: net === undefined } }
  }

  #currency({ cells }: Row): string | undefined {
    const { at } = this.#layout
    const stated = cellAt(cells, at.currency)?.toUpperCase()
    if (stated && CURRENCY_PATTERN.test(stated)) return stated
    if (this.#headingCurrency) return this.#headingCurrency
    const [sign] = /[€£]|[A-Z]{3}/.exec(cellAt(cells, at.net) || cellAt(cells, at.profit) || '') ?? []
    return sign && (CURRENCY_SIGNS[sign] ?? sign)
  }

  #amount(row: Row, role: Role): Decimal | undefined {
    const column = this.#layout.at[role]
    return column < 0 || BLANK.test(row.cells[column] ?? '') ? undefined : this.#notation.number(row, column)
  }

  #cost(row: Row, role: Role): Decimal | undefined {
    let total: Decimal | undefined
    for (const column of this.#layout.all(role)) {
      const written = this.#notation.optionalNumber(row, column)
      const cost = written && this.#unsigned.has(column) ? negate(written) : written
      total = total === undefined ? cost : unlessZero(sum([total, cost]))
    }
    return total
  }

  #time(row: Row, dateColumn: number, clockColumn: number): Time | undefined {
    const [date = '', clock = ''] = [cellAt(row.cells, dateColumn), cellAt(row.cells, clockColumn)]
    if (BLANK.test(date)) return undefined
    const time = this.#notation.time(
      row,
      BLANK.test(clock) ? date : `${this.#notation.time(row, date).slice(0, 10)} ${clock}`,
    )
    return this.#utc && !time.endsWith('Z') ? `${time}Z` : time
  }

  /** One date column stands for both ends, and one beside two times of day for both of those. */
  #times(row: Row): { opened: Time; closed: Time | undefined } {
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
      if (closed && closed < opened)
        closed =
          new Date(Date.parse(`${closed.slice(0, 19)}Z`) + 86_400_000).toISOString().slice(0, 19) +
          closed.slice(19)
    }
    opened ??= closed
    if (!opened) throw new BadCell('its date is missing')
    if (closed && closed.length !== opened.length)
      return { opened: `${opened.slice(0, 19)}Z`, closed: `${closed.slice(0, 19)}Z` }
    return { opened, closed }
  }

  #ticket({ cells }: Row): string | undefined {
    const text = cellAt(cells, this.#layout.at.ticket)
    if (!text) return undefined
    return /^[\d\s.,']+(e\+?\d+)?$/i.test(text) ? ticketOf(text) : text.slice(0, 64)
  }

  #cash(row: Row, word: string): FileCashEntry {
    const written = this.#amount(row, 'net') ?? this.#amount(row, 'profit')
    if (written === undefined) throw new BadCell('its amount is missing')
    const amount = word.startsWith('withdraw') ? negate(written.replace('-', '')) : written
    const type = word === 'credit' || word === 'dividend' ? word : 'balance'
    const comment = cellAt(row.cells, this.#layout.at.comment) || undefined
    return { ticket: this.#ticket(row), time: this.#times(row).opened, type, amount, comment }
  }

  #size(row: Row): Decimal {
    const column = this.#layout.at.lots
    const text = cellAt(row.cells, column)
    if (!text) return '0'
    return this.#notation.number(
      /s$|t$/i.test(text) ? { ...row, cells: row.cells.with(column, withoutUnit(text)) } : row,
      column,
    )
  }

  /** For a table with prices and no result. A quantity is in units, and any other size in lots. */
  #workedProfit(
    { symbol, side, openPrice, lots }: FileTrade,
    price: Decimal | undefined,
    currency: string,
  ): Decimal {
    const inUnits = /quantity|qty|^units$|shares/.test(this.#block.headings[this.#layout.at.lots]?.key ?? '')
    const shipped = contractOf(symbol, {})
    const contract = inUnits ? { size: '1', currency: shipped?.currency ?? currency } : shipped
    const profit =
      side &&
      openPrice &&
      price &&
      lots !== '0' &&
      grossProfit({ symbol, side, openPrice, contract }, { price, lots }, currency)
    if (profit) return profit
    throw new BadCell(
      `it has no profit, and that of ${symbol} cannot be worked out in ${currency} from its prices`,
    )
  }

  #trade(row: Row, named: Side | undefined, line: Line): void {
    const { at } = this.#layout
    const notation = this.#notation
    const symbol =
      at.symbol < 0 ? this.#choices.symbol : cellAt(row.cells, at.symbol)?.normalize('NFKC').slice(0, 64)
    if (!symbol) throw new BadCell('its symbol is missing')
    const { opened, closed } = this.#times(row)
    const size = this.#size(row)
    const trade: FileTrade = {
      ticket: this.#ticket(row),
      symbol,
      side: named ?? (size.startsWith('-') ? 'SHORT' : undefined),
      lots: size.replace('-', ''),
      openTime: opened,
      openPrice: notation.optionalNumber(row, at.openPrice),
      // A stop is sometimes a word such as "none", and no figure depends on these two.
      lastStop: unlessZero(notation.tryNumber(row, at.stop)),
      target: unlessZero(notation.tryNumber(row, at.target)),
      closings: [],
      comment: cellAt(row.cells, at.comment) || undefined,
    }
    const [net, profit, price] = [
      this.#amount(row, 'net'),
      this.#amount(row, 'profit'),
      notation.optionalNumber(row, at.closePrice),
    ]
    const hasResult = (net ?? profit) !== undefined
    const statedOpen =
      this.#allOpen || /^(open|opened|active|running|pending)$/i.test(cellAt(row.cells, at.status) ?? '')
    if (statedOpen || !closed || (at.closeTime < 0 && !hasResult && price === undefined)) {
      line.floating = !statedOpen && Number(net ?? profit ?? 0) !== 0
    } else {
      const [commission, swap, fee] = [
        this.#cost(row, 'commission'),
        this.#cost(row, 'swap'),
        this.#cost(row, 'fee'),
      ]
      const closing: Closing = { time: closed, lots: trade.lots, price, profit, commission, swap, fee, net }
      if (net !== undefined) closing.profit ??= subtract(net, closingCosts(closing))
      else if (at.profit < 0 && at.net < 0)
        closing.profit = this.#workedProfit(trade, price, line.currency ?? this.#choices.currency ?? 'USD')
      // Signal exports leave a zero blank, but in a trader's own sheet a blank is something forgotten.
      else if (!hasResult && this.#format) closing.profit = '0'
      else if (!hasResult) throw new BadCell('it is closed but has no profit')
      trade.closings.push(closing)
      const gained = (Number(price) - Number(trade.openPrice)) * Number(closing.profit)
      if (!trade.side && gained) trade.side = gained > 0 ? 'LONG' : 'SHORT'
    }

    const context = this.#format && {
      row,
      notation,
      headings: this.#block.headings,
      column: columnFinder(this.#block.headings),
    }
    if (context) this.#format?.amend?.(trade, context)
    if (this.#hasNotes)
      trade.notes = combineNotes(
        readNotes(row, this.#layout, notation),
        context && this.#format?.notes?.(context),
      )
    line.trade = trade
  }
}
