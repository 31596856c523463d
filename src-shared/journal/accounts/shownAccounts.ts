// Which accounts are in view, and which that leaves out.
import { capitalised, counted, listed } from '../../platform/text/words.ts'
import type { Account } from './account.ts'
import { FAMILIES, FAMILY_OF, type Family } from './kind.ts'

type Listed = Pick<Account, 'id' | 'kind' | 'isKindAssumed' | 'archived'>

/** What the trader chose in the picker. A family or a group takes in accounts that join it later. */
export type AccountSet = { family: Family | 'all' } | { group: string } | { ids: string[] }

/** An account that is only assumed to be real is added to no other. Where all are, the first stands alone. */
function ofFamily<One extends Listed>(accounts: One[], family: Family): One[] {
  const members = accounts.filter(({ kind }) => FAMILY_OF[kind] === family)
  const sure = members.filter(({ isKindAssumed }) => !isKindAssumed)
  return sure.length > 0 ? sure : members.slice(0, 1)
}

/** Without the archived ones. `all` is every family but backtests. */
function inFamily<One extends Listed>(accounts: One[], family: Family | 'all'): One[] {
  const current = accounts.filter(({ archived }) => !archived)
  return family === 'all' ? current.filter(({ kind }) => kind !== 'backtest') : ofFamily(current, family)
}

/** The accounts whose money is added to this one's without asking. */
export function familyWith(accounts: Account[], account: Account): Account[] {
  const family = account.isKindAssumed ? [] : inFamily(accounts, FAMILY_OF[account.kind])
  return [account, ...family.filter(({ id, isKindAssumed }) => id !== account.id && !isKindAssumed)]
}

/** Those that the trader must be asked about: each would be added to another account, if it were real. */
export function unconfirmedAccounts(accounts: Account[]): Account[] {
  const real = accounts.filter(({ kind, archived }) => kind === 'real' && !archived)
  return real.length > 1 ? real.filter(({ isKindAssumed }) => isKindAssumed) : []
}

export function accountsIn(accounts: Account[], set: AccountSet): Account[] {
  if ('family' in set) return inFamily(accounts, set.family)
  return accounts.filter(({ id, groups }) =>
    'ids' in set ? set.ids.includes(id) : groups.includes(set.group),
  )
}

/** The real accounts, or else the prop ones, the demos or the backtests. Archived ones only if there are no others. */
export function defaultAccounts<One extends Listed>(accounts: One[]): One[] {
  const current = accounts.filter(({ archived }) => !archived)
  const offered = current.length > 0 ? current : accounts
  const families = FAMILIES.map((family) => ofFamily(offered, family))
  return families.find((family) => family.length > 0) ?? []
}

export function familiesOf(accounts: Pick<Account, 'kind'>[]): Family[] {
  return FAMILIES.filter((family) => accounts.some(({ kind }) => FAMILY_OF[kind] === family))
}

export function sameAccounts(a: string[] = [], b: string[] = []): boolean {
  return a.length === b.length && a.every((id) => b.includes(id))
}

export function groupNames(accounts: Account[]): string[] {
  return [...new Set(accounts.flatMap(({ groups }) => groups))].sort((a, b) => a.localeCompare(b))
}

export const nameOfFamily = (family: Family | 'all') =>
  family === 'backtest' ? 'Backtests' : `${capitalised(family)} accounts`

/** `2 prop, 1 demo and 3 archived accounts`. Empty for none. */
export function countByKind(accounts: Listed[]): string {
  const counts = [...FAMILIES, 'unconfirmed', 'archived'].flatMap((name) => {
    const { length } = accounts.filter(
      ({ kind, isKindAssumed, archived }) =>
        name === (archived ? 'archived' : isKindAssumed ? 'unconfirmed' : FAMILY_OF[kind]),
    )
    return length > 0 ? { name, length } : []
  })
  return listed(
    counts.map(({ name, length }, index) =>
      index < counts.length - 1 ? `${length} ${name}` : counted(length, `${name} account`),
    ),
  )
}

export interface AccountView {
  shown: Account[]
  leftOut: Account[]
  name: string
  /** False for the default. */
  isChosen: boolean
}

/** A choice with no account left in it gives way to the default. */
export function viewOf(accounts: Account[], choice?: AccountSet): AccountView {
  const chosen = choice ? accountsIn(accounts, choice) : []
  const shown = chosen.length > 0 ? chosen : defaultAccounts(accounts)
  const leftOut = accounts.filter((account) => !shown.includes(account))
  function name(): string {
    if (choice && 'group' in choice && chosen.length > 0) return choice.group
    if (shown[0] && shown.length === 1) return shown[0].name
    if (leftOut.length === 0) return nameOfFamily('all')
    const whole = [...FAMILIES, 'all' as const].find((family) => {
      const members = inFamily(accounts, family)
      return members.length === shown.length && members.every((one) => shown.includes(one))
    })
    return whole ? nameOfFamily(whole) : countByKind(shown)
  }
  return { shown, leftOut, name: name(), isChosen: chosen.length > 0 }
}
