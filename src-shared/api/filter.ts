import { z } from 'zod'
import { NAMED_PERIODS } from '../time/periods.ts'
import { outcomeSchema, sideSchema } from '../trades/facts.ts'

export const filterSchema = z.object({
  /** Without one: every account, but backtests only if `backtests` is set. */
  account: z.string().optional(),
  backtests: z.boolean().optional(),
  period: z
    .union([z.enum(NAMED_PERIODS), z.object({ from: z.iso.date().optional(), to: z.iso.date().optional() })])
    .optional(),
  /** Part of the symbol or of its instrument's name, in any case. */
  symbol: z.string().max(100).optional(),
  side: sideSchema.optional(),
  setup: z.string().optional(),
  tag: z.string().optional(),
  /** Words in the trade's notes. */
  search: z.string().max(200).optional(),
  /** The trades in Trash, in place of the others. */
  trashed: z.boolean().optional(),
  result: outcomeSchema.or(z.literal('PENDING')).optional(),
})

export type TradeFilter = z.infer<typeof filterSchema>
