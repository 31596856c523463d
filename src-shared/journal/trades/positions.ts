import { instrumentOf } from '../instruments/symbols.ts'
import type { ToldTrade } from './facts.ts'

/** A file's row may be known by something other than its ticket. */
type Named = ToldTrade & { rowKey?: string; stored?: { id: string } }

/** Trades by position: the tickets of a partial close stand together, as do rows that are repeated. */
export function byPosition<Trade extends Named>(trades: readonly Trade[]): Trade[][] {
  const leaders = new Map<string, string>()
  function leaderOf(ticket: string): string {
    let leader = ticket
    for (let next; (next = leaders.get(leader)) !== undefined;) leader = next
    if (leader !== ticket) leaders.set(ticket, leader)
    return leader
  }
  const linked = new Set<string>()
  const hasLinks = trades.some((trade) => trade.toTicket ?? trade.fromTicket)
  const kindOf = ({ side, symbol }: Trade) => `${side} ${instrumentOf(symbol)}`
  const kinds = new Map(hasLinks ? trades.map((trade) => [trade.ticket, kindOf(trade)]) : [])
  for (const trade of hasLinks ? trades : []) {
    const { ticket, toTicket, fromTicket } = trade
    for (const other of [toTicket, fromTicket]) {
      // As on read: a link joins only parts that are there, of one side and instrument.
      if (ticket === undefined || other === undefined || kinds.get(other) !== kindOf(trade)) continue
      linked.add(ticket).add(other)
      if (leaderOf(other) !== leaderOf(ticket)) leaders.set(leaderOf(other), leaderOf(ticket))
    }
  }
  function positionOf({ stored, rowKey, ticket = '', reversal }: Trade): string {
    if (hasLinks && linked.has(ticket)) return leaderOf(ticket)
    return stored?.id ?? rowKey ?? (reversal ? `${ticket}~${reversal}` : ticket)
  }

  return [...Map.groupBy(trades, positionOf).values()]
}
