import type { CoreEvent } from '#shared/platform/api/protocol.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { readingOf } from '#shared/platform/time/brokerClock.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { openLots } from '#shared/journal/trades/figures.ts'
import { TO_NOTES, tradePath } from '#shared/journal/trades/paths.ts'
import type { Journal } from '../../../platform/storage/journal.ts'
import { accountLookup } from '../../../journal/accounts/accounts.ts'
import { requireParts, viewTrade } from '../../../journal/trades/view.ts'
import type { AccountExport } from './readExport.ts'
import type { Filled } from './storeTold.ts'

/** What is older came while Pipbook was closed, and is caught up with quietly. */
const FRESH = 2 * MINUTE
const MOST_AT_ONCE = 3

function describe({ id, instrument, facts, net, currency, result, accountName }: TradeView): CoreEvent {
  const trade = `${instrument} ${facts.side?.toLowerCase()}`
  const money = formatMoney(net ?? 0, currency, { signed: true })
  const lots = `${openLots(facts)} ${openLots(facts) === '1' ? 'lot' : 'lots'}`
  const [title, body] =
    result !== 'PENDING'
      ? [`Closed ${trade}`, `${money} on ${accountName}. How did it go?`]
      : facts.closings.length > 0
        ? [`Partly closed ${trade}`, `${money} so far on ${accountName}, with ${lots} open.`]
        : [`Opened ${trade}`, `${lots} at ${facts.openPrice} on ${accountName}. Why this trade?`]
  return { type: 'notify', title, body, path: tradePath(id) + TO_NOTES }
}

/** A notification for each trade that has just had a fill, or one for them all. */
export function newsOf(journal: Journal, file: AccountExport, positions: Filled[], now: number): CoreEvent[] {
  if (Math.abs(now - file.writtenAt) > FRESH) return []
  const since = readingOf(file.state.serverTime).wall - FRESH
  // Lots that are added to a position change none of its times.
  const added = new Set(
    file.deal.filter((deal) => readingOf(deal.brokerTime).wall >= since).map((deal) => deal.positionId),
  )
  const isFresh = ({ facts }: Filled[number]) =>
    added.has(facts.ticket) || readingOf(facts.closings.at(-1)?.time ?? facts.openTime).wall >= since
  const accountOf = accountLookup(journal)
  const trades = positions
    .flatMap((parts) => parts.find(isFresh) ?? [])
    .map(({ id }) => viewTrade(journal, requireParts(journal, id)))
    .filter(({ trashed, facts }) => !trashed && !accountOf(facts.account).deleted)
  if (trades.length <= MOST_AT_ONCE) return trades.map(describe)
  const body = `They are in the journal, on ${trades[0]?.accountName}.`
  return [{ type: 'notify', title: `${trades.length} trades had fills`, body, path: '/trades' }]
}
