import { readCashEntry } from '../../../src-shared/accounts/cashEntry.ts'
import { toInstant } from '../../../src-shared/time/brokerClock.ts'
import type { Projection } from '../storage/journal.ts'
import { accountLookup, changesAClock } from './accounts.ts'

export const cashProjection: Projection = {
  kind: 'cash',
  tables: ['cash_entries'],
  refresh(changes, journal) {
    if (changesAClock(changes, journal, 'cash_entries')) return journal.reproject(cashProjection)
    const accountOf = accountLookup(journal)
    const remove = journal.db.statement('delete from cash_entries where key = ?')
    const insert = journal.db.statement(
      'insert into cash_entries (key, account, at, type, amount) values (?, ?, ?, ?, ?)',
    )
    for (const { record } of changes) {
      if (record.kind !== 'cash') continue
      remove.run(record.key)
      const entry = readCashEntry(record)
      if (!entry) continue
      const at = toInstant(entry.time, accountOf(entry.account).clock)
      insert.run(record.key, entry.account, at, entry.type, Number(entry.amount))
    }
  },
}
