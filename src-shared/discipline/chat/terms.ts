// What the chat knows of the account, and the figures that it works out from that.
import type { Account } from '../../journal/accounts/account.ts'
import type { SizingInputs } from '../sizing/calls.ts'
import { lotSize, type Order, type Size } from '../sizing/lotSize.ts'
import { contractOf } from '../../journal/instruments/symbols.ts'
import { priceQuestion } from '../../journal/instruments/usualPrices.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { stopIsOnWrongSide } from '../../journal/trades/figures.ts'
import { lossAtStop } from '../../journal/trades/manual.ts'
import type { Answers } from './answers.ts'

export interface Terms extends Pick<Account, 'currency' | 'contracts'> {
  /** Left out for an account that the trade will make, and null while the account's limits are not known. */
  inputs?: Pick<SizingInputs, 'market' | 'status'> | null
  /** What the trader gave the companion for this account. */
  costs?: Partial<Pick<Order, 'commission' | 'lotStep'>>
  /** Those on offer. By default, the built-in ones. */
  emotions?: readonly string[]
}

/** Undefined without a stop, with an entry that looks mistyped, or where the pair needs a rate. */
export function riskOf({ symbol, side, entry, stop }: Answers, lots: Decimal | undefined, terms: Terms) {
  if (!symbol || !side || !entry || !stop || !lots || priceQuestion(symbol, entry)) return undefined
  const position = { symbol, side, openPrice: entry, contract: contractOf(symbol, terms.contracts) }
  return lossAtStop(position, { price: stop, lots }, terms.currency)
}

/** The companion's size, within the account's limits and margin. */
export function sizeFor(
  { symbol, side, entry, stop, risk }: Answers,
  { currency, contracts, inputs, costs: { commission = '0', lotStep } = {} }: Terms,
): Size | undefined {
  if (!symbol || !side || !entry || !stop || !risk || stopIsOnWrongSide(side, entry, stop)) return undefined
  if (inputs === null || priceQuestion(symbol, entry)) return undefined
  const market = inputs?.market ?? { currency, contracts, symbols: [] }
  const size = lotSize({ symbol, entry, stop, risk, commission, lotStep }, market, inputs?.status)
  return 'needs' in size ? undefined : size
}
