import type { Account } from '../accounts/account.ts'
import { defaultAccounts } from '../accounts/shownAccounts.ts'
import { inAccounts, type TradeFilter } from './filter.ts'

/** The conditions for the accounts that the app shows until the trader chooses, and the accounts that they leave out. */
export function defaultScope(accounts: Account[]): { filter: TradeFilter; leftOut: Account[] } {
  const shown = defaultAccounts(accounts)
  return { filter: inAccounts(shown), leftOut: accounts.filter((account) => !shown.includes(account)) }
}
