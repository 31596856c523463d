import { readGivenFacts } from '#shared/journal/fields/givenFacts.ts'
import { reasonNamed } from '#shared/journal/fields/exitReason.ts'
import { COSTS } from '#shared/sources/importing/roles.ts'
import { knownInstrument } from '#shared/journal/instruments/catalogue.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { negate, subtract, unlessZero, type Decimal } from '#shared/platform/money/decimal.ts'
import type { Closing, Side } from '#shared/journal/trades/facts.ts'
import { closingCosts, closingNet } from '#shared/journal/trades/figures.ts'
import { BadCell, type Notation, ifReadable } from '../cells/notation.ts'
import { NotATrade } from '../cells/skippedRows.ts'
import { looksLikeTime } from '../cells/times.ts'
import { cellAt, filledCells, type Row } from '../reading/row.ts'
import type { FileCashEntry, FileTrade, ReadingChoices } from '../reading/statement.ts'
import { costNamed } from './costRows.ts'
import { columnFinder, type Block, type TableFormat } from './format.ts'
import { sideThatGives, workedProfit } from './fromPrices.ts'
import type { Layout } from './layout.ts'
import type { Line } from './line.ts'
import { combineNotes, hasLink, NOTE_ROLES, readLinks, readNotes } from './rowNotes.ts'
import { RowValues } from './rowValues.ts'
import { readTotal } from './totals.ts'
import {
  cashTypeIn,
  cashTypeNamed,
  namesNoTrade,
  orderSideNamed,
  OUTCOMES,
  saysStatus,
  sideNamed,
} from './words.ts'

