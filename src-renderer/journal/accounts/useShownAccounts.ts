// The accounts that every screen is looking at.
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { Account } from '#shared/journal/accounts/account.ts'
import {
  defaultAccounts,
  viewOf,
  type AccountSet,
  type AccountView,
} from '#shared/journal/accounts/shownAccounts.ts'
import { inAccounts, type TradeFilter } from '#shared/journal/query/filter.ts'
import type { Client } from '#shared/platform/api/client.ts'
import { useAccounts } from '../../platform/api/queries.ts'
import { storageName, useScope } from '../../platform/api/scope.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { toastAside } from '../../platform/ui/toasts.tsx'

/** Each journal's choice, remembered on this computer. */
const useChoices = create<Record<string, AccountSet | undefined>>()(
  persist(() => ({}), { name: 'pipbook.accounts' }),
)

export function chooseAccounts(choice: AccountSet): void {
  useChoices.setState({ [storageName(useScope.getState())]: choice })
  useScope.setState({ visited: [] })
}

export function useAccountChoice(): AccountSet | undefined {
  const journal = useScope(storageName)
  return useChoices((choices) => choices[journal])
}

function present(accounts: Account[], visited: string[], choice: AccountSet | undefined): AccountView {
  return viewOf(accounts, accounts.some(({ id }) => visited.includes(id)) ? { ids: visited } : choice)
}

export function useShownAccounts(): AccountView {
  return present(
    useAccounts(),
    useScope((scope) => scope.visited),
    useAccountChoice(),
  )
}

/** The id of the account in view, if there is only one. */
export function useOnlyAccount(): string | undefined {
  const { shown } = useShownAccounts()
  return shown.length === 1 ? shown[0]?.id : undefined
}

/** Empty where a query with no conditions covers the same accounts. */
export function useAccountFilter(): TradeFilter {
  const { shown, leftOut } = useShownAccounts()
  return leftOut.length === 0 && shown.every(({ kind }) => kind !== 'backtest') ? [] : inAccounts(shown)
}

/** Trades that were just added must be in sight. The remembered choice is left as it is. */
export async function bringIntoView(call: Client, ids: string[]): Promise<void> {
  const accounts = await call('accounts.list', {})
  const added = accounts.filter(({ id }) => ids.includes(id))
  const choice = useChoices.getState()[storageName(useScope.getState())]
  const shows = (visited: string[]) =>
    present(accounts, visited, choice).shown.some((one) => added.includes(one))
  if (added.length === 0 || shows(useScope.getState().visited)) return
  const visited = shows([]) ? [] : defaultAccounts(added).map(({ id }) => id)
  useScope.setState({ visited })
  toastAside(
    `Now Showing ${isolated(present(accounts, visited, choice).name)}`,
    'The picker at the top has your others.',
  )
}
