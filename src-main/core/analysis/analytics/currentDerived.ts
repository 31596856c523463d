import { movesBalance } from '#shared/journal/accounts/balance.ts'
import type { Purse } from '#shared/analysis/analytics/balances.ts'
import { deriveColumns, type DerivedColumns } from '#shared/analysis/analytics/derivedColumns.ts'
import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { groupsOf } from '#shared/journal/query/grouping.ts'
import { cached, versioned } from '#shared/platform/caching/cached.ts'
import { accountLookup, memberIds } from '../../journal/accounts/accounts.ts'
import { cashRows } from '../../journal/accounts/cashRows.ts'
import { startingBalanceOf } from '../../journal/accounts/startingBalance.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { tradeColumns } from '../../journal/columns/columnCache.ts'
import { sourceOf, type QueryContext } from '../../journal/query/source.ts'

declare module '../../platform/storage/journal.ts' {
  interface Hooks {
    /** By the day's number since 1970. */
    moodsOf(journal: Journal, zone: string): Map<number, string>
  }
}

/** Cached until anything is written, or the zone changes. */
const held = versioned<TradeColumns, DerivedColumns>()

/** Joined accounts share one purse. */
function purseLookup(journal: Journal): (account: string) => Purse {
  const accountOf = accountLookup(journal)
  const purses = new Map<string, Purse>()
  const purseOf = (id: string): Purse => ({
    startingBalance: Number(startingBalanceOf(journal, id)),
    cash: cashRows(journal, memberIds(journal, id)).filter(movesBalance),
  })
  return (account) => {
    const { id } = accountOf(account)
    return cached(purses, id, () => purseOf(id))
  }
}

/** Call it inside the same snapshot as the selection that it is used with. */
export function currentDerived(context: QueryContext): DerivedColumns {
  const { journal } = context
  const { zone, sessionHours } = readSettings(context)
  const columns = context.counted?.columns ?? tradeColumns(journal)
  return held(columns, `${zone} ${journal.db.writes}`, () => {
    const source = sourceOf(context)
    return deriveColumns(columns, {
      zone,
      sessionHours,
      purseOf: purseLookup(journal),
      moods: journal.hooks.moodsOf(journal, zone),
      groupsOf: (field) => groupsOf(source, field),
      balances: context.counted && currentDerived({ ...context, counted: undefined }).balances,
    })
  })
}
