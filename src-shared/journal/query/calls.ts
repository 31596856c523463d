import { z } from 'zod'
import { reads } from '../../platform/api/call.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import type { PeriodPart } from '../columns/listing.ts'
import type { TradeView } from '../trades/calls.ts'
import { countSchema } from './count.ts'
import type { FieldInfo } from './fieldList.ts'
import { filterSchema } from './filter.ts'

export interface ListedTrade extends TradeView {
  /** Where the list's period holds only some of the position. */
  part?: PeriodPart
  /** Where the row stands for several positions. It then has the first one's id, and the figures of the whole. */
  idea?: { positions: number; accounts: string[]; nets: { currency: string; net: Decimal }[] }
}

export interface TableTrade extends ListedTrade {
  /** Of the fields asked for as `columns`: a number or a time as it is, and anything else as it reads. */
  values: Record<string, number | string>
}

const sortSchema = z.object({
  by: z.string().max(100),
  descending: z.boolean(),
})

export type TradeSort = z.infer<typeof sortSchema>

const listOrder = sortSchema.default({ by: 'date', descending: true })

export const listCalls = {
  /** Every field that a query can name. `valuesOf` limits whose values are counted, among the filter's trades. */
  'fields.list': reads(
    TRADES,
    z.object({ valuesOf: z.array(z.string()).optional(), filter: filterSchema }),
  ).gives<FieldInfo[]>(),
  'trades.page': reads(
    TRADES,
    z.object({
      filter: filterSchema,
      count: countSchema,
      sort: listOrder,
      page: z.int().min(1).default(1),
      pageSize: z.int().min(1).max(500).default(10),
      /** For a list that scrolls: the place to start at, from 0, in place of `page`. */
      start: z.int().min(0).optional(),
      columns: z.array(z.string()).max(200).default([]),
      /** An idea's row in this list. The answer is then all its positions, as they opened. */
      unfold: z.string().optional(),
    }),
  ).gives<{ trades: TableTrade[]; total: number; page: number; start: number }>(),
  /** Some fields of one trade, as a table shows them. */
  'trades.values': reads(TRADES, z.object({ id: z.string(), fields: z.array(z.string()).max(200) })).gives<
    TableTrade['values']
  >(),
  /** The trades of a list from the place `start` up to, but not with, `end`. */
  'selection.ids': reads(
    TRADES,
    z.object({
      filter: filterSchema,
      count: countSchema,
      sort: listOrder,
      start: z.int().min(0).default(0),
      end: z.int().min(0).default(Number.MAX_SAFE_INTEGER),
    }),
  ).gives<string[]>(),
  /** Where a trade stands in a list, or among all trades if the filter leaves it out. `place` is 0 in Trash. */
  'trades.neighbours': reads(
    TRADES,
    z.object({ id: z.string(), filter: filterSchema, count: countSchema, sort: listOrder }),
  ).gives<{
    previous: string | null
    next: string | null
    place: number
    total: number
  }>(),
  /** On how many of the filter's trades each rule was kept and broken. */
  'playbook.ruleCounts': reads(TRADES, z.object({ filter: filterSchema, count: countSchema })).gives<
    { rule: string; kept: number; broken: number }[]
  >(),
}
