import { leaderOf, readAccount, type Account } from '#shared/journal/accounts/account.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { isErased } from '#shared/platform/records/write.ts'
import { sameClock } from '#shared/platform/time/brokerClock.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Change, Writer } from '../../platform/storage/writer.ts'

/** Every account, the joined and the deleted ones included. */
export function allAccounts(journal: Journal): Account[] {
  const records = journal.records.all('account').filter((record) => !isErased(record))
  return records.map(readAccount).sort((a, b) => a.name.localeCompare(b.name))
}

function leaders(journal: Journal): Account[] {
  const accounts = allAccounts(journal)
  return accounts.filter((account) => leaderOf(account, accounts) === account)
}

/** The accounts that the trader sees. */
export function listAccounts(journal: Journal): Account[] {
  return leaders(journal).filter(({ deleted }) => !deleted)
}

export function deletedAccounts(journal: Journal): Account[] {
  return leaders(journal).filter(({ deleted }) => deleted)
}

/** With those that were joined into them. */
export function deletedAccountIds(journal: Journal): string[] {
  return deletedAccounts(journal).flatMap(({ id }) => memberIds(journal, id))
}

/** An account, and every one that is joined with it. */
export function membersOf(journal: Journal, id: string): Account[] {
  const accounts = allAccounts(journal)
  const account = accounts.find((one) => one.id === id)
  return account ? accounts.filter((one) => leaderOf(one, accounts) === leaderOf(account, accounts)) : []
}

export function memberIds(journal: Journal, id: string): string[] {
  return [...new Set([id, ...membersOf(journal, id).map((member) => member.id)])]
}

export function requireAccount(journal: Journal, id: string): Account {
  const record = journal.records.find('account', id)
  if (!record || isErased(record))
    throw new PipbookError('not-found', 'That trading account does not exist. Choose another.')
  return readAccount(record)
}

export function accountNamed(journal: Journal, name: string): Account | undefined {
  return allAccounts(journal).find((account) => account.name.toLowerCase() === name.toLowerCase())
}

export function freeName(journal: Journal, wanted: string): string {
  let name = wanted
  for (let count = 2; accountNamed(journal, name); count++) name = `${wanted} (${count})`
  return name
}

/**
 * The account that a trade is shown under, with the clock that its times were written on.
 * A trade whose account has not arrived yet gets the defaults.
 */
export function accountLookup(journal: Journal): (id: string) => Account {
  const known = new Map<string, Account>()
  function find(id: string): Account {
    const own = readAccount(journal.records.get('account', id))
    return own.sameAs ? { ...leaderOf(own, allAccounts(journal)), clock: own.clock } : own
  }
  return (id) => cached(known, id, () => find(id))
}

export function keysIn(
  { db }: Journal,
  table: 'trades' | 'twins' | 'cash_entries',
  accounts: string[],
): number[] {
  return db.keys(db.query.selectFrom(table).select('key').where('account', 'in', accounts))
}

/** With the positions that do not count. */
export function positionKeys(journal: Journal, accounts: string[]): number[] {
  return [...new Set([...keysIn(journal, 'trades', accounts), ...keysIn(journal, 'twins', accounts)])]
}

export function eraseIfUnused(journal: Journal, writer: Writer, id: string): void {
  const isUsed =
    positionKeys(journal, [id]).length + keysIn(journal, 'cash_entries', [id]).length > 0 ||
    allAccounts(journal).some(({ sameAs }) => sameAs === id)
  if (!isUsed) writer.erase(journal.records.get('account', id))
}

/** Query tables hold instants, so they follow an account's clock. */
export function changesAClock(
  changes: Change[],
  journal: Journal,
  table: 'trades' | 'cash_entries',
): boolean {
  return changes.some(({ record, before }) => {
    if (record.kind !== 'account') return false
    const was = readAccount(before ?? { ...record, fields: {} })
    if (sameClock(was.clock, readAccount(record).clock)) return false
    const { db } = journal
    return db.has(db.query.selectFrom(table).select('key').where('account', '=', record.id))
  })
}
