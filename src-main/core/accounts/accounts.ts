import { readAccount, type Account } from '../../../src-shared/accounts/account.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import { sameClock } from '../../../src-shared/time/brokerClock.ts'
import type { Change, Journal } from '../storage/journal.ts'

export function listAccounts(journal: Journal): Account[] {
  return journal.records
    .all('account')
    .map(readAccount)
    .sort((a, b) => a.name.localeCompare(b.name))
}

export function requireAccount(journal: Journal, id: string): Account {
  const record = journal.records.find('account', id)
  if (!record) throw new PipbookError('not-found', 'That trading account does not exist. Choose another.')
  return readAccount(record)
}

export function accountNamed(journal: Journal, name: string): Account | undefined {
  return listAccounts(journal).find((account) => account.name.toLowerCase() === name.toLowerCase())
}

/** Reads each account once. A trade whose account has not arrived yet gets the defaults. */
export function accountLookup(journal: Journal): (id: string) => Account {
  const known = new Map<string, Account>()
  return (id) => {
    let account = known.get(id)
    if (!account) known.set(id, (account = readAccount(journal.records.get('account', id))))
    return account
  }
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
    return (
      journal.db.statement(`select 1 from ${table} where account = ? limit 1`).get(record.id) !== undefined
    )
  })
}
