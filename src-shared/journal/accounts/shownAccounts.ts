// Which accounts are in view, and which that leaves out.
import { counted } from '../../platform/text/words.ts'
import type { Account } from './account.ts'
import { FAMILIES } from './kind.ts'

type Listed = Pick<Account, 'id' | 'kind' | 'archived'>

/** The real accounts, or else the prop ones, the demos or the backtests. Archived ones only if there are no others. */
export function defaultAccounts<One extends Listed>(accounts: One[]): One[] {
  const current = accounts.filter(({ archived }) => !archived)
  const offered = current.length > 0 ? current : accounts
  const families = FAMILIES.map(({ kinds }) => offered.filter(({ kind }) => kinds.includes(kind)))
  return families.find((family) => family.length > 0) ?? []
}

/** `2 prop accounts, 1 demo account and 3 archived accounts`. Empty for none. */
export function countByKind(accounts: Listed[]): string {
  const nameOf = ({ kind, archived }: Listed) =>
    archived ? 'archived' : FAMILIES.find(({ kinds }) => kinds.includes(kind))?.name
  const counts = [...FAMILIES.map(({ name }) => name), 'archived'].flatMap((name) => {
    const count = accounts.filter((account) => nameOf(account) === name).length
    return count > 0 ? counted(count, name === 'backtest' ? name : `${name} account`) : []
  })
  return new Intl.ListFormat('en-GB').format(counts)
}
