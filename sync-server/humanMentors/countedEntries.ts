// Which of a mentee's positions count, by the rule that the desktop uses.
import { leaderOf, readAccount, type Account } from '#shared/journal/accounts/account.ts'
import type { RowFigures } from '#shared/journal/columns/rowFigures.ts'
import { isFromTerminal, type Source } from '#shared/journal/trades/ranking.ts'
import { countOnce } from '#shared/journal/twins/countOnce.ts'
import type { Decisions } from '#shared/journal/twins/decisions.ts'
import { FEEDS, periodOfFeed, periodOfImport, type Period } from '#shared/journal/twins/periods.ts'
import { sketchOf } from '#shared/journal/twins/sketch.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'

/** A position as it was stored. */
export interface Entry extends RowFigures {
  account: string
  source: Source
  trashed: boolean
  decisions: Decisions
  isNoted: boolean
  /** The label of the idea that the trader put it in. */
  idea?: string
}

/** Gives each position that does not count, with the twin that it has joined, if any. */
export function uncountedEntries(
  entries: Map<string, Entry>,
  accounts: Map<string, Account>,
  imports: Iterable<JournalRecord>,
): Map<string, string | undefined> {
  if ([...entries.values()].every(({ source }) => isFromTerminal(source))) return new Map()
  const own = (id: string) => accounts.get(id) ?? readAccount({ kind: 'account', id, fields: {} })
  const leaders = new Map(
    [...accounts].map(([id, account]) => [id, leaderOf(account, [...accounts.values()])]),
  )
  const trades = Array.from(entries, ([id, entry]) => {
    const { source, account, trashed, decisions } = entry
    return Object.assign(sketchOf(id, source, entry, own(account).clock), { account, trashed, decisions })
  })

  const periods: Period[] = [...imports].flatMap(
    (record) => periodOfImport(record, (id) => own(id).clock) ?? [],
  )
  const fed = trades.filter(({ source }) => FEEDS.includes(source))
  for (const [account, ofFeed] of Map.groupBy(fed, (trade) => trade.account)) {
    let [from, until] = [Infinity, 0]
    for (const { at, result } of ofFeed) {
      if (result !== 'PENDING') from = Math.min(from, at)
      until = Math.max(until, at)
    }
    periods.push(periodOfFeed(account, from, until))
  }
  const verdicts = countOnce(trades, {
    periods,
    accountOf: (id) => leaders.get(id) ?? own(id),
    decisionsOn: ({ decisions }) => decisions,
  })
  return new Map(Array.from(verdicts, ([{ id }, { other }]) => [id, other?.id]))
}
