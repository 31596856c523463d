import type { Account } from '#shared/journal/accounts/account.ts'
import { shownLots, type ShownLots } from '#shared/journal/accounts/shownLots.ts'
import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { factsOf, type Sourced } from '#shared/journal/trades/ranking.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { memberIds } from '../accounts/accounts.ts'
import { tradeColumns } from './columnCache.ts'

/** In each symbol. The latest are read, since a broker can change a contract. */
const MOST_TRADES = 7

/** Cached: prices arrive every second, but trades rarely change. */
const known = new WeakMap<TradeColumns, Map<string, ShownLots>>()

function latestBySymbol({ records }: Journal, { kinds, trades }: TradeColumns, accounts: string[]) {
  const bySymbol = new Map<string, Sourced[]>()
  const lists = kinds.map(({ account, symbol, source, result }) => {
    if (!accounts.includes(account) || source === 'manual' || result === 'PENDING') return undefined
    return cached(bySymbol, symbol, () => [])
  })
  for (let row = trades.kind.length - 1; row >= 0 && bySymbol.size > 0; row--) {
    const list = lists[trades.kind[row] ?? 0]
    if (!list || list.length === MOST_TRADES) continue
    const record = records.byKey(trades.key[row] ?? 0)
    const found = record && factsOf(record)
    if (found) list.push(found)
  }
  return bySymbol
}

/** What the account's imported trades show a lot to be. Never call it inside a write. */
export function shownLotsOf(journal: Journal, { id, currency }: Account): ShownLots {
  return journal.db.snapshot(() => {
    const members = memberIds(journal, id)
    const { db } = journal
    const imported = db.query
      .selectFrom('trade_kinds')
      .select('kind')
      .where('account', 'in', members)
      .where('source', '!=', 'manual')
    // Saving a trade in an account that is kept by hand must not wait for the columns.
    if (!db.has(imported)) return { contracts: {}, worths: {}, commissions: {} }
    const columns = tradeColumns(journal)
    const ofColumns = cached(known, columns, () => new Map())
    return cached(ofColumns, [currency, ...members].join(), () =>
      shownLots(latestBySymbol(journal, columns, members), currency),
    )
  })
}

/** A size that the trader set wins over one that their trades show. */
export function pricingOf(journal: Journal, account: Account) {
  const { contracts, worths, commissions } = shownLotsOf(journal, account)
  const unset = Object.entries(worths).filter(([instrument]) => !Object.hasOwn(account.contracts, instrument))
  return {
    currency: account.currency,
    contracts: { ...contracts, ...account.contracts },
    shownWorths: Object.fromEntries(unset),
    commissions,
    leverage: account.leverage,
  }
}
