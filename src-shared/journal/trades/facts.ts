import { z } from 'zod'
import { CLOSING_REASONS } from '../fields/field.ts'
import { contractSchema, decimalSchema, timeSchema } from '../../platform/records/values.ts'

export const sideSchema = z.enum(['LONG', 'SHORT'])
export const outcomeSchema = z.enum(['WIN', 'LOSS', 'BREAKEVEN'])

/** One exit. Costs are signed as brokers print them, and left out when zero. */
const closingSchema = z.object({
  time: timeSchema,
  lots: decimalSchema,
  price: decimalSchema.optional(),
  /** Gross, in the account's currency. */
  profit: decimalSchema.optional(),
  commission: decimalSchema.optional(),
  swap: decimalSchema.optional(),
  fee: decimalSchema.optional(),
  /** Only where the source gives its own net. */
  net: decimalSchema.optional(),
  /** The exchange rate that the trader gave for a manual trade. */
  rate: decimalSchema.optional(),
  reason: z.enum(CLOSING_REASONS).optional().catch(undefined),
})

/** What one source says happened to one ticket. It is stored whole, as one field. */
export const factsSchema = z.object({
  account: z.string(),
  ticket: z.string().optional(),
  symbol: z.string(),
  /** A table may give no direction, and no size, which is then 0. */
  side: sideSchema.optional(),
  lots: decimalSchema,
  openTime: timeSchema,
  openPrice: decimalSchema.optional(),
  /** Each entry of a position that was added to after its first minute. `openPrice` is then an average. */
  entries: z.array(z.object({ time: timeSchema, lots: decimalSchema, price: decimalSchema })).optional(),
  /** The stop on the entry order, or the one that the exporter saw set just after the entry. */
  firstStop: decimalSchema.optional(),
  /** The stop as last moved. It says nothing about the risk taken. */
  lastStop: decimalSchema.optional(),
  /** The target on the entry order, and as last moved. */
  firstTarget: decimalSchema.optional(),
  target: decimalSchema.optional(),
  closings: z.array(closingSchema),
  /** Entry costs already taken from the balance for a position that has no closing yet. */
  openCosts: decimalSchema.optional(),
  comment: z.string().optional(),
  /** The number of the EA that opened it. It is text, since it can have 19 digits. */
  magic: z.string().optional(),
  /** MT4 moves the remainder of a partial close to a new ticket. */
  toTicket: z.string().optional(),
  fromTicket: z.string().optional(),
  /** The result that the trader stated without an amount. */
  outcome: outcomeSchema.optional(),
  /** The contract that a manual trade's profit was worked out with. */
  contract: contractSchema.optional(),
  /** The report had no Positions table, so its exits were paired with its entries by inference. */
  rebuilt: z.boolean().optional(),
  /** When the report was saved. */
  asOf: timeSchema.optional(),
  /** The import that first brought the ticket in. */
  addedBy: z.string().optional(),
})

export type Side = z.infer<typeof sideSchema>
export type Outcome = z.infer<typeof outcomeSchema>
export type Result = Outcome | 'PENDING'
export type Closing = z.infer<typeof closingSchema>
export type Facts = z.infer<typeof factsSchema>

/** A position as a source tells it, before it is given to an account. */
export interface ToldTrade extends Omit<Facts, 'account'> {
  /** Which leg of a reversed netting position this is. */
  reversal?: number
  /** The number of the order that reversed it, under which MT5's tables list such a leg. */
  listedAs?: string
}
