import type { TableFormat } from '../tables/format.ts'

const SHORTEST_JOINED_TICKET = 14

export const ftmo: TableFormat = {
  name: 'FTMO trading journal',
  origin: 'FTMO',
  company: 'FTMO',
  fromBroker: true,
  signature: [/^ticket$/, /^open$/, /^close$/, /^commissions?$/, /^tradeduration/],
  roles: { ticket: 'ticket', open: 'openTime', close: 'closeTime', type: 'side', profit: 'profit' },
  /** A later part of a partial close has the position's ticket with a deal's number appended. */
  finish(trades) {
    const tickets = new Set(trades.map((trade) => trade.ticket))
    for (const trade of trades) {
      const { ticket = '' } = trade
      if (ticket.length < SHORTEST_JOINED_TICKET) continue
      const half = Math.ceil(ticket.length / 2)
      const prefixes = [0, -1, 1, -2, 2].map((more) => ticket.slice(0, half + more))
      trade.fromTicket = prefixes.find((prefix) => tickets.has(prefix)) ?? prefixes[0]
    }
  },
}
