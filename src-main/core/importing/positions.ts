import { instrumentOf } from '../../../src-shared/instruments/symbols.ts'
import type { FileTrade } from './statement.ts'

/** Tickets mostly rise or fall through a file, which shows that none is repeated without hashing them. */
function inStrictOrder(keys: string[]): boolean {
  const before = (index: number) => keys[index - 1] ?? ''
  return (
    keys.every((key, index) => index === 0 || key > before(index)) ||
    keys.every((key, index) => index === 0 || key < before(index))
  )
}

/** A file's trades by position: the tickets of a partial close stand together, as do rows that are repeated. */
export function byPosition(trades: readonly FileTrade[]): FileTrade[][] {
  const leaders = new Map<string, string>()
  function leaderOf(ticket: string): string {
    let leader = ticket
    for (let next; (next = leaders.get(leader)) !== undefined;) leader = next
    if (leader !== ticket) leaders.set(ticket, leader)
    return leader
  }
  const linked = new Set<string>()
  const hasLinks = trades.some((trade) => trade.toTicket ?? trade.fromTicket)
  const kindOf = ({ side, symbol }: FileTrade) => `${side} ${instrumentOf(symbol)}`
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
  function positionOf({ stored, rowKey, ticket = '', reversal }: FileTrade): string {
    if (hasLinks && linked.has(ticket)) return leaderOf(ticket)
    return stored?.id ?? rowKey ?? (reversal ? `${ticket}~${reversal}` : ticket)
  }
  if (inStrictOrder(trades.map(positionOf))) return trades.map((trade) => [trade])
  return [...Map.groupBy(trades, positionOf).values()]
}
