import { z } from 'zod'
import type { Account } from '../accounts/account.ts'
import type { Decimal } from '../money/decimal.ts'
import { clockSchema, contractSchema, currencySchema, decimalSchema } from '../records/values.ts'
import { takes } from './call.ts'

export interface AccountFigures extends Account {
  trades: number
  net: Decimal
  /** Deposits, withdrawals and other cash entries, without credit. */
  cash: Decimal
  /** Entry costs that the broker has already taken for open positions. */
  openCosts: Decimal
  balance: Decimal
}

export interface CashLine {
  id: string
  at: number
  type: string
  amount: Decimal
  comment?: string
}

export const accountNameSchema = z.string().trim().min(1, 'is required').max(80, 'is over 80 characters')

const settable = z.object({
  name: accountNameSchema,
  currency: currencySchema,
  startingBalance: decimalSchema.optional(),
  clock: clockSchema.optional(),
  /** By symbol. Null goes back to the size that Pipbook ships. */
  contracts: z.record(z.string().trim().min(1).max(40), contractSchema.nullable()).optional(),
})

export const accountCalls = {
  'accounts.list': takes(z.object({})).gives<Account[]>(),
  'accounts.figures': takes(z.object({})).gives<AccountFigures[]>(),
  'accounts.cashEntries': takes(z.object({ id: z.string() })).gives<CashLine[]>(),
  'accounts.create': takes(settable).gives<Account>(),
  'accounts.update': takes(settable.partial().extend({ id: z.string() })).gives<Account>(),
}
