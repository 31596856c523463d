// Makes a position's bookings into trades, with the code that serves MT5's deals.
import { subtract, sum, unlessZero } from '#shared/platform/money/decimal.ts'
import { COSTS } from '#shared/sources/importing/roles.ts'
import type { PositionDeal } from '#shared/sources/deals/deal.ts'
import { mt5Trades } from '#shared/sources/deals/mt5Position.ts'
import { closingCosts } from '#shared/journal/trades/figures.ts'
import type { FileTrade } from '../reading/statement.ts'
import { combineNotes } from '../tables/rowNotes.ts'
import { costsOf, hasResult, type Booking } from './booking.ts'

/** A trade with no number is named by its opening alone, so that a later file finds it and closes it. */
export const openingOf = ({ symbol, side, openTime }: Pick<FileTrade, 'symbol' | 'side' | 'openTime'>) => [
  'opened',
  symbol.toUpperCase(),
  side,
  openTime,
]

function dealOf(fill: Booking): PositionDeal {
  const { time, symbol, side = 'LONG', step = 'in', lots, price, result = '0', ticket = '' } = fill
  const { commission, swap, fee, stop, target, comment, reason, magic } = fill
  return {
    time,
    symbol,
    side,
    direction: step,
    lots,
    price,
    order: ticket,
    position: ticket,
    profit: result,
    commission,
    swap,
    fee,
    stop,
    target,
    comment,
    reason,
    magic,
  }
}

/** A cost goes with the exit of its own minute, or else the next. After the last exit, it goes with that. */
function dealsOf(bookings: Booking[]): { deals: PositionDeal[]; unpaid: Booking[] } {
  const deals: PositionDeal[] = []
  let unpaid: Booking[] = []
  let lastExit: PositionDeal | undefined
  const charge = (deal: PositionDeal, cost: Booking) => {
    for (const name of COSTS) if (cost[name]) deal[name] = unlessZero(sum([deal[name], cost[name]]))
  }
  for (const booking of bookings) {
    if (booking.kind === 'cost') {
      if (lastExit?.time.slice(0, 16) === booking.time.slice(0, 16)) charge(lastExit, booking)
      else unpaid.push(booking)
      continue
    }
    const deal = dealOf(booking)
    deals.push(deal)
    if (booking.step === 'in') continue
    lastExit = deal
    for (const cost of unpaid) charge(deal, cost)
    unpaid = []
  }
  return { deals, unpaid }
}

/** Some lists put a trade's result on its entry row alone. */
function moveResultToExit(bookings: Booking[]): void {
  const exit = bookings.findLast(({ kind, step }) => kind === 'fill' && step !== 'in')
  if (exit && !bookings.some((booking) => booking.step !== 'in' && hasResult(booking)))
    exit.result = sum(bookings.map(({ result }) => result))
}

/** A ledger has no entries, so what its rows say of the opening stands in for them. */
function describeOpening(trade: FileTrade, bookings: Booking[]): void {
  const exit = bookings.find(({ kind }) => kind === 'fill')
  const [first] = bookings
  if (!exit?.side) trade.side = undefined
  trade.openTime = first?.time ?? trade.openTime
  trade.openPrice = exit ? exit.entryPrice : first?.price
}

/** One trade, and one more for each reversal. With `resultsAreNet`, an exit's has all costs so far taken off. */
export function tradesOf(bookings: Booking[], resultsAreNet: boolean): FileTrade[] {
  const [first] = bookings
  if (!first) return []
  moveResultToExit(bookings)
  const { deals, unpaid } = dealsOf(bookings)
  const { ticket, symbol, lots, time: openTime } = first
  const trades: FileTrade[] =
    deals.length > 0 ? mt5Trades(deals, undefined) : [{ symbol, lots, openTime, closings: [] }]
  if (trades[0] && deals[0]?.direction !== 'in') describeOpening(trades[0], bookings)

  let leg = 0
  for (const { line, orderLine, notes, step, kind } of bookings) {
    const trade = trades[leg]
    line.partOf = trade
    if (orderLine) orderLine.partOf = trade
    if (trade && notes) trade.notes = combineNotes(trade.notes, notes)
    if (kind === 'fill' && step === 'in/out') leg += 1
  }
  for (const trade of trades) {
    trade.ticket = ticket
    if (!ticket) trade.reversal = undefined
    for (const closing of resultsAreNet ? trade.closings : []) {
      closing.net = closing.profit
      closing.profit = subtract(closing.net ?? '0', closingCosts(closing))
    }
  }

  const last = trades.at(-1)
  const closing = last?.closings.at(-1)
  if (!last || unpaid.length === 0) return trades
  if (closing && sum(last.closings.map((one) => one.lots)) === last.lots) {
    for (const name of COSTS)
      closing[name] = unlessZero(sum([closing[name], ...unpaid.map((cost) => cost[name])]))
    closing.net &&= sum([closing.net, ...unpaid.map(costsOf)])
  } else last.openCosts = unlessZero(sum([last.openCosts, ...unpaid.map(costsOf)]))
  return trades
}
