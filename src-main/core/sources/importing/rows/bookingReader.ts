import { magicNumber, reasonNamed } from '#shared/journal/fields/exitReason.ts'
import { negate, sum, toDecimal, unlessZero, type Decimal } from '#shared/platform/money/decimal.ts'
import { CURRENCY_PATTERN } from '#shared/platform/money/currency.ts'
import { readNumber } from '#shared/platform/money/notation.ts'
import { BadCell, type Notation, ifReadable } from '../cells/notation.ts'
import { cellAt, type Row } from '../reading/row.ts'
import type { FileCashEntry } from '../reading/statement.ts'
import { markOf } from '../tables/currencies.ts'
import type { Block } from '../tables/format.ts'
import type { Line } from '../tables/line.ts'
import { combineNotes, NOTE_ROLES, readNotes } from '../tables/rowNotes.ts'
import { RowValues } from '../tables/rowValues.ts'
import { readTotal } from '../tables/totals.ts'
import { cashTypeIn, cashTypeNamed } from '../tables/words.ts'
import { costsOf, hasResult, type Booking } from './booking.ts'
import { endColumns, type RowColumns } from './columns.ts'
import { tracer } from './traces.ts'
import * as words from './words.ts'

/** MT5's deal types, by their numbers. The rest are charges. */
const DEAL_TYPES = ['buy', 'sell', 'balance', 'credit', 'correction', 'correction', 'credit']

const orderKey = ({ time, side, symbol }: Booking) => `${time} ${side} ${symbol}`

/** By their numbers in MT5's own lists of deals. */
const MT5_REASONS = ['client', 'mobile', 'web', 'expert', 'sl', 'tp', 'so']

/** Reads the rows of one block into lines, and gathers those that are fills and costs. */
export class BookingReader {
  readonly bookings: Booking[] = []
  #block: Block
  #columns: RowColumns
  #notation: Notation
  #symbol: string | undefined
  #values: RowValues
  #trace: ReturnType<typeof tracer>
  #ends: ReturnType<typeof endColumns>
  #hasNotes: boolean
  /** Rows that are known to be entries and exits need no direction. */
  #isPairs: boolean
  #action = words.remembering(words.actionNamed)
  #type = words.remembering(words.typeNamed)
  #step = words.remembering(words.stepCoded)
  #bare = words.remembering(words.withoutExchange)
  /** Orders, for the fills of the same second. */
  #orders = new Map<string, Booking>()

  constructor(
    block: Block,
    columns: RowColumns,
    notation: Notation,
    symbol: string | undefined,
    isPairs: boolean,
  ) {
    this.#isPairs = isPairs
    this.#block = block
    this.#columns = columns
    this.#notation = notation
    this.#symbol = symbol
    this.#values = new RowValues(block, columns.layout, notation, undefined)
    this.#trace = tracer(block, columns.layout, notation)
    this.#ends = endColumns(block)
    this.#hasNotes = NOTE_ROLES.some((role) => columns.layout.at[role] >= 0)
  }

