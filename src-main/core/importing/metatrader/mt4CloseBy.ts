import type { FileTrade } from '../statement.ts'

/**
 * In a close-by, one leg carries the profit of both, and the other is printed with 0.00 lots and the comment
 * "close hedge by #N". What is left of the larger position may name the wrong leg as its origin.
 */
export function mendCloseBy(trades: FileTrade[]): void {
  const legs = trades.filter((trade) => trade.lots === '0' && /close hedge by #\d+/.test(trade.comment ?? ''))
  if (legs.length === 0) return
  const byTicket = new Map(trades.map((trade) => [trade.ticket, trade]))
  const byOrigin = Map.groupBy(trades, (trade) => trade.fromTicket)
  for (const leg of legs) {
    const other = byTicket.get(/#(\d+)/.exec(leg.comment ?? '')?.[1])
    if (!other) continue
    leg.lots = other.lots
    for (const closing of leg.closings) closing.lots = other.lots
    for (const rest of byOrigin.get(other.ticket) ?? []) {
      if (rest.side === leg.side && rest.openTime === leg.openTime) rest.fromTicket = leg.ticket
    }
  }
}
