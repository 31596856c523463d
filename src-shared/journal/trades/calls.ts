import { z } from 'zod'
import type { Decimal } from '../../platform/money/decimal.ts'
import { longTextSchema } from '../fields/texts.ts'
import {
  contractSchema,
  decimalSchema,
  positiveSchema,
  requiredText,
  timeSchema,
} from '../../platform/records/values.ts'
import type { ShownFigures } from './assumed.ts'
import { outcomeSchema, sideSchema, type Facts } from './facts.ts'
import type { Trade } from './trade.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { REWARDS, TRADES } from '../../platform/records/kinds.ts'

/** A trade as screens show it, with its times as instants. */
export interface TradeView extends Trade, ShownFigures {
  accountName: string
  currency: string
  instrument: string
  openedAt: number
  closedAt: number | null
  /** The closings' prices, weighted by their lots. */
  exitPrice?: Decimal
  /** One for each of `facts.closings`. */
  closingTimes: number[]
  /** Each stop that the exporter saw, oldest first. With no `stop`, it was taken off. */
  stopMoves: { at: number; stop?: Decimal }[]
  /** Other versions of hand-entered figures, typed meanwhile. They stay until the trader settles them. */
  otherFacts?: Facts[]
  /** The heads on display. An edit passes them back, and replaces only those. */
  seen: string[]
  /** Those of them that hold facts. */
  factHeads: string[]
}

/** Pass `change` to `trades.undo` to take it back. */
export interface Undoable {
  change: string
}

export const utcSchema = timeSchema.endsWith('Z', 'must be in UTC')

const closingSchema = z.object({
  time: utcSchema,
  lots: positiveSchema,
  price: positiveSchema.optional(),
  rate: positiveSchema.optional(),
  commission: decimalSchema.optional(),
  swap: decimalSchema.optional(),
  net: decimalSchema.optional(),
})

const typedTradeSchema = z.object({
  account: z.string(),
  symbol: requiredText(40),
  side: sideSchema,
  lots: positiveSchema,
  openTime: utcSchema,
  openPrice: positiveSchema,
  target: positiveSchema.optional(),
  outcome: outcomeSchema.optional(),
  /** By default the account's contract for the symbol. */
  contract: contractSchema.optional(),
  closings: z.array(closingSchema).max(200).default([]),
})

/** A note that is left out stays as it is, and null clears it. */
const notesSchema = z.object({
  rationale: longTextSchema.nullish(),
  emotion: z.string().max(40).nullish(),
  initialStop: positiveSchema.nullish(),
  risk: positiveSchema.nullish(),
})

const id = z.string()

export const tradeCalls = {
  'trades.get': reads(TRADES, z.object({ id })).gives<TradeView>(),
  'trades.create': writes(
    ['trade', ...REWARDS],
    z.object({ trade: typedTradeSchema, notes: notesSchema.default({}) }),
  ).gives<TradeView>(),
  'trades.update': writes(
    ['trade', ...REWARDS],
    z.object({
      id,
      seen: z.array(z.string()),
      trade: typedTradeSchema.optional(),
      notes: notesSchema.default({}),
    }),
  ).gives<Undoable>(),
  'trades.delete': writes(['trade'], z.object({ id, seen: z.array(z.string()) })).gives<Undoable>(),
  'trades.restore': writes(['trade'], z.object({ id })).gives<Undoable>(),
  /** `restored` names the deleted accounts that had been written in since, and so were not erased. */
  'trades.emptyTrash': writes('anything').gives<{ erased: number; restored?: string[] }>(),
  /** Of a change to many trades, those that have been given another value since keep it. */
  'trades.undo': writes('anything', z.object({ change: z.string() })).gives<{ changedSince: number }>(),
  'trades.purge': writes('anything').gives<{ backup: string }>(),
}
