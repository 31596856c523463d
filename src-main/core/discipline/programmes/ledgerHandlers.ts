import { ledgerTotals } from '#shared/discipline/programmes/ledger.ts'
import { isTypedCash, readCashEntry, TYPED_CASH_FIELD } from '#shared/journal/accounts/cashEntry.ts'
import { MONEY_OUT_FIELD } from '#shared/journal/accounts/cashKind.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { Handlers } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { listEntries } from './ledger.ts'
import { answeredField, answerId, offersOf } from './offers.ts'
import { listProgrammes } from './programmes.ts'

function requireCash({ records }: Journal, id: string) {
  const record = records.get('cash', id)
  const cash = readCashEntry(record)
  if (!cash) throw new PipbookError('not-found', 'That cash entry is no longer in the journal.')
  return { record, cash, answer: records.get('ledger', answerId(id)) }
}

export const ledgerHandlers: Handlers<'ledger'> = {
  'ledger.list'(_, { journal }) {
    const programmes = listProgrammes(journal)
    const entries = listEntries(journal, programmes)
    return { entries, ...ledgerTotals(entries, programmes) }
  },

  'ledger.offers': (_, context) => offersOf(context.journal, readSettings(context).zone),

  'ledger.save': ({ id, entry, cash: cashId }, { journal, ports, undo }) =>
    undo.write(journal, ports.randomId(), (writer) => {
      if (cashId === undefined) {
        const record = journal.records.get('ledger', id ?? ports.randomId())
        writer.set(record, { entry })
        return [record]
      }
      const { record, cash, answer } = requireCash(journal, cashId)
      const isPayout = entry.kind === 'payout'
      if (!isPayout && !isTypedCash(cashId))
        throw new PipbookError(
          'invalid-input',
          'Only a cash entry that you typed can be moved to the ledger.',
        )
      writer.set(record, isPayout ? { [MONEY_OUT_FIELD]: 'withdrawal' } : { [TYPED_CASH_FIELD]: null })
      writer.set(answer, { entry, ...(isPayout && answeredField(cash)) })
      return [record, answer]
    }),

  'ledger.decline': ({ cash: id }, { journal, ports, undo }) =>
    undo.write(journal, ports.randomId(), (writer) => {
      const { cash, answer } = requireCash(journal, id)
      writer.set(answer, answeredField(cash))
      return [answer]
    }),

  'ledger.remove': ({ id }, { journal, ports, undo }) =>
    undo.write(journal, ports.randomId(), (writer) => {
      const record = journal.records.get('ledger', id)
      writer.set(record, { entry: null })
      return [record]
    }),
}
