import type { TradeView } from '#shared/journal/trades/calls.ts'
import { contractOf } from '#shared/journal/instruments/symbols.ts'
import type { TypedTrade } from '#shared/journal/trades/manual.ts'
import type { Notes } from '#shared/journal/fields/notes.ts'
import { useAccounts, useAnswer, useClient } from '../../platform/api/queries.ts'
import { bringIntoView, useShownAccounts } from '../accounts/useShownAccounts.ts'
import { accountChoices, startingAccount, type AccountChoice } from './accountChoices.ts'

const FIRST_ACCOUNT = 'My account'

/** The account that a new trade goes into, which may not exist yet, and the saving of the trade. */
export function useEntryAccount(choice: AccountChoice, choose: (choice: Partial<AccountChoice>) => void) {
  const call = useClient()
  const accounts = useAccounts()
  const view = useShownAccounts()
  const inView = view.shown.map(({ id }) => id).join()
  const byHand = accounts.filter(({ broker }) => !broker)
  const held = startingAccount(accounts, choice, view.shown)
  const isNew = !held || (choice.account === FIRST_ACCOUNT && byHand.length === 0)
  const shown = useAnswer('accounts.shownContracts', { id: held?.id ?? '' })
  const contracts = { ...(shown.isPlaceholderData ? {} : shown.data), ...held?.contracts }
  const account = isNew
    ? { id: FIRST_ACCOUNT, currency: choice.currency || (held?.currency ?? 'USD'), contracts: {} }
    : { ...held, contracts }
  const choices = accountChoices(accounts, account.id)
  if (byHand.length === 0) choices.push({ value: FIRST_ACCOUNT, label: `${FIRST_ACCOUNT} (new)` })

  async function record(trade: Omit<TypedTrade, 'account'>, notes: Notes) {
    const { id } = isNew
      ? await call('accounts.create', { name: FIRST_ACCOUNT, currency: account.currency })
      : account
    choose({ account: id })
    if (trade.contract && !contractOf(trade.symbol, account.contracts)) {
      await call('accounts.update', { id, contracts: { [trade.symbol]: trade.contract } })
    }
    const saved = await call('trades.create', { trade: { ...trade, account: id }, notes })
    // The trade is saved, whether or not the view can follow it.
    bringIntoView(call, [id]).catch(console.warn)
    return saved
  }
  /** The choice that the next trade starts with. */
  const after = ({ facts }: TradeView) => ({ account: '', last: { account: facts.account, inView } })
  return { account, choices, isNew, isBrokers: !isNew && held.broker !== undefined, record, after }
}
