import type { Account } from '../../src-shared/accounts/account.ts'
import { isolated } from '../ui/isolated.ts'

export function accountChoices(accounts: Account[]) {
  return accounts.map(({ id, name, currency }) => ({ value: id, label: `${isolated(name)} (${currency})` }))
}
