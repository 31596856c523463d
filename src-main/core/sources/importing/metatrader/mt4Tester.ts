// The MT4 Strategy Tester prints a row for each event of an order: placed, opened, modified, closed.
import { subtract, sum, type Decimal } from '#shared/platform/money/decimal.ts'
import { reasonNamed } from '#shared/journal/fields/exitReason.ts'
import { backtestAccountId } from '#shared/platform/records/ids.ts'
import { digest } from '../../../platform/ports/digest.ts'
import { BadCell, type Notation } from '../cells/notation.ts'
import { SkippedRows } from '../cells/skippedRows.ts'
import { looksLikeTime } from '../cells/times.ts'
import type { Table } from '../files/openFile.ts'
import { periodOf } from '../reading/periodOf.ts'
import { filledCells, type Row } from '../reading/row.ts'
import type { FileAccount, FileTrade, Statement } from '../reading/statement.ts'
import { filledColumns, isPendingOrder, sideOf, symbolOf, ticketOf } from './shapes.ts'

const [TIME, TYPE, ORDER, SIZE, PRICE, STOP, TARGET, PROFIT, BALANCE] = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const

const CLOSES = /^(close( at stop| by)?|s\/l|t\/p|swap close|stop ?out)$/i
const MOVES_NO_MONEY = /^(modify|delete|expiration)$/i
const BUILD = /\(Build \d+\)$/i
/** `1 Hour (H1) 2026.03.02 00:00 - 2026.03.06 23:00`, the first words being translated. */
const PERIOD = /\((M\d+|H\d|D1|W1|MN1?)\) +\d{4}\./

const isEvent = ({ cells }: Row) => /^\d+$/.test(cells[0] ?? '') && looksLikeTime(cells[TIME])
const valueOf = (row: Row | undefined) => filledCells(row?.cells ?? [])[1] ?? ''

