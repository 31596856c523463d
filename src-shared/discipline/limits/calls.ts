import { z } from 'zod'
import { requiredText } from '../../platform/records/values.ts'
import { rulesSchema, termsSchema } from './rules.ts'
import type { LimitStatus } from './status.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { LIMITS } from '../../platform/records/kinds.ts'
import type { Undoable } from '../../journal/trades/calls.ts'

export interface AccountLimitStatus extends LimitStatus {
  account: string
}

export const ownPresetSchema = z.object({
  name: requiredText(60),
  rules: termsSchema,
})

export type OwnPreset = z.infer<typeof ownPresetSchema> & { id: string }

export const limitCalls = {
  /** The trader's own, by name. */
  'presets.list': reads(['preset']).gives<OwnPreset[]>(),
  /** It takes the place of one with the same name. Accounts keep their own copies. */
  'presets.save': writes(['preset'], ownPresetSchema).gives<Undoable & { id: string }>(),
  'presets.remove': writes(['preset'], z.object({ id: z.string() })).gives<Undoable>(),
  /** Of the accounts that have rules. */
  'limits.statuses': reads(LIMITS).gives<AccountLimitStatus[]>(),
  /** What a new set of rules can start from: the account's first funding, and its balance now. */
  'limits.balances': reads(LIMITS, z.object({ account: z.string() })).gives<{
    first?: Decimal
    now?: Decimal
  }>(),
  /** For a deleted trade that never happened. With no `trade`, for all of the account's deleted trades. */
  'limits.stopCounting': writes(
    ['trade'],
    z.object({ account: z.string(), trade: z.string().optional() }),
  ).gives<null>(),
  /** Says that the firm did not count the breaches so far. */
  'limits.excuse': writes(['limits'], z.object({ account: z.string() })).gives<Undoable>(),
  /** Null takes the limits off. */
  'limits.save': writes(
    ['limits', 'account'],
    z.object({ account: z.string(), rules: rulesSchema.nullable() }),
  ).gives<null>(),
}
