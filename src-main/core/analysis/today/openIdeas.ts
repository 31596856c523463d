import { kindAt } from '#shared/journal/columns/tradeColumns.ts'
import type { OpenIdea, OpenPosition } from '#shared/journal/query/floating.ts'
import { sum } from '#shared/platform/money/decimal.ts'
import { STALE_AFTER } from '#shared/sources/terminals/live.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { tradeColumns } from '../../journal/columns/columnCache.ts'
import { ideaKeys } from '../../journal/trades/currentIdeas.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { liveAccounts } from '../../sources/terminals/exporter/liveAccounts.ts'

/** By the key of each trade's record. One trade can be several of a terminal's tickets. */
function heardByKey({ journal, ports }: Context): Map<number, OpenPosition['heard']> {
  const heard = new Map<number, OpenPosition['heard']>()
  for (const { positions, heardAt: at } of liveAccounts(journal)) {
    const isStale = Math.abs(ports.now() - at) > STALE_AFTER
    for (const [id, tickets] of Map.groupBy(positions, ({ trade }) => trade)) {
      const record = journal.records.find('trade', id)
      if (record) heard.set(record.key, { floating: sum(tickets.map((one) => one.floating)), at, isStale })
    }
  }
  return heard
}

export function openIdeas(context: Context): OpenIdea[] {
  const { journal } = context
  const heard = heardByKey(context)
  if (heard.size === 0) return []
  const [columns, accountOf] = [tradeColumns(journal), accountLookup(journal)]
  const idOf = (key: number) => journal.records.byKey(key)?.id ?? ''
  const ideas = new Map(
    Array.from(heard.keys(), (key) => ideaKeys(journal, key)).map((keys) => [keys[0], keys]),
  )
  return Array.from(ideas.values(), (keys) => ({
    trades: keys.map(idOf),
    open: keys.flatMap((key) => {
      const kind = kindAt(columns, columns.rowOfKey[key] ?? -1)
      if (kind?.result !== 'PENDING') return []
      const { name, currency } = accountOf(kind.account)
      return { trade: idOf(key), accountName: name, currency, heard: heard.get(key) }
    }),
  }))
}