/** Its settings begin with Symbol and Period, in every language. MT5's labels end in a colon. */
function settingsOf(head: Row[]) {
  const start = head.slice(0, 12)
  const period = start.findIndex((row) => PERIOD.test(valueOf(row)))
  if (period < 1) return undefined
  const build = start.findIndex(({ cells }) => BUILD.test(cells.join('')))
  return {
    expert: start[build - 1]?.cells.join(''),
    symbol: valueOf(start[period - 1]).replace(/ \(.*/, ''),
    timeframe: PERIOD.exec(valueOf(start[period]))?.[1],
  }
}

export const isMt4Tester = (head: Row[]) => settingsOf(head) !== undefined

/** `Total net profit | 150.00 | Gross profit | 200.00 | Gross loss | -50.00`, known by its sum. */
function printedNet(row: Row, notation: Notation): Decimal | undefined {
  const columns = filledColumns(row, 0)
  const [net, gains, losses] = [1, 3, 5].map((index) => notation.tryNumber(row, columns[index] ?? -1))
  const gap = Number(net) - Number(gains) - Number(losses)
  return columns.length === 6 && Number(losses) <= 0 && Math.abs(gap) < 0.015 ? net : undefined
}

class Orders {
  readonly trades: FileTrade[] = []
  /** Before the first closing, and after the last. */
  deposit: Decimal | undefined
  balance: Decimal | undefined
  #open = new Map<string, FileTrade>()
  /** Closed in part, or for a rollover. The rest is opened under a new number. */
  #unfinished: FileTrade[] = []
  #symbol: string
  #notation: Notation

  constructor(symbol: string, notation: Notation) {
    this.#symbol = symbol
    this.#notation = notation
  }

  read(row: Row): void {
    const type = row.cells[TYPE] ?? ''
    if (row.cut) throw new BadCell('the file ends in the middle of it')
    if (sideOf(type) ?? /^swap open$/i.test(type)) this.#opening(row)
    else if (CLOSES.test(type)) this.#closing(row)
    else if (!MOVES_NO_MONEY.test(type) && !isPendingOrder(type))
      throw new BadCell(`its type "${type.slice(0, 40)}" is not one that Pipbook knows`)
  }

  #opening(row: Row): void {
    const notation = this.#notation
    const ticket = ticketOf(row.cells[ORDER])
    const side = sideOf(row.cells[TYPE])
    const [time, lots, price] = [
      notation.time(row, row.cells[TIME]),
      notation.number(row, SIZE),
      notation.number(row, PRICE),
    ]
    const index = this.#unfinished.findIndex(({ closings: [closing], ...part }) =>
      side
        ? side === part.side && price === part.openPrice && lots === subtract(part.lots, closing?.lots ?? '0')
        : lots === part.lots,
    )
    const [origin] = index < 0 ? [] : this.#unfinished.splice(index, 1)
    if (!side && !origin) throw new BadCell('it reopens an order that the report does not close')
    const [stop, target] = [STOP, TARGET].map((column) => notation.optionalNumber(row, column))
    const trade: FileTrade = {
      ticket,
      symbol: symbolOf(this.#symbol),
      side: side ?? origin?.side,
      lots,
      openTime: origin && side ? origin.openTime : time,
      openPrice: price,
      firstStop: origin && side ? origin.firstStop : stop,
      firstTarget: origin && side ? origin.firstTarget : target,
      closings: [],
    }
    if (origin && side) {
      origin.lots = subtract(origin.lots, lots)
      origin.toTicket = ticket
      trade.fromTicket = origin.ticket
    }
    this.#open.set(ticket, trade)
    this.trades.push(trade)
  }

  #closing(row: Row): void {
    const notation = this.#notation
    const ticket = ticketOf(row.cells[ORDER])
    const trade = this.#open.get(ticket)
    if (!trade) throw new BadCell(`it closes order ${ticket}, which the report does not open`)
    const [printed, balance] = [notation.number(row, PROFIT), notation.number(row, BALANCE)]
    const size = notation.number(row, SIZE)
    // The second order of a close-by is printed with no size.
    const lots = size === '0' ? trade.lots : size
    // The tester keeps fractions of a cent. Its rounded profits miss its total, and the steps of its balance do not.
    const step = subtract(balance, this.balance ?? subtract(balance, printed))
    const profit = Math.abs(Number(step) - Number(printed)) < 0.015 ? step : printed
    const type = row.cells[TYPE] ?? ''
    // "close at stop" is the end of the test.
    const reason = /^close( by)?$/i.test(type) ? 'manual' : reasonNamed(type)
    trade.closings = [
      { time: notation.time(row, row.cells[TIME]), lots, price: notation.number(row, PRICE), profit, reason },
    ]
    trade.lastStop = notation.optionalNumber(row, STOP)
    trade.target = notation.optionalNumber(row, TARGET)
    this.deposit ??= subtract(balance, profit)
    this.balance = balance
    this.#open.delete(ticket)
    if (lots !== trade.lots || /^swap/i.test(type)) this.#unfinished.push(trade)
  }
}

export function readMt4Tester(table: Table, notation: Notation): Statement {
  const { expert, symbol = '', timeframe } = settingsOf(table.head) ?? {}
  const orders = new Orders(symbol, notation)
  const skipped = new SkippedRows()
  let net: Decimal | undefined
  for (const row of table.rows) {
    if (isEvent(row)) skipped.attempt(row, () => orders.read(row))
    else net ??= printedNet(row, notation)
  }

  const { trades, deposit } = orders
  const run = digest([
    expert,
    symbol,
    ...trades.map(({ openTime, closings }) => `${openTime} ${closings[0]?.profit}`),
  ])
  const start = trades[0]?.openTime
  const account: FileAccount = {
    id: backtestAccountId(run),
    name: ['Backtest', expert, symbol, timeframe].filter(Boolean).join(' ').slice(0, 70),
    labels: { platform: 'mt4', backtest: true },
    trades,
    cash: deposit && start ? [{ ticket: '0', time: start, type: 'balance', amount: deposit }] : [],
  }
  const period = periodOf(account)
  if (period && net !== undefined)
    account.proof = skipped.weaken({ ...period, net, balance: sum([deposit, net]), lines: [], notes: [] })
  return {
    format: 'MT4 Strategy Tester report',
    origin: 'MT4',
    source: 'statement',
    accounts: [account],
    warnings: skipped.warnings,
  }
}