  read(row: Row): Line {
    const { layout, shape, isCoded, marksFills, sentence } = this.#columns
    const { at } = layout
    const { cells } = row
    if (row.cut) throw new BadCell('the file ends in the middle of it')
    if (cells[this.#block.headings.length])
      throw new BadCell('it has more cells than there are headings, so its columns may have slipped')
    const written = cellAt(cells, at.side) ?? ''
    const sideText = isCoded ? (DEAL_TYPES[Number(written)] ?? 'correction') : written
    const action = this.#action(sideText)
    const total = action ? undefined : readTotal(row, layout, this.#values)
    if (total) return total

    const typeText = cellAt(cells, this.#columns.type) || sideText
    const type = this.#type(typeText)
    const booking = this.#booking(row, action)
    const told = sentence < 0 ? undefined : words.readSentence(cells[sentence] ?? '')
    const isFill = marksFills
      ? type === 'fill'
      : action !== undefined || (!written && !type && (booking.lots !== '0' || this.#isPairs))
    if (told) this.#told(row, booking, told)
    else if (shape === 'bought and sold') this.#bothEnds(row, booking)
    else if (shape === 'fills' && isFill) this.#fill(row, booking, action)
    else if (type === 'result' && booking.result !== undefined) this.#add(row, { ...booking, step: 'out' })
    else if (type === 'swap' || type === 'commission' || type === 'fee') this.#cost(row, booking, type)
    else if (type === 'cash' || (sentence >= 0 && hasResult(booking))) this.#cash(row, booking, typeText)
    else if (type === 'nothing') this.#orders.set(orderKey(booking), booking)
    else if (hasResult(booking) || costsOf(booking) !== '0')
      throw new BadCell(`"${typeText.slice(0, 40)}" is neither a buy nor a sell`)
    return booking.line
  }

  /** Gives each entry the stop and target of the order that it filled. */
  finish(): Booking[] {
    for (const booking of this.#orders.size > 0 ? this.bookings : []) {
      const order = this.#orders.get(orderKey(booking))
      booking.orderLine = order?.line
      booking.stop ??= order?.stop
      booking.target ??= order?.target
    }
    return this.bookings
  }

  #booking(row: Row, action: words.Action | undefined): Booking {
    const { at } = this.#columns.layout
    const { cells } = row
    const [values, notation] = [this.#values, this.#notation]
    const dated = cellAt(cells, at.openTime < 0 ? at.closeTime : at.openTime)
    const time = dated ? values.times(row).opened : undefined
    const trace = this.#trace(row, time)
    const size = values.size(row)
    const id = cellAt(cells, at.position)
    const position = id && id !== '0' ? id.slice(0, 64) : this.#positionInWords(row)
    return {
      kind: 'fill',
      line: {
        row: row.number,
        account: cellAt(cells, at.account)?.slice(0, 80) || undefined,
        currency: values.currency(row),
        balance: notation.tryNumber(row, at.balance),
        trace,
        move: undefined,
      },
      // An order that was never filled has no time of filling.
      time: this.#onOwnClock(trace.times[0] ?? ''),
      symbol: at.symbol < 0 ? (this.#symbol ?? '') : this.#bare(values.symbol(row)),
      side:
        action?.side ?? (size === '0' || at.side >= 0 ? undefined : size.startsWith('-') ? 'SHORT' : 'LONG'),
      step: action?.step ?? (at.step < 0 ? undefined : this.#step(cells[at.step] ?? '')),
      lots: size.replace('-', ''),
      price: unlessZero(trace.price),
      position,
      // Short numbers count a file's trades, and start again in the next.
      ticket: position && /^\d{5,20}$/.test(position) ? position : undefined,
      result: values.amount(row, 'net') ?? values.amount(row, 'profit'),
      commission: values.cost(row, 'commission'),
      swap: values.cost(row, 'swap'),
      fee: values.cost(row, 'fee'),
      stop: unlessZero(notation.tryNumber(row, at.stop)),
      target: unlessZero(notation.tryNumber(row, at.target)),
      comment: this.#columns.shape === 'ledger' ? undefined : cellAt(cells, at.comment) || undefined,
      reason: this.#reason(cells),
      magic: magicNumber(cellAt(cells, at.magic)),
      notes: this.#hasNotes
        ? combineNotes(readNotes(row, this.#columns.layout, notation), undefined)
        : undefined,
    }
  }

  #reason(cells: Row['cells']): Booking['reason'] {
    const { at } = this.#columns.layout
    const cell = cellAt(cells, at.exitReason) ?? ''
    return reasonNamed(/^\d$/.test(cell) ? MT5_REASONS[Number(cell)] : cell || cellAt(cells, at.comment))
  }

  /** MT5 counts its seconds on the broker's clock, although they look like Unix time. */
  #onOwnClock(time: string): string {
    return this.#columns.isMt5 ? time.slice(0, 19) : time
  }

  #positionInWords({ cells }: Row): string | undefined {
    return this.#columns.shape === 'ledger' ? cells.map(words.positionIn).find(Boolean) : undefined
  }

  #add(row: Row, booking: Booking): void {
    if (!booking.time) throw new BadCell('its date is missing')
    if (!booking.symbol && booking.kind === 'fill') throw new BadCell('its symbol is missing')
    if (booking.commission ?? booking.fee) this.#checkCostCurrency(row, booking)
    this.bookings.push(booking)
  }

  /** An exchange can take its fee in the coin that was bought. */
  #checkCostCurrency({ cells }: Row, { symbol, line }: Booking): void {
    const { layout, feeCurrency } = this.#columns
    const coin =
      cellAt(cells, feeCurrency) || markOf(cellAt(cells, Math.max(layout.at.fee, layout.at.commission)))
    if (!coin || !CURRENCY_PATTERN.test(coin) || coin === line.currency) return
    if (line.currency || !(coin.startsWith('USD') || symbol.endsWith(coin)))
      throw new BadCell(`its costs are in ${coin}, and its result is not`)
  }

  #wasFilled({ cells }: Row, booking: Booking, action: words.Action | undefined): boolean {
    const { layout, isFilledSize } = this.#columns
    if (hasResult(booking)) return true
    const statuses = layout.all('status').map((column) => cells[column] ?? '')
    if (isFilledSize) return booking.lots !== '0'
    if (statuses.some(words.saysUnfilled)) return false
    return !action?.isOrder || statuses.some(words.saysFilled) || costsOf(booking) !== '0'
  }

  #fill(row: Row, booking: Booking, action: words.Action | undefined): void {
    if (!this.#wasFilled(row, booking, action)) return
    const { layout, notional, multiplier } = this.#columns
    if (!booking.side && !this.#isPairs) throw new BadCell('it is neither a buy nor a sell')
    if (layout.at.lots >= 0 && booking.lots === '0' && !hasResult(booking))
      throw new BadCell('its size is missing')
    if (layout.at.openPrice >= 0) booking.price ??= this.#notation.number(row, layout.at.openPrice)
    const worth = this.#notation.tryNumber(row, notional)
    const implied = worth && Math.abs(Number(worth) / Number(booking.price) / Number(booking.lots))
    booking.pointValue =
      this.#notation.tryNumber(row, multiplier) ??
      (implied && implied < Infinity ? toDecimal(implied.toPrecision(4)) : undefined)
    this.#add(row, booking)
  }

  /** The earlier of bought and sold is the entry. In one second, the lower fill number is. */
  #bothEnds(row: Row, booking: Booking): void {
    const { opened, closed = '' } = this.#values.times(row)
    const [bought, sold] = this.#ends.map(({ id, price }, index) => ({
      side: index === 0 ? ('LONG' as const) : ('SHORT' as const),
      time: index === 0 ? opened : closed,
      price: this.#notation.number(row, price),
      id: Number(row.cells[id]),
    }))
    if (!bought || !sold || !closed) throw new BadCell('its date is missing')
    const isLong = opened === closed ? bought.id < sold.id : opened < closed
    const [entry, exit] = isLong ? [bought, sold] : [sold, bought]
    const { line, symbol, lots } = booking
    const { id: _entryId, ...entered } = entry
    const { id: _exitId, ...exited } = exit
    this.#add(row, { kind: 'fill', line, symbol, lots, step: 'in', ...entered })
    this.#add(row, { ...booking, step: 'out', ...exited })
  }

  #told(row: Row, booking: Booking, told: NonNullable<ReturnType<typeof words.readSentence>>): void {
    const number = (text: string | undefined) => text && readNumber(text, '.')
    const { isCost, step, side } = told
    const facts = {
      symbol: this.#bare(told.symbol),
      side,
      step,
      lots: number(told.lots) ?? '0',
      price: number(told.price),
      entryPrice: number(told.entryPrice),
    }
    if (isCost) this.#cost(row, { ...booking, ...facts }, 'commission')
    else this.#add(row, { ...booking, ...facts })
  }

