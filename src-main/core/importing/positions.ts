import type { FileTrade } from './statement.ts'

/** A file's trades by position: the tickets of an MT4 partial close stand together, as do repeated rows. */
export function byPosition(trades: readonly FileTrade[]): FileTrade[][] {
  const leaders = new Map<string, string>()
  function leaderOf(ticket: string): string {
    let leader = ticket
    for (let next; (next = leaders.get(leader)) !== undefined;) leader = next
    if (leader !== ticket) leaders.set(ticket, leader)
    return leader
  }
  for (const { ticket, toTicket, fromTicket } of trades) {
    for (const linked of [toTicket, fromTicket]) {
      if (linked !== undefined && leaderOf(linked) !== leaderOf(ticket))
        leaders.set(leaderOf(linked), leaderOf(ticket))
    }
  }
  const groups = Map.groupBy(trades, ({ ticket, reversal }) =>
    reversal ? `${ticket}~${reversal}` : leaderOf(ticket),
  )
  return [...groups.values()]
}
