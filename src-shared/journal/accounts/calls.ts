import { z } from 'zod'
import type { Account } from './account.ts'
import { moneyOutSchema, type CashKind } from './cashKind.ts'
import { accountKindSchema } from './kind.ts'
import { leverageSchema } from './leverage.ts'
import type { Reporting } from './reporting.ts'
import type { Contract } from '../instruments/catalogue.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import {
  clockSchema,
  contractSchema,
  currencySchema,
  decimalSchema,
  positiveSchema,
  requiredText,
} from '../../platform/records/values.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import { utcSchema, type Undoable } from '../trades/calls.ts'

export interface AccountFigures extends Account {
  trades: number
  /** 0 where the broker's opening deposit is the same money as the starting balance. */
  countedStartingBalance: Decimal
  net: Decimal
  /** Deposits, withdrawals and other cash entries, without credit. */
  cash: Decimal
  /** Entry costs that the broker has already taken for open positions. */
  openCosts: Decimal
  balance: Decimal
  /** False with no starting balance and no deposit before the first trade. `balance` is then only a sum. */
  isFunded: boolean
  /** The accounts that were joined into this one. */
  joined: { id: string; name: string }[]
}

export interface CashLine {
  id: string
  at: number
  type: string
  kind: CashKind
  amount: Decimal
  comment?: string
  /** Typed by the trader, who can remove it. */
  byHand?: true
}

export interface Overpriced {
  count: number
  example: { symbol: string; lots: Decimal; cent: Decimal; full: Decimal }
}

export const accountNameSchema = requiredText(80)

const settable = z.object({
  name: accountNameSchema,
  currency: currencySchema,
  kind: accountKindSchema.optional(),
  archived: z.boolean().optional(),
  startingBalance: decimalSchema.optional(),
  clock: clockSchema.optional(),
  leverage: leverageSchema.optional(),
  /** By symbol. Null goes back to the size that Pipbook ships. */
  contracts: z.record(z.string().trim().min(1).max(40), contractSchema.nullable()).optional(),
})

export const accountCalls = {
  'accounts.list': reads(TRADES).gives<Account[]>(),
  'accounts.figures': reads(TRADES).gives<AccountFigures[]>(),
  /** The sizes that the account's imported trades show, where they are not those that Pipbook ships. */
  'accounts.shownContracts': reads(TRADES, z.object({ id: z.string() })).gives<Record<string, Contract>>(),
  /** A cent account's hand-entered trades that are priced as full-size lots, with the first as an example. */
  'accounts.overpriced': reads(TRADES, z.object({ id: z.string() })).gives<Overpriced | null>(),
  /** Says which lots those trades were typed in. */
  'accounts.reprice': writes(
    ['trade'],
    z.object({ id: z.string(), lots: z.enum(['cent', 'full']) }),
  ).gives<Undoable>(),
  'accounts.cashEntries': reads(TRADES, z.object({ id: z.string() })).gives<CashLine[]>(),
  /** A deposit, or with a minus a withdrawal. */
  'accounts.addCash': writes(
    ['cash'],
    z.object({
      account: z.string(),
      time: utcSchema,
      amount: decimalSchema.refine((amount) => Number(amount) !== 0, 'must not be zero'),
      comment: z.string().max(200).optional(),
    }),
  ).gives<null>(),
  /** Says what money that left the account was. Only a charge takes room under a loss limit. */
  'accounts.sayMoneyOut': writes(['cash'], z.object({ id: z.string(), was: moneyOutSchema })).gives<null>(),
  'accounts.removeCash': writes(['cash'], z.object({ id: z.string() })).gives<Undoable>(),
  /** `into: null` separates the account again. */
  'accounts.join': writes(
    ['account'],
    z.object({ id: z.string(), into: z.string().nullable() }),
  ).gives<null>(),
  /** `was` is the name of the group to change. With no accounts, it is removed. */
  'accounts.saveGroup': writes(
    ['account'],
    z.object({ name: accountNameSchema, was: z.string().optional(), accounts: z.array(z.string()) }),
  ).gives<null>(),
  'accounts.reporting': reads(['settings']).gives<Reporting | null>(),
  /** Rates that are not named stay as they are. */
  'accounts.setReporting': writes(
    ['settings'],
    z.object({
      currency: currencySchema.nullable(),
      rates: z.record(currencySchema, positiveSchema.nullable()).default({}),
    }),
  ).gives<null>(),
  'accounts.delete': writes(['account', 'trade'], z.object({ id: z.string() })).gives<null>(),
  'accounts.restore': writes(['account'], z.object({ id: z.string() })).gives<null>(),
  'accounts.deleted': reads(TRADES).gives<AccountFigures[]>(),
  'accounts.create': writes(['account'], settable).gives<Account>(),
  'accounts.update': writes(
    ['account'],
    settable.partial().extend({ id: z.string(), usualRisk: positiveSchema.nullish() }),
  ).gives<Account>(),
}
