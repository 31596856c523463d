import { CONTRACT_PREFIX } from '../../../src-shared/accounts/account.ts'
import { readCashEntry } from '../../../src-shared/accounts/cashEntry.ts'
import type { CheckedInput } from '../../../src-shared/api/contract.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import { instrumentOf } from '../../../src-shared/instruments/symbols.ts'
import { manualId } from '../../../src-shared/records/ids.ts'
import type { Handlers } from '../handler.ts'
import type { Journal } from '../storage/journal.ts'
import { accountNamed, listAccounts, requireAccount } from './accounts.ts'
import { accountFigures } from './figures.ts'

function saveAccount(journal: Journal, { id, contracts = {}, ...values }: CheckedInput<'accounts.update'>) {
  journal.write((writer) => {
    const namesake = values.name === undefined ? undefined : accountNamed(journal, values.name)
    if (namesake && namesake.id !== id) {
      throw new PipbookError(
        'invalid-input',
        `You already have an account named "${namesake.name}". Choose another name.`,
      )
    }
    const sizes = Object.entries(contracts).map(([symbol, size]) => [
      CONTRACT_PREFIX + instrumentOf(symbol),
      size,
    ])
    writer.set(journal.records.get('account', id), { ...values, ...Object.fromEntries(sizes) })
  })
  return requireAccount(journal, id)
}

export const accountHandlers: Handlers<'accounts'> = {
  'accounts.list': (_, { journal }) => listAccounts(journal),

  'accounts.figures': (_, { journal }) =>
    journal.db.snapshot(() => listAccounts(journal).map((account) => accountFigures(journal, account))),

  'accounts.cashEntries'({ id }, { journal: { db, records } }) {
    const newestFirst = db.query
      .selectFrom('cash_entries')
      .select(['key', 'at'])
      .where('account', '=', id)
      .orderBy('at', 'desc')
    return db.all(newestFirst).flatMap(({ key, at }) => {
      const record = records.byKey(key)
      const entry = record && readCashEntry(record)
      return entry
        ? [{ id: record.id, at, type: entry.type, amount: entry.amount, comment: entry.comment }]
        : []
    })
  },

  'accounts.create': (values, { journal, ports }) =>
    saveAccount(journal, { ...values, id: manualId(ports.randomId()) }),

  'accounts.update'(values, { journal }) {
    requireAccount(journal, values.id)
    return saveAccount(journal, values)
  },
}
