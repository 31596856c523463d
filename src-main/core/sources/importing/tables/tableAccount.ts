import { negate, subtract, sum, type Decimal } from '#shared/platform/money/decimal.ts'
import type { Proof } from '#shared/sources/reconciliation/proof.ts'
import { compareText } from '#shared/platform/records/record.ts'
import { closedLots, closingCosts, closingNet } from '#shared/journal/trades/figures.ts'
import { periodOf } from '../reading/periodOf.ts'
import { rowKeys } from '../reading/rowKeys.ts'
import { RunningBalance } from '../reading/runningBalance.ts'
import type { FileAccount, FileTrade } from '../reading/statement.ts'
import { nameInFile, packTraces, type Trace } from '../reading/trace.ts'
import { chargeCostRows } from './costRows.ts'
import type { TableFormat } from './format.ts'
import { combineNotes } from './rowNotes.ts'
import type { Line } from './line.ts'

const timeOf = ({ trade, isBuilt, cash, move, unreadAt }: Line) =>
  isBuilt ? '' : (cash?.time ?? move?.time ?? trade?.closings[0]?.time ?? unreadAt ?? '')

function isPartOf(row: FileTrade, position: FileTrade): boolean {
  const isRepeat =
    row.closings.length === 0 ||
    position.closings.some(
      (closing) => JSON.stringify(closing) === JSON.stringify(row.closings[0]) && closing.lots === row.lots,
    )
  const sameOpening =
    row.symbol === position.symbol && row.side === position.side && row.openTime === position.openTime
  // Identical rows are separate trades, as they are without a ticket.
  return sameOpening && (!isRepeat || row.closings.length !== position.closings.length)
}

function addPart(position: FileTrade, row: FileTrade): void {
  // A row that closes less than its size gives the size of the whole position.
  const givesWhole = row.closings.length > 0 && closedLots(row) !== row.lots
  position.closings = [...position.closings, ...row.closings].sort((a, b) => compareText(a.time, b.time))
  if (!givesWhole) position.lots = sum([position.lots, row.lots])
  position.notes = combineNotes(position.notes, row.notes)
}

function namingFacts(trade: FileTrade, format: TableFormat | undefined): (string | undefined)[] {
  const { symbol, side, lots, openTime, openPrice } = trade
  const closing = format?.keyByOpening ? undefined : trade.closings[0]
  const end = closing ? [closing.time, closing.price, closing.net ?? closing.profit] : []
  return [symbol.toUpperCase(), side, lots, openTime, openPrice, ...end]
}

/** Rows of one ticket and one opening are the closings of one position. A row with no ticket gets a key. */
function tradesOf(lines: Line[], format: TableFormat | undefined): FileTrade[] {
  const keyOf = rowKeys()
  const byTicket = new Map<string, FileTrade>()
  const trades: FileTrade[] = []
  for (const { trade, asWritten, isBuilt } of lines) {
    if (trade && isBuilt) trades.push(trade)
    if (!trade || isBuilt) continue
    const { ticket } = trade
    const position = ticket === undefined ? undefined : byTicket.get(ticket)
    if (position && position.closings.length < 200 && isPartOf(trade, position)) {
      addPart(position, trade)
      continue
    }
    if (ticket !== undefined && !position) byTicket.set(ticket, trade)
    else trade.rowKey = keyOf(namingFacts(asWritten ?? trade, format))
    trades.push(trade)
  }
  format?.finish?.(trades)
  return trades
}

function followBalance(lines: Line[]): RunningBalance {
  const running = new RunningBalance()
  const moves = lines.filter((line) => timeOf(line) !== '' && line.cash?.type !== 'credit')
  const [first, last] = [moves[0], moves.at(-1)]
  // Rows of the same second stay in the file's order, read from its oldest end.
  if (first && last && timeOf(first) > timeOf(last)) moves.reverse()
  for (const line of moves.sort((a, b) => compareText(timeOf(a), timeOf(b)))) {
    const [closing] = line.trade?.closings ?? []
    const amount = line.cash?.amount ?? line.move?.amount ?? (closing && closingNet(closing))
    running.add(line.row, amount ?? '0', line.balance)
  }
  return running
}

/** What rows took from the balance that no closing holds yet. */
function openCosts(lines: Line[]): Decimal {
  const start = lines.find(({ fills }) => fills)?.fills?.start ?? ''
  const closings = lines.flatMap(({ trade }) => trade?.closings.filter(({ time }) => time >= start) ?? [])
  return subtract(sum(lines.map(({ move }) => move?.amount)), sum(closings.map(closingNet)))
}

function tracesOf(lines: Line[]): Trace[] {
  const traces: Trace[] = []
  for (const { trace, partOf } of lines) {
    if (!trace) continue
    trace.owner = partOf && nameInFile(partOf)
    traces.push(trace)
  }
  return traces
}

function proofOf(
  account: FileAccount,
  running: RunningBalance,
  total: Line['total'],
  format: TableFormat | undefined,
): Proof | undefined {
  const period = (total || running.provesSomething) && periodOf(account)
  if (!period) return undefined
  const { opening, closing, firstDifference, unprinted } = running
  const notes = firstDifference && format?.balanceHint ? [format.balanceHint] : []
  const proof: Proof = {
    ...period,
    net: total?.amount,
    lines: [],
    notes,
    firstDifference: firstDifference?.text,
  }
  if (format?.balanceIsNet) return { ...proof, net: closing }
  if (total?.gross) {
    const costs = total.costs ?? sum(account.trades.flatMap((trade) => trade.closings.map(closingCosts)))
    proof.lines.push({
      label: "Costs, which the file's total leaves out",
      amount: negate(costs),
      only: 'net',
    })
  }
  if (!running.provesSomething) return proof
  proof.lines.push({
    label: 'Rows after the last printed balance',
    amount: negate(unprinted),
    only: 'balance',
  })
  return { ...proof, balance: closing, outside: opening === '0' ? undefined : opening }
}

/** Makes an account of the lines that belong to it. Its `moves` also have the rows that print only a balance. */
export function tableAccount(
  lines: Line[],
  { total, moves }: { total: Line['total']; moves: Line[] },
  format: TableFormat | undefined,
): FileAccount {
  // Followed first, while each line still holds only its own closing.
  const running = lines.some((line) => line.balance !== undefined)
    ? followBalance(moves)
    : new RunningBalance()
  const keyOf = rowKeys()
  const tickets = new Set<string | undefined>([undefined])
  const cash = lines.flatMap(({ cash: entry }) => {
    if (!entry) return []
    const rowKey = tickets.has(entry.ticket) ? keyOf([entry.time, entry.type, entry.amount]) : undefined
    tickets.add(entry.ticket)
    return [{ ...entry, rowKey }]
  })
  const trades = tradesOf(lines, format)
  const account: FileAccount = {
    labels: { currency: lines[0]?.currency, backtest: format?.backtest, company: format?.company },
    name: lines[0]?.account,
    trades,
    cash: chargeCostRows(trades, cash),
  }
  const proof = proofOf(account, running, total, format)
  if (proof?.balance !== undefined && lines.some(({ move }) => move))
    proof.lines.push({
      label: 'Costs of positions that are still open',
      amount: openCosts(lines),
      only: 'balance',
    })
  return {
    ...account,
    proof,
    traces: packTraces(tracesOf(lines)),
    fills: lines.find((line) => line.fills)?.fills,
  }
}
