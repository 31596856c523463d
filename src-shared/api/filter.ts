import { z } from 'zod'
import { NAMED_PERIODS } from '../time/periods.ts'
import { outcomeSchema, sideSchema } from '../trades/facts.ts'

export const filterSchema = z.object({
  account: z.string().optional(),
  period: z
    .union([z.enum(NAMED_PERIODS), z.object({ from: z.iso.date().optional(), to: z.iso.date().optional() })])
    .optional(),
  /** Part of the symbol or of its instrument's name, in any case. */
  symbol: z.string().max(100).optional(),
  side: sideSchema.optional(),
  result: outcomeSchema.or(z.literal('PENDING')).optional(),
})

export type TradeFilter = z.infer<typeof filterSchema>
