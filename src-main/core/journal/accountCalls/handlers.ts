import { CONTRACT_PREFIX, type Account } from '#shared/journal/accounts/account.ts'
import { readCashEntry, TYPED_CASH_FIELD } from '#shared/journal/accounts/cashEntry.ts'
import { MONEY_OUT_FIELD } from '#shared/journal/accounts/cashKind.ts'
import type { CheckedInput } from '#shared/platform/api/call.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { sum } from '#shared/platform/money/decimal.ts'
import { manualId } from '#shared/platform/records/ids.ts'
import type { Facts } from '#shared/journal/trades/facts.ts'
import type { Handlers, Context } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { accountNamed, freeName, listAccounts, memberIds, requireAccount } from '../accounts/accounts.ts'
import { cashLines } from '../accounts/cashLines.ts'
import { overpricedTrades, reprice, typedTradeKeys } from './centTrades.ts'
import { accountFigures } from '../accounts/figures.ts'
import { saveGroup } from '../accounts/groups.ts'
import { shownLotsOf } from '../columns/lotSizes.ts'
import { readReporting, saveReporting } from '../accounts/reporting.ts'

function saveAccount(journal: Journal, { id, contracts = {}, ...values }: CheckedInput<'accounts.update'>) {
  journal.write((writer) => {
    const namesake = values.name === undefined ? undefined : accountNamed(journal, values.name)
    if (namesake?.deleted && namesake.id !== id) {
      const name = freeName(journal, `${namesake.name}, deleted`)
      writer.update('account', namesake.id, { name })
    } else if (namesake && namesake.id !== id) {
      throw new PipbookError(
        'invalid-input',
        `You already have an account named "${namesake.name}". Choose another name.`,
      )
    }
    const sizes = Object.entries(contracts).map(([symbol, size]) => [
      CONTRACT_PREFIX + instrumentOf(symbol),
      size,
    ])
    writer.update('account', id, { ...values, ...Object.fromEntries(sizes) })
  })
  return requireAccount(journal, id)
}

function checkJoin(journal: Journal, account: Account, into: Account): void {
  const refuse = (message: string) => new PipbookError('invalid-input', message)
  if (memberIds(journal, account.id).includes(into.id)) throw refuse('These are one account already.')
  if (account.kind === 'backtest' || into.kind === 'backtest')
    throw refuse('A backtest stays an account of its own.')
  if (account.currency !== into.currency) {
    throw refuse(
      `"${account.name}" is in ${account.currency} and "${into.name}" in ${into.currency}. Only accounts in one currency can be joined.`,
    )
  }
}

export const accountHandlers: Handlers<
  'accounts',
  Context,
  'accounts.reconciliation' | 'accounts.delete' | 'accounts.restore' | 'accounts.deleted'
> = {
  'accounts.list': (_, { journal }) => listAccounts(journal),

  'accounts.figures': (_, { journal }) =>
    listAccounts(journal).map((account) => accountFigures(journal, account)),

  'accounts.shownContracts'({ id }, { journal }) {
    const account = listAccounts(journal).find((one) => one.id === id)
    return account ? shownLotsOf(journal, account).contracts : {}
  },

  'accounts.overpriced'({ id }, { journal }) {
    const account = listAccounts(journal).find((one) => one.id === id)
    const trades = account ? overpricedTrades(journal, typedTradeKeys(journal, id), account) : []
    if (!trades[0]) return null
    const { cent, full } = trades[0]
    const made = ({ closings }: Facts) => sum(closings.map(({ profit }) => profit))
    const example = { symbol: cent.symbol, lots: cent.lots, cent: made(cent), full: made(full) }
    return { count: trades.length, example }
  },

  'accounts.reprice'({ id, lots }, { journal, undo }) {
    const [account, keys] = [requireAccount(journal, id), typedTradeKeys(journal, id)]
    return undo.write(journal, (writer) => {
      for (const trade of overpricedTrades(journal, keys, account))
        reprice(writer, trade, lots, account.currency)
    })
  },

  'accounts.join': ({ id, into }, { journal }) =>
    journal.write((writer) => {
      const account = requireAccount(journal, id)
      if (into !== null) checkJoin(journal, account, requireAccount(journal, into))
      writer.update('account', id, { sameAs: into })
    }),

  'accounts.cashEntries': ({ id }, { journal }) => cashLines(journal, id),

  'accounts.addCash'(entry, { journal, ports }) {
    // It would be in today's balance, and so in the room under each limit.
    if (Date.parse(entry.time) > ports.now())
      throw new PipbookError(
        'invalid-input',
        'That time is in the future. Add the entry once the money has moved.',
      )
    journal.write((writer) => {
      requireAccount(journal, entry.account)
      writer.update('cash', manualId(ports.randomId()), {
        [TYPED_CASH_FIELD]: { ...entry, type: 'balance' },
      })
    })
  },

  'accounts.sayMoneyOut': ({ id, was }, { journal }) =>
    journal.write((writer) => {
      const record = journal.records.get('cash', id)
      if (!(Number(readCashEntry(record)?.amount) < 0))
        throw new PipbookError('not-found', 'That is not an entry of money leaving the account.')
      writer.set(record, { [MONEY_OUT_FIELD]: was })
    }),

  'accounts.removeCash': ({ id }, { journal, undo }) =>
    undo.write(journal, (writer) => {
      const record = journal.records.get('cash', id)
      if (!record.fields[TYPED_CASH_FIELD]?.heads.length)
        throw new PipbookError('not-found', 'Only a cash entry that you typed can be removed.')
      writer.set(record, { [TYPED_CASH_FIELD]: null })
    }),

  'accounts.saveGroup': (group, { journal }) => saveGroup(journal, group),

  'accounts.reporting': (_, { journal }) => readReporting(journal),

  'accounts.setReporting': (reporting, { journal }) => saveReporting(journal, reporting),

  'accounts.create': (values, { journal, ports }) =>
    saveAccount(journal, { ...values, id: manualId(ports.randomId()) }),

  'accounts.update'(values, { journal }) {
    requireAccount(journal, values.id)
    return saveAccount(journal, values)
  },
}
