import type { Account } from '#shared/journal/accounts/account.ts'
import { isolated } from '../../platform/ui/isolated.ts'

export interface AccountChoice {
  /** Blank until the trader picks one for this trade. */
  account: string
  /** For the account that a first trade makes. Blank for the usual one. */
  currency: string
  /** Where the form's last trade went, and which accounts were in view at the time. */
  last?: { account: string; inView?: string }
}

export const NO_CHOICE: AccountChoice = { account: '', currency: '' }

/** The account that a new trade starts on. Undefined only if the trader has none to trade in. */
export function startingAccount(
  accounts: Account[],
  { account, last }: AccountChoice,
  shown: Account[],
): Account | undefined {
  const traded = accounts.filter(({ archived, broker }) => !archived && !broker?.backtest)
  const inView = traded.filter((one) => shown.includes(one))
  const latest = traded.find(({ id }) => id === last?.account)
  // The last trade's account comes first, unless the trader has since turned to other accounts.
  const hasTurned = last?.inView !== shown.map(({ id }) => id).join() && !inView.some((one) => one === latest)
  const likeliest = (among: Account[]) => among.find(({ broker }) => !broker) ?? among[0]
  return (
    accounts.find(({ id }) => id === account) ??
    (hasTurned ? undefined : latest) ??
    likeliest(inView) ??
    latest ??
    likeliest(traded)
  )
}

/** An archived account is offered only to a trade that is already in it. */
export function accountChoices(accounts: Account[], held: string) {
  return accounts
    .filter(({ id, archived }) => !archived || id === held)
    .map(({ id, name, currency }) => ({ value: id, label: `${isolated(name)} (${currency})` }))
}
