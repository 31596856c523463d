import { ledgerTotals, type Entry } from '#shared/discipline/programmes/ledger.ts'
import { isTypedCash, readCashEntry, TYPED_CASH_FIELD } from '#shared/journal/accounts/cashEntry.ts'
import { MONEY_OUT_FIELD } from '#shared/journal/accounts/cashKind.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { negate } from '#shared/platform/money/decimal.ts'
import { manualId } from '#shared/platform/records/ids.ts'
import { utcTime } from '#shared/platform/time/brokerClock.ts'
import { startOf } from '#shared/platform/time/days.ts'
import { HOUR } from '#shared/platform/time/zones.ts'
import { requireAccount } from '../../journal/accounts/accounts.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import type { Context, Handlers } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { listEntries } from './ledger.ts'
import { answeredField, answerId, isNear, offersOf, PAYING_DAYS } from './offers.ts'
import { listProgrammes } from './programmes.ts'

function requireCash({ records }: Journal, id: string) {
  const record = records.get('cash', id)
  const cash = readCashEntry(record)
  if (!cash) throw new PipbookError('not-found', 'That cash entry is no longer in the journal.')
  return { record, cash, answer: records.get('ledger', answerId(id)) }
}

/** Types a payout's withdrawal, unless the account shows it already. Gives the new entry's id. */
function withdraw(context: Context, writer: Writer, account: string, { kind, day, gross, currency }: Entry) {
  const { journal, ports } = context
  const { zone } = readSettings(context)
  if (kind !== 'payout' || !gross || requireAccount(journal, account).currency !== currency)
    throw new PipbookError(
      'invalid-input',
      "Give what was taken from the account, in the account's currency.",
    )
  const isListed = offersOf(journal, zone).some(
    (offer) =>
      offer.account === account &&
      Number(offer.amount) === Number(gross) &&
      isNear(offer.day, day, PAYING_DAYS),
  )
  if (isListed) return undefined
  const id = manualId(ports.randomId())
  const time = utcTime(Math.min(startOf(zone, day) + 12 * HOUR, ports.now()))
  writer.update('cash', id, {
    [TYPED_CASH_FIELD]: { account, time, type: 'balance', amount: negate(gross), comment: 'Payout' },
  })
  return id
}

export const ledgerHandlers: Handlers<'ledger'> = {
  'ledger.list'(_, { journal }) {
    const programmes = listProgrammes(journal)
    const entries = listEntries(journal, programmes)
    return { entries, ...ledgerTotals(entries, programmes) }
  },

  'ledger.offers': (_, context) => offersOf(context.journal, readSettings(context).zone),

  'ledger.save': ({ id, entry, cash, withdrawFrom }, context) =>
    context.undo.write(context.journal, (writer) => {
      const { journal, ports } = context
      const cashId = cash ?? (withdrawFrom ? withdraw(context, writer, withdrawFrom, entry) : undefined)
      if (cashId === undefined) return writer.update('ledger', id ?? ports.randomId(), { entry })
      const { record, cash: line, answer } = requireCash(journal, cashId)
      const isPayout = entry.kind === 'payout'
      if (!isPayout && !isTypedCash(cashId))
        throw new PipbookError(
          'invalid-input',
          'Only a cash entry that you typed can be moved to the ledger.',
        )
      writer.set(record, isPayout ? { [MONEY_OUT_FIELD]: 'withdrawal' } : { [TYPED_CASH_FIELD]: null })
      writer.set(answer, { entry, ...(isPayout && answeredField(line)) })
    }),

  'ledger.decline': ({ cash: id }, { journal, undo }) =>
    undo.write(journal, (writer) => {
      const { cash, answer } = requireCash(journal, id)
      writer.set(answer, answeredField(cash))
    }),

  'ledger.remove': ({ id }, { journal, undo }) =>
    undo.write(journal, (writer) => writer.update('ledger', id, { entry: null })),
}