const TICKER = /^[#.]?[A-Z\d]{2}\S*$|^[A-Z]$/

/** Reads the rows of one block, whatever their format. */
export class RowReader {
  #layout: Layout
  #block: Block
  #notation: Notation
  #format: TableFormat | undefined
  #choices: ReadingChoices
  #values: RowValues
  #hasNotes: boolean
  #allOpen: boolean
  /** The symbols that stand beside a direction. */
  #traded: Set<string> | undefined

  constructor(
    block: Block,
    layout: Layout,
    notation: Notation,
    format: TableFormat | undefined,
    choices: ReadingChoices,
  ) {
    const { title } = block
    const { at } = layout
    this.#block = block
    this.#layout = layout
    this.#notation = notation
    this.#format = format
    this.#choices = choices
    this.#values = new RowValues(block, layout, notation, format)
    this.#hasNotes =
      NOTE_ROLES.some((role) => at[role] >= 0) ||
      format?.notes !== undefined ||
      (!format && block.rows.some(hasLink))
    this.#allOpen = /^open (trades|positions|orders)/i.test(title ?? '')
  }

  read(row: Row): Line {
    const { at } = this.#layout
    const { cells } = row
    if (row.cut) throw new BadCell('the file ends in the middle of it')
    // Cells beyond an empty one are a box of the trader's own, beside the table.
    if (cells[this.#block.headings.length] && at.symbol >= 0 && this.#block.headings.length > 2) {
      throw new BadCell('it has more cells than there are headings, so its columns may have slipped')
    }
    const type = cellAt(cells, at.side) ?? ''
    const side = sideNamed(type)
    const total = side ? undefined : readTotal(row, this.#layout, this.#values)
    if (total) return total

    const line: Line = {
      row: row.number,
      account: cellAt(cells, at.account)?.slice(0, 80) || undefined,
      currency: this.#values.currency(row),
      balance: this.#notation.tryNumber(row, at.balance),
      trade: undefined,
    }
    const cashType = side
      ? undefined
      : (cashTypeNamed(type) ??
        costNamed(type) ??
        (type === '' ? cashTypeIn(cellAt(cells, at.symbol) || (cells.find(cashTypeNamed) ?? '')) : undefined))
    if (cashType) line.cash = this.#cash(row, cashType)
    else if (side) this.#trade(row, side, line)
    else if (type === '') this.#tradeWithNoSide(row, line)
    else if (!orderSideNamed(type)) throw new BadCell(`"${type.slice(0, 40)}" is neither a buy nor a sell`)
    else if (this.#wasFilled(row)) this.#trade(row, orderSideNamed(type), line)
    else this.#unfilled(row, orderSideNamed(type), line)
    return line
  }

  /** What is left of a row that `read` refused: the broker's balance, where it has one and a date. */
  remains(row: Row): Line | undefined {
    const balance = this.#notation.tryNumber(row, this.#layout.at.balance)
    if (balance === undefined || row.cut || row.cells.length > this.#block.headings.length) return undefined
    return ifReadable(() => ({ row: row.number, balance, unreadAt: this.#values.times(row).closed }))
  }

  /** Histories list cancelled orders beside trades, with a closing time and the market's price, and no result. */
  #wasFilled(row: Row): boolean {
    const { at } = this.#layout
    const values = this.#values
    const amounts = [
      values.amount(row, 'net'),
      values.amount(row, 'profit'),
      ...COSTS.map((role) => values.cost(row, role)),
    ]
    if (amounts.some((amount) => Number(amount ?? 0) !== 0)) return true
    if (row.cells.some((cell) => saysStatus('untaken', cell))) return false
    if (this.#isDone(row) || values.status(row, 'filled')) return true
    return at.net < 0 && at.profit < 0 && this.#notation.optionalNumber(row, at.closePrice) !== undefined
  }

  #unfilled(row: Row, side: Side | undefined, line: Line): void {
    line.caution = 'unfilled'
    // A broker lists a filled order as a plain buy or sell. A trader may not.
    if (this.#format || row.cells.some((cell) => saysStatus('untaken', cell))) return
    const filled: Line = { ...line }
    // With no result it can be no closed trade.
    line.ifFilled = ifReadable(() => {
      this.#trade(row, side, filled)
      return filled.trade
    })
  }

  #isDone(row: Row): boolean {
    return OUTCOMES.some((status) => this.#values.status(row, status))
  }

  #cash(row: Row, word: string): FileCashEntry {
    const written = this.#values.amount(row, 'net') ?? this.#values.amount(row, 'profit')
    if (written === undefined) throw new BadCell('its amount is missing')
    const amount = word.startsWith('withdraw') ? negate(written.replace('-', '')) : written
    const type = ['credit', 'dividend', 'charge'].includes(word) || costNamed(word) ? word : 'balance'
    const remark = cellAt(row.cells, this.#layout.at.comment) || undefined
    // Loss limits know a withdrawal by its comment, as in MetaTrader.
    const isUnsaid = word.startsWith('withdraw') && !/withdraw/i.test(remark ?? '')
    const comment = isUnsaid ? ['Withdrawal', remark].filter(Boolean).join(': ') : remark
    return { ticket: this.#values.ticket(row), time: this.#values.times(row).opened, type, amount, comment }
  }

  /** Payouts, fees and the day's sum stand in the same list as trades, and have no direction. */
  #tradeWithNoSide(row: Row, line: Line): void {
    const { at, columns } = this.#layout
    const symbol = cellAt(row.cells, at.symbol) ?? ''
    this.#traded ??= new Set(
      columns[at.symbol]?.texts.filter((_, sampled) => sideNamed(columns[at.side]?.texts[sampled] ?? '')),
    )
    const isSymbol = TICKER.test(symbol) || this.#traded.has(symbol) || knownInstrument(instrumentOf(symbol))
    const isStranger = this.#traded.size > 0 && !isSymbol
    if (symbol && (isStranger || namesNoTrade(symbol)))
      throw new BadCell(`it has no direction, and "${symbol.slice(0, 40)}" does not look like a symbol`)
    this.#trade(row, undefined, line)
  }

  /** A row has its result without a price such as "market" or "?". */
  #price(row: Row, column: number): Decimal | undefined {
    return unlessZero(this.#notation.tryNumber(row, column))
  }

  /** Whether a row that could not be read may be a trade or a payment, and not a note beside the table. */
  holdsMoney({ cells }: Row): boolean {
    const { at } = this.#layout
    const filled = (...columns: number[]) => columns.some((column) => cellAt(cells, column))
    const hasResult = [at.net, at.profit].some((column) => /\d/.test(cellAt(cells, column) ?? ''))
    if (hasResult && filled(at.symbol, at.side, at.openTime, at.closeTime)) return true
    return (
      filledCells(cells).length > 2 &&
      (hasResult || cells.some((cell) => looksLikeTime(cell) || sideNamed(cell)))
    )
  }

  #trade(row: Row, named: Side | undefined, line: Line): void {
    const { at } = this.#layout
    const untaken = this.#values.status(row, 'untaken')
    if (untaken) throw new NotATrade(`its status is "${untaken}"`)
    const notation = this.#notation
    const symbol = at.symbol < 0 ? this.#choices.symbol : this.#values.symbol(row)
    if (!symbol) throw new BadCell('its symbol is missing')
    const { opened, closed } = this.#values.times(row)
    const size = this.#values.size(row)
    const trade: FileTrade = {
      ticket: this.#values.ticket(row),
      symbol,
      side: named ?? (size.startsWith('-') ? 'SHORT' : undefined),
      lots: size.replace('-', ''),
      openTime: opened,
      openPrice: this.#price(row, at.openPrice),
      closings: [],
      ...readGivenFacts(({ type, role }) =>
        type === 'decimal' ? this.#price(row, at[role]) : cellAt(row.cells, at[role]) || undefined,
      ),
    }
    const net = this.#values.result(row, 'net')
    const profit =
      this.#values.result(row, 'profit') ?? (net === undefined && this.#values.hasLoss(row) ? '0' : undefined)
    const price = this.#price(row, at.closePrice)
    const hasResult = (net ?? profit) !== undefined
    // Beside an outcome, "Pending" is of something else, such as a review.
    const statedOpen = this.#allOpen || (this.#values.status(row, 'open') && !this.#isDone(row))
    const isUndated = !statedOpen && !closed && Number(net ?? profit ?? 0) !== 0
    // A broker's export gives an open position its floating profit. A trader may have forgotten the date.
    if (isUndated && this.#format) line.caution = 'floating'
    else if (
      isUndated ||
      (!statedOpen && closed && (at.closeTime >= 0 || hasResult || price !== undefined))
    ) {
      const commission = this.#values.cost(row, 'commission')
      const swap = this.#values.cost(row, 'swap')
      const fee = this.#values.cost(row, 'fee')
      const lots = this.#values.closedSize(row) ?? trade.lots
      const reason = reasonNamed(cellAt(row.cells, at.exitReason) || trade.comment)
      const time = closed ?? opened
      const closing: Closing = { time, lots, price, profit, commission, swap, fee, net, reason }
      if (net !== undefined) closing.profit ??= subtract(net, closingCosts(closing))
      else if (at.profit < 0 && at.net < 0)
        closing.profit = workedProfit(
          { ...trade, lots },
          price,
          line.currency?.replace('$', '') || (this.#choices.currency ?? 'USD'),
          this.#block.headings[at.lots],
        )
      // Signal exports leave a zero blank, but in a trader's own sheet a blank is something forgotten.
      else if (!hasResult && this.#format) closing.profit = '0'
      else if (!hasResult) throw new BadCell('it is closed but has no profit')
      if (at.status >= 0 && this.#values.isGainOnLoss(row, closingNet(closing))) line.caution = 'gainOnLoss'
      if (isUndated) line.undated = closing
      else {
        // A push would make room for seventeen.
        trade.closings = [closing]
        trade.side ??= sideThatGives(closing, trade.openPrice)
      }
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
        combineNotes(
          readNotes(row, this.#layout, notation),
          readLinks(row, this.#layout, this.#block.headings),
        ),
        context && this.#format?.notes?.(context),
      )
    line.trade = trade
  }
}
