import { z } from 'zod'
import { writes } from '../../platform/api/call.ts'
import { LONGEST_RULE, longTextSchema } from '../fields/texts.ts'
import { countSchema } from '../query/count.ts'
import { filterSchema } from '../query/filter.ts'
import type { Undoable } from '../trades/calls.ts'

const value = z.union([z.string().trim().min(1, 'is required'), z.number(), z.boolean()])
const choices = z.array(z.string().trim().min(1, 'is required').max(LONGEST_RULE)).min(1).max(30)

/** `actionsFor` says which of these a field takes. */
const editSchema = z.discriminatedUnion('action', [
  z.object({ field: z.string(), action: z.enum(['set', 'fill']), value }),
  z.object({ field: z.string(), action: z.enum(['add', 'remove']), value: choices }),
  z.object({
    field: z.string(),
    action: z.literal('append'),
    value: longTextSchema.trim().min(1, 'is required'),
  }),
  z.object({ field: z.string(), action: z.literal('clear') }),
])

export type BulkEdit = z.infer<typeof editSchema>

export interface BulkEdited extends Undoable {
  changed: number
  /** Trades that the edit does not fit: a rule is not of their setup, or a text would grow too long. */
  unfit: number
}

const ids = z.array(z.string())
/** Positions, or the rows of a list: all of them, or `only` some. A row may stand for several positions. */
const chosenTrades = ids.or(
  z.strictObject({ filter: filterSchema.unwrap(), count: countSchema, only: ids.optional() }),
)

export const bulkEditCalls = {
  /** Takes the last stop as the risk of trades that have none, where it is on the losing side. Or stops doing so. */
  'trades.assumeLastStops': writes(
    ['trade'],
    z.object({ trades: chosenTrades, assume: z.boolean() }),
  ).gives<BulkEdited>(),
  'notes.editMany': writes(
    ['trade'],
    z.object({
      trades: chosenTrades,
      edit: editSchema,
    }),
  ).gives<BulkEdited>(),
}
