// A statement may list an open position with no number, and a later one its closing under the number of a deal.
import type { Facts } from '#shared/journal/trades/facts.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { tableTrades, withTableFacts } from './storing/tableTrades.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'

/** `asOf` is the last time at which a statement showed the position as open. */
function closes(deal: Facts, { symbol, side, openPrice, openTime, asOf = openTime }: Facts): boolean {
  const closedAt = deal.closings[0]?.time ?? ''
  // A deal with no opening time has its closing's in that place.
  const isSameOpening = deal.openTime === openTime || deal.openTime === closedAt
  return (
    closedAt > asOf &&
    isSameOpening &&
    deal.symbol === symbol &&
    deal.side === side &&
    deal.openPrice === openPrice
  )
}

/** Joins each such position, with its notes, to the deal that closed it, whichever statement came first. */
export function joinClosedSince(journal: Journal, account: string): void {
  const own = tableTrades(journal, account)
  const read = (query: typeof own) => withTableFacts(journal, journal.db.keys(query))
  const open = read(own.where('result', '=', 'PENDING').orderBy('opened_at')).filter(
    ({ facts }) => facts.asOf && !facts.ticket,
  )
  if (!open[0]) return
  const since = toInstant(open[0].facts.openTime, accountLookup(journal)(account).clock)
  const deals = new Set(read(own.where('result', '!=', 'PENDING').where('at', '>=', since).orderBy('at')))
  journal.write((writer) => {
    for (const { record, facts } of open) {
      const deal = [...deals].find((one) => closes(one.facts, facts))
      if (!deal) continue
      deals.delete(deal)
      writer.set(record, { sameAs: deal.record.id })
    }
  })
}
