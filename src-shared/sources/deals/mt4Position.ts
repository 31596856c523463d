// MT4 has no deals of its own, and whoever derives them may list a partial close in two ways: each ticket as a
// position, or all under the first. Both give the tickets that a statement prints.
import { negate, sum, unlessZero } from '../../platform/money/decimal.ts'
import type { ToldTrade } from '../../journal/trades/facts.ts'
import { opposite, type OpenPosition, type PositionDeal } from './deal.ts'
import { closingOf, enter } from './held.ts'
import { mendCloseBy, readComment } from './mt4Tickets.ts'

function ticketsOf(deals: readonly PositionDeal[]): ToldTrade[] {
  const entries = deals.filter(({ direction }) => direction === 'in')
  const [entry] = entries
  const parts: ToldTrade[] = []
  for (const deal of deals.filter(({ direction }) => direction !== 'in')) {
    const before = parts.at(-1)
    const closing = closingOf(deal, deal.lots)
    // MT4 takes the whole commission when a ticket closes.
    for (const cost of before ? [] : (['commission', 'swap'] as const))
      closing[cost] = unlessZero(sum([closing[cost], ...entries.map((one) => one[cost])]))
    const ticket = before ? (before.toTicket ?? deal.order) : deal.position
    if (before && parts.some((part) => part.ticket === ticket)) {
      before.closings.push(closing)
      before.lots = sum([before.lots, deal.lots])
      continue
    }
    const said = readComment(deal.comment ?? entry?.comment)
    parts.push({
      ticket,
      symbol: deal.symbol,
      side: entry?.side ?? opposite(deal.side),
      lots: deal.lots,
      openTime: entry?.time ?? deal.time,
      openPrice: entry?.price,
      // Every MT4 deal shows the last stop, so the first is never known.
      lastStop: deal.stop,
      target: deal.target,
      closings: [closing],
      magic: entry?.magic ?? deal.magic,
      ...said,
      fromTicket: before?.ticket ?? said.fromTicket ?? readComment(entry?.comment).fromTicket,
    })
  }
  if (parts.length > 0 || !entry) return parts
  const { trade } = enter(entry, { ticket: entry.position })
  return [{ ...trade, lastStop: entry.stop, target: entry.target, ...readComment(entry.comment) }]
}

/** With no comment to name it, the rest of a position is a later ticket that opened with it and fits in what is left. */
function linkRests(trades: ToldTrade[], unfinished: Map<ToldTrade, number>): void {
  const openingOf = ({ symbol, side, openTime, openPrice }: ToldTrade) =>
    [symbol, side, openTime, openPrice].join()
  const unlinked = Map.groupBy(
    unfinished.size > 0 ? trades.filter(({ fromTicket }) => !fromTicket) : [],
    openingOf,
  )
  for (const [last, lots] of unfinished) {
    const rest = unlinked
      .get(openingOf(last))
      ?.find((one) => !one.fromTicket && Number(one.ticket) > Number(last.ticket) && Number(one.lots) <= lots)
    if (rest) rest.fromTicket = last.ticket
  }
}

function lotsLeft(deals: readonly PositionDeal[]): number {
  return Number(sum(deals.map(({ direction, lots }) => (direction === 'in' ? lots : negate(lots)))))
}

/** One trade for each ticket, from each position's deals in order, and what is open. */
export function mt4Trades(
  positions: ReadonlyMap<string, readonly PositionDeal[]>,
  open: readonly OpenPosition[],
): ToldTrade[] {
  const tickets = new Map<string | undefined, ToldTrade>()
  const lastParts = new Map<string, ToldTrade | undefined>()
  const unfinished = new Map<ToldTrade, number>()
  for (const [position, deals] of positions) {
    const parts = ticketsOf(deals)
    const last = parts.at(-1)
    lastParts.set(position, last)
    if (last?.closings.length && !last.toTicket && lotsLeft(deals) > 0) unfinished.set(last, lotsLeft(deals))
    for (const part of parts) if (!tickets.get(part.ticket)?.closings.length) tickets.set(part.ticket, part)
  }
  for (const position of open) {
    const last = lastParts.get(position.ticket)
    // The remainder of a partial close may still go by the first ticket.
    const closed = last?.closings.length ? last : undefined
    const ticket = closed ? closed.toTicket : position.ticket
    if (ticket === undefined || tickets.get(ticket)?.closings.length) continue
    const said = readComment(position.comment)
    const fromTicket = closed?.ticket ?? said.fromTicket ?? tickets.get(ticket)?.fromTicket
    tickets.set(ticket, { ...position, ticket, closings: [], comment: said.comment, fromTicket })
  }
  const trades = [...tickets.values()]
  linkRests(trades, unfinished)
  mendCloseBy(trades)
  return trades
}
