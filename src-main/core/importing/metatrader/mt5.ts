import type { BrokerLabels } from '../../../../src-shared/accounts/account.ts'
import { compareText } from '../../../../src-shared/records/record.ts'
import type { Time } from '../../../../src-shared/time/brokerClock.ts'
import type { Notation } from '../cells/notation.ts'
import { SkippedRows } from '../cells/skippedRows.ts'
import { looksLikeTime, readTime } from '../cells/times.ts'
import type { Table } from '../files/openFile.ts'
import { filledCells, type Row } from '../files/row.ts'
import { notAHistory } from '../refusals.ts'
import type { FileCashEntry, FileTrade, Statement } from '../statement.ts'
import { tradesFromDeals } from './mt5FromDeals.ts'
import { joinTables, type Mt5Tables } from './mt5Positions.ts'
import { kindOf, readCashDeal, readDeal, readOpenPosition, readOrder, readPosition } from './mt5Rows.ts'
import { CUT_SHORT, isPendingOrder, sideOf, summaryAmounts } from './shapes.ts'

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
      company: company && !looksLikeTime(company) ? company.slice(0, 80) : undefined,
    },
    netting: /hedg/i.test(rest) ? false : /netting|exchange/i.test(rest) || undefined,
    asOf: /^\d{4}/.test(saved) ? readTime(saved, () => 'dmy') : undefined,
  }
}

function isDataRow(row: Row): boolean {
  const dated = /^\d{4}\.\d\d\.\d\d /.test(row.cells[0] ?? '') && /^\d+$/.test(row.cells[1] ?? '')
  return dated && row.cells.length >= 12 && ['position', 'deal'].includes(kindOf(row) ?? '')
}

export function isMt5Report(head: Row[]): boolean {
  return readHeader(head) !== undefined || head.some(isDataRow)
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
  const summary: string[][] = []
  let width: number | undefined

  for (const row of table.rows) {
    const kind = kindOf(row)
    if (!kind) {
      if (isHeadingRow(row)) width = row.cells.length >= 13 ? row.cells.length : undefined
      else if (looksLikeTime(row.cells[0]) && row.number > 0) skipped.add(row, 'it is not complete')
      else summary.push(summaryAmounts(row, notation))
      continue
    }
    skipped.attempt(row, () => {
      if (kind === 'position') tables.positions.push(readPosition(row, notation))
      else if (kind === 'open position') tables.open.push(readOpenPosition(row, notation))
      else if (kind === 'deal') tables.deals.push(readDeal(row, notation, width))
      else if (kind === 'cash') cash.push(readCashDeal(row, notation, width))
      else if (kind === 'order') tables.orders.set(...readOrder(row, notation))
    })
  }
  tables.deals.sort((a, b) => compareText(a.time, b.time))
  return { tables, cash, summary: summary.filter((amounts) => amounts.length > 0) }
}

function tradesOf(tables: Mt5Tables): FileTrade[] {
  const needsDeals = tables.positions.length === 0 && tables.deals.some((deal) => deal.direction !== 'in')
  if (!needsDeals) return joinTables(tables)
  const trades = tradesFromDeals(tables.deals, tables.orders, tables.netting)
  const tickets = new Set(trades.map((trade) => trade.ticket))
  return [...trades, ...tables.open.filter((trade) => !tickets.has(trade.ticket))]
}

export function readMt5Report(table: Table, notation: Notation): Statement {
  if (table.head.some(isTradeTabRow)) {
    throw notAHistory(
      'This is an MT5 Trade Account Report, saved from the Trade tab. It lists open positions and holds no history.',
    )
  }
  const header = readHeader(table.head)
  if (!header && table.head.slice(0, 5).some((row) => /\(Build \d+\)$/i.test(row.cells.join('')))) {
    throw notAHistory("This is a Strategy Tester report of a backtest, not an account's history.")
  }
  const skipped = new SkippedRows()
  const { tables, cash, summary } = gather(table, notation, skipped)
  const netting = header?.netting ?? tables.deals.some((deal) => deal.direction === 'in/out')
  const trades = tradesOf({ ...tables, netting })
  for (const trade of trades) trade.asOf = header?.asOf

  const labels = header?.labels ?? { platform: 'mt5' }
  const warnings = [...skipped.warnings, ...(summary.length === 0 ? [CUT_SHORT] : [])]
  return {
    format: 'MT5 history report',
    origin: 'MT5',
    accounts: [{ labels, netting, trades, cash }],
    warnings,
  }
}