  /** A row that is no fill has its money under the result, under a cost, or under a plain Amount. */
  #moneyOf(row: Row, booking: Booking): Decimal {
    const isNet = this.#columns.layout.at.net >= 0 && hasResult(booking)
    const money = isNet ? booking.result : unlessZero(sum([booking.result, costsOf(booking)]))
    return money ?? this.#notation.tryNumber(row, this.#columns.amount, true) ?? '0'
  }

  #cost(row: Row, booking: Booking, name: 'swap' | 'commission' | 'fee'): void {
    const amount = unlessZero(this.#moneyOf(row, booking))
    const none = { result: undefined, commission: undefined, swap: undefined, fee: undefined }
    if (amount) this.#add(row, { ...booking, ...none, kind: 'cost', [name]: amount })
  }

  #cash(row: Row, booking: Booking, typeText: string): void {
    const { line, time } = booking
    const written = this.#moneyOf(row, booking)
    if (written === '0') return
    if (!time) throw new BadCell('its date is missing')
    const text = words.plain(typeText)
    const isCharge = /tax|interest|correction|rebate/i.test(text) && !cashTypeNamed(text)
    const word =
      cashTypeNamed(text) ?? (isCharge ? 'charge' : /divid/i.test(text) ? 'dividend' : cashTypeIn(text))
    const isOut = word?.startsWith('withdraw')
    const remark = cellAt(row.cells, this.#columns.layout.at.comment)
    const entry: FileCashEntry = {
      ticket: ifReadable(() => this.#values.ticket(row)),
      time,
      type: word === 'credit' || word === 'dividend' || word === 'charge' ? word : 'balance',
      amount: isOut ? negate(written.replace('-', '')) : written,
      // Loss limits know a withdrawal by its comment, as in MetaTrader.
      comment: [isOut && 'Withdrawal', remark].filter(Boolean).join(': ') || undefined,
    }
    line.cash = entry
  }
}
