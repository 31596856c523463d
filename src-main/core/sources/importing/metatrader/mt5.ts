import type { BrokerLabels } from '#shared/journal/accounts/account.ts'
import { readMode } from '#shared/journal/accounts/kind.ts'
import { movesBalance } from '#shared/journal/accounts/balance.ts'
import { sum, type Decimal } from '#shared/platform/money/decimal.ts'
import { compareText } from '#shared/platform/records/record.ts'
import type { Time } from '#shared/platform/time/brokerClock.ts'
import { BadCell, type Notation } from '../cells/notation.ts'
import { SkippedRows } from '../cells/skippedRows.ts'
import { looksLikeTime, readTime } from '../cells/times.ts'
import type { Table } from '../files/openFile.ts'
import { filledCells, type Row } from '../reading/row.ts'
import type { Ask } from '../reading/questions.ts'
import { notAHistory } from '../reading/refusals.ts'
import { RunningBalance } from '../reading/runningBalance.ts'
import type { FileAccount, FileCashEntry, FileTrade, Statement } from '../reading/statement.ts'
import { tradesFromDeals } from './mt5FromDeals.ts'
import { joinTables, type Mt5Tables } from './mt5Positions.ts'
import { mt5Proof } from './mt5Proof.ts'
import {
  dealNet,
  kindOf,
  readCashDeal,
  readDeal,
  readOpenPosition,
  readOrder,
  readPosition,
  type Deal,
  type RowKind,
} from './mt5Rows.ts'
import { isMt5Tester, testerAccount } from './mt5Tester.ts'
import { Printed } from './printed.ts'
import { CUT_SHORT, filledColumns, isPendingOrder, sideOf } from './shapes.ts'

/** `123456 (USD, 1:100, Broker-Live, real, Hedge)`, the leverage and the last part being optional. */
const ACCOUNT_LINE = /^([\d*]*)\s*\(([A-Z]{3,5}),\s*(?:1:\d+,\s*)?([^,]*),(.*)\)$/i

interface Header {
  labels: BrokerLabels
  netting?: boolean
  asOf?: Time
}

/** Name, Account, Company and Date are rows of a label and a value, in that order in every language. */
function readHeader(head: Row[]): Header | undefined {
  const values = head.slice(0, 40).map((row) => filledCells(row.cells)[1] ?? '')
  const index = values.findIndex((value) => ACCOUNT_LINE.test(value))
  const [, login = '', currency, server, rest = ''] = ACCOUNT_LINE.exec(values[index] ?? '') ?? []
  if (!currency) return undefined
  const [company, saved = ''] = values.slice(index + 1)
  return {
    labels: {
      platform: 'mt5',
      login: /^\d+$/.test(login) ? login : undefined,
      currency: currency.toUpperCase(),
      server: server?.trim() || undefined,
      mode: readMode(rest),
      company: company && !looksLikeTime(company) ? company.slice(0, 80) : undefined,
    },
    netting: /hedg/i.test(rest) ? false : /netting|exchange/i.test(rest) || undefined,
    asOf: /^\d{4}/.test(saved) ? readTime(saved, () => 'dmy') : undefined,
  }
}

function isDealRow(row: Row): boolean {
  return row.cells.length >= 12 && /^\d{4}\.\d\d\.\d\d /.test(row.cells[0] ?? '') && kindOf(row) === 'deal'
}

/** By its account line or, where someone has removed that, by its deals. */
export function isMt5Report({ head, evidence }: Table): boolean {
  return readHeader(head) !== undefined || isMt5Tester(head) || evidence.some(isDealRow)
}

/** The Trade tab saves a look-alike whose rows begin with the symbol, and have the time third. */
function isTradeTabRow({ cells }: Row): boolean {
  return (
    !looksLikeTime(cells[0]) &&
    looksLikeTime(cells[2]) &&
    (sideOf(cells[3]) !== undefined || isPendingOrder(cells[3]))
  )
}

function isHeadingRow({ cells }: Row): boolean {
  return filledCells(cells).length >= 10 && !cells.some((cell) => /\d/.test(cell))
}

