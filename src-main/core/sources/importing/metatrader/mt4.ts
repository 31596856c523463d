import type { BrokerLabels } from '#shared/journal/accounts/account.ts'
import { asArchive, mendCloseBy, readComment } from '#shared/sources/deals/mt4Tickets.ts'
import type { Time } from '#shared/platform/time/brokerClock.ts'
import { magicNumber, reasonInComment } from '#shared/journal/fields/exitReason.ts'
import type { Closing, Side } from '#shared/journal/trades/facts.ts'
import { BadCell, type Notation } from '../cells/notation.ts'
import { SkippedRows } from '../cells/skippedRows.ts'
import { looksLikeTime, readTime } from '../cells/times.ts'
import type { Table } from '../files/openFile.ts'
import { detached, filledCells, type Row } from '../reading/row.ts'
import type { FileAccount, FileTrade, Statement } from '../reading/statement.ts'
import { mt4Proof, mt4Summary } from './mt4Proof.ts'
import { Printed } from './printed.ts'
import { CUT_SHORT, filledColumns, isPendingOrder, sideOf, symbolOf, ticketOf } from './shapes.ts'

// Ticket, Open Time, Type, Size, Item, Price, S/L, T/P, Close Time, Price, Commission, Taxes, Swap, Profit
const [TICKET, OPEN_TIME, TYPE, SIZE, ITEM, OPEN_PRICE, STOP, TARGET, CLOSE_TIME, CLOSE_PRICE, COSTS] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
] as const

const LABELLED = /^[^:：]{1,40}[:：]\s*(.*)$/

/** `Account: 123 | Name: ... | Currency: USD | Leverage: 1:100 | 2019 April 2, 17:40`. */
function readHeader({ cells }: Row): { login?: string; currency?: string; asOf?: Time } | undefined {
  const filled = filledCells(cells)
  const [login, name, ...rest] = filled.map((cell) => LABELLED.exec(cell)?.[1])
  if (login === undefined || name === undefined || !/^[\d*x]*( .*)?$/i.test(login) || filled.length > 6)
    return undefined
  const currency = rest.find((value) => /^[A-Z]{3,4}$/i.test(value ?? ''))?.toUpperCase()
  const saved = filled.at(-1) ?? ''
  const isConfirmation = /^a\/c no/i.test(filled[0] ?? '')
  if (!currency && !isConfirmation && !/^\d{4} \S+ \d+, \d+:\d\d/.test(saved)) return undefined
  return { login: /^\d+(?= |$)/.exec(login)?.[0], currency, asOf: readTime(saved, () => 'dmy') }
}

export function isMt4Statement(head: Row[]): boolean {
  // MT5 mails a confirmation with the same first lines, over a table of deals.
  const hasDeals = head.some(({ cells }) => /^deals:?$/i.test(cells.join('')))
  return !hasDeals && head.slice(0, 40).some((row) => readHeader(row))
}

function readLabels(head: Row[]): { labels: BrokerLabels; asOf?: Time } {
  const index = head.findIndex((row) => readHeader(row))
  const { login, currency, asOf } = (head[index] && readHeader(head[index])) ?? {}
  const above = head.slice(0, Math.max(index, 0)).filter((row) => filledCells(row.cells).length === 1)
  // A page has the broker's name first. In a sheet, people put titles of their own above it.
  const company = (above[0]?.number === 0 ? above[0] : above.at(-1))?.cells.at(-1)?.slice(0, 80)
  return { labels: { platform: 'mt4', login, currency, company }, asOf }
}

function applyComment(trade: FileTrade, written: string | undefined): void {
  // The magic number of an expert advisor comes first, as "#123 ".
  const [start = '', magic] = /^#(-?\d+)(?:\s|$)/.exec(written ?? '') ?? []
  if (magic) trade.magic = magicNumber(detached(magic))
  const comment = written?.slice(start.length).trim()
  if (!comment) return
  const read = readComment(comment)
  trade.toTicket = detached(read.toTicket)
  trade.fromTicket = detached(read.fromTicket)
  trade.comment = detached(read.comment)
}

/** `width` is that of the headings above: 14, or 13 where a broker has no Taxes column. */
function readClosing(row: Row, notation: Notation, width: number): Closing {
  const taxes = width > 13 ? 1 : 0
  return {
    time: notation.time(row, row.cells[CLOSE_TIME]),
    lots: notation.number(row, SIZE),
    price: notation.number(row, CLOSE_PRICE),
    profit: notation.number(row, COSTS + taxes + 2),
    commission: notation.optionalNumber(row, COSTS),
    swap: notation.optionalNumber(row, COSTS + taxes + 1),
    fee: taxes ? notation.optionalNumber(row, COSTS + 1) : undefined,
  }
}

function readTradeRow(row: Row, side: Side, notation: Notation, width: number): FileTrade {
  // Without this, a closed trade that the file's end cut in two would pass for an open one.
  if (row.cut || row.cells.length < Math.min(width, 14)) throw new BadCell('it ends before its profit')
  const trade: FileTrade = {
    ticket: ticketOf(row.cells[TICKET]),
    symbol: symbolOf(row.cells[ITEM]),
    side,
    lots: notation.number(row, SIZE),
    openTime: notation.time(row, row.cells[OPEN_TIME]),
    openPrice: notation.number(row, OPEN_PRICE),
    lastStop: notation.optionalNumber(row, STOP),
    target: notation.optionalNumber(row, TARGET),
    closings: row.cells[CLOSE_TIME] ? [readClosing(row, notation, width)] : [],
  }
  applyComment(trade, row.title)
  return trade
}

function readCashRow(row: Row, notation: Notation) {
  const columns = filledColumns(row, SIZE)
  // An amount has its own cell after the comment's. Alone in the comment's place, it is a comment cut short.
  const amount = columns.findLast((column) => column > SIZE) ?? row.cells.length
  return {
    ticket: ticketOf(row.cells[TICKET]),
    time: notation.time(row, row.cells[OPEN_TIME]),
    type: (row.cells[TYPE] ?? '').toLowerCase(),
    amount: notation.number(row, amount),
    comment: detached(row.cells[SIZE]),
  }
}

/** Some statements come without any comments, and then say nothing of how a trade was closed. */
function addReasons(trades: FileTrade[]): void {
  if (!trades.some(({ comment, magic, toTicket }) => comment ?? magic ?? toTicket)) return
  for (const { closings, comment } of trades) if (closings[0]) closings[0].reason = reasonInComment(comment)
}

function separateArchive(account: FileAccount): void {
  account.trades = account.trades.filter((trade) => {
    const entry = asArchive(trade)
    if (entry) account.cash.push(entry)
    return !entry
  })
}

/** Some statements repeat the magic number and comment in a row under the trade; a saved sheet has only that. */
function isCommentRow({ cells }: Row): boolean {
  return cells[0] === '' && (cells.length <= 3 || (cells.length <= 11 && cells.findIndex(Boolean) >= 9))
}

export function readMt4Statement(table: Table, notation: Notation): Statement {
  const { labels, asOf } = readLabels(table.head)
  const account: FileAccount = { labels, trades: [], cash: [] }
  const skipped = new SkippedRows()
  const printed = new Printed()
  let width = 14
  let above: FileTrade | undefined

  for (const row of table.rows) {
    const { cells } = row
    const side = sideOf(cells[TYPE])
    const previous = above
    above = undefined
    if (isCommentRow(row)) {
      const comment = cells.length === 3 || cells.length === 11 ? cells.at(-1) : undefined
      if (previous && !previous.comment && !previous.toTicket && !previous.fromTicket)
        applyComment(previous, comment)
      if (previous && comment !== undefined) previous.magic ??= magicNumber(detached(cells.at(-2)))
    } else if (side) {
      above = skipped.attempt(row, () => readTradeRow(row, side, notation, width))
      if (above) account.trades.push(Object.assign(above, { asOf }))
    } else if (isPendingOrder(cells[TYPE])) {
      // Cancelled or still working, it was never a trade.
    } else if (looksLikeTime(cells[OPEN_TIME]) || /^(balance|credit)$/i.test(cells[TYPE] ?? '')) {
      if (filledCells(cells).length > 6)
        skipped.add(row, `its type "${cells[TYPE]}" is not one that Pipbook knows`)
      else skipped.attempt(row, () => account.cash.push(readCashRow(row, notation)))
    } else if (cells.length >= 13 && filledCells(cells).length >= 12) {
      if (cells[CLOSE_TIME]) width = cells.length
    } else printed.see(row, notation)
  }
  separateArchive(account)
  addReasons(account.trades)
  mendCloseBy(account.trades)

  account.proof = skipped.weaken(mt4Proof(account, printed))
  const isWhole = mt4Summary(printed) !== undefined
  const warnings = [...skipped.warnings, ...(isWhole ? [] : [CUT_SHORT])]
  return { format: 'MT4 statement', origin: 'MT4', source: 'statement', accounts: [account], warnings }
}