function gather(table: Table, notation: Notation, skipped: SkippedRows) {
  const tables: Omit<Mt5Tables, 'netting'> = { positions: [], open: [], orders: new Map(), deals: [] }
  const cash: FileCashEntry[] = []
  const printed = new Printed()
  const running = new RunningBalance()
  /** The rows above the first table. */
  const settings: Row[] = []
  let width: number | undefined
  let inTables = false
  /** The Deals table ends with a row of totals. */
  let totals: Row | undefined

  function readRow(kind: RowKind, row: Row): void {
    if (row.cut) throw new BadCell('the file ends in the middle of it')
    if (kind === 'position') tables.positions.push(readPosition(row, notation))
    else if (kind === 'open position') tables.open.push(readOpenPosition(row, notation))
    else if (kind === 'order') {
      const [ticket, order] = readOrder(row, notation)
      if (order.stop ?? order.comment) tables.orders.set(ticket, order)
    } else if (kind === 'deal') {
      const { deal, balance } = readDeal(row, notation, width)
      tables.deals.push(deal)
      running.add(row.number, dealNet(deal), balance)
    } else if (kind === 'cash') {
      const { balance, ...entry } = readCashDeal(row, notation, width)
      // A bonus is credit, unless the report's own balance took it in.
      if (entry.type === 'bonus' && running.movesBy(entry.amount, balance)) entry.type = 'balance'
      cash.push(entry)
      running.add(row.number, movesBalance(entry) ? entry.amount : '0', balance)
    }
  }
  for (const row of table.rows) {
    const kind = kindOf(row)
    inTables ||= kind !== undefined
    if (kind) skipped.attempt(row, () => readRow(kind, row))
    else if (isHeadingRow(row)) width = row.cells.length >= 13 ? row.cells.length : undefined
    else if (looksLikeTime(row.cells[0]) && row.number > 0) skipped.add(row, 'it is not complete')
    else {
      if (!inTables) settings.push(row)
      if (inTables && row.cells[0] === '' && filledCells(row.cells).length >= 4) totals ??= row
      printed.see(row, notation)
    }
  }
  tables.deals.sort((a, b) => compareText(a.time, b.time))
  return { tables, cash, printed, running, settings, totals }
}

/** Commission, fee, swap and profit stand before the last balance. */
function sumOfTotals(row: Row, notation: Notation): Decimal {
  return sum(
    filledColumns(row, 0)
      .slice(0, -1)
      .map((column) => notation.tryNumber(row, column)),
  )
}

function tradesOf(tables: Mt5Tables, ask?: Ask): { trades: FileTrade[]; dealsOf?: Map<FileTrade, Deal[]> } {
  const needsDeals = tables.positions.length === 0 && tables.deals.some((deal) => deal.direction !== 'in')
  if (!needsDeals) return joinTables(tables)
  const trades = tradesFromDeals(tables, ask)
  const tickets = new Set(trades.flatMap((trade) => [trade.ticket, trade.listedAs]))
  return { trades: [...trades, ...tables.open.filter((trade) => !tickets.has(trade.ticket))] }
}

/** A history report, or a Strategy Tester report, which has the same Orders and Deals. */
export function readMt5Report(table: Table, notation: Notation, ask: Ask): Statement {
  if (table.head.some(isTradeTabRow)) {
    throw notAHistory(
      'This is an MT5 Trade Account Report, saved from the Trade tab. It lists open positions and holds no history.',
    )
  }
  const header = readHeader(table.head)
  const backtest = !header && isMt5Tester(table.head)
  const skipped = new SkippedRows()
  const { tables, cash, printed, running, settings, totals } = gather(table, notation, skipped)
  const { deals } = tables
  const netting = header?.netting ?? deals.some((deal) => deal.direction === 'in/out')
  // Nobody knows more about a backtest than its report does.
  const { trades, dealsOf } = tradesOf({ ...tables, netting }, backtest ? undefined : ask)
  const rebuilt = !dealsOf && !netting
  for (const trade of trades) {
    trade.asOf = header?.asOf
    if (rebuilt) trade.rebuilt = true
  }

  const identity = backtest
    ? testerAccount(settings, deals)
    : { labels: header?.labels ?? { platform: 'mt5' as const } }
  const account: FileAccount = { ...identity, netting, trades, cash }
  account.proof = skipped.weaken(
    mt5Proof({
      account,
      deals,
      dealsOf,
      running,
      printed,
      backtest,
      totals: totals && sumOfTotals(totals, notation),
    }),
  )
  const isWhole = backtest ? totals !== undefined : printed.rows.length > 0
  const format = backtest ? 'MT5 Strategy Tester report' : 'MT5 history report'
  return {
    format,
    origin: 'MT5',
    source: 'statement',
    accounts: [account],
    warnings: [...skipped.warnings, ...(isWhole ? [] : [CUT_SHORT])],
  }
}
