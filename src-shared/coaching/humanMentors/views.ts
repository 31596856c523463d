// All that a mentor can read of a journal. `money`, and a note that reveals money, are there only while it is shared.
import { z } from 'zod'
import { accountKindSchema, FAMILIES } from '../../journal/accounts/kind.ts'
import { notesShape } from '../../journal/fields/shown.ts'
import { currencySchema, decimalSchema, zoneSchema } from '../../platform/records/values.ts'
import { RESULTS } from '../../journal/columns/tradeColumns.ts'
import { RECENT_PERIODS } from '../../platform/time/periods.ts'
import { pictureNotesSchema } from '../../journal/screenshots/pictureNotes.ts'
import { sideSchema } from '../../journal/trades/facts.ts'
import { commentSchema, hashSchema, reviewSchema, standInSchema, sundaySchema } from './protocol.ts'

export const PAGE_SIZE = 25

const ratio = z.number().nullable()
// An older server numbers no steps.
const curve = z.array(z.object({ at: z.number(), step: z.number().default(0), total: z.number() }))
const paging = { page: z.number(), total: z.number() }

export const pageQuerySchema = z.object({ page: z.coerce.number<number>().int().min(1).default(1) })

/** `period` is a named one, or a week's Sunday. */
export const journalQuerySchema = pageQuerySchema.extend({
  account: standInSchema.optional(),
  /** With neither, the accounts that the desktop would show by default. */
  family: z.enum([...FAMILIES, 'all']).optional(),
  period: z.union([z.enum(RECENT_PERIODS), sundaySchema]).default('all'),
})

/** A screenshot is asked for through the trade or the blind review that shows it. */
export const pictureSourceSchema = z.union([
  z.object({ trade: standInSchema }),
  z.object({ review: z.uuid() }),
])

const outcomeSchema = z.object({
  result: z.enum(RESULTS),
  r: ratio,
  assumed: z.enum(['lastStop', 'usualRisk']).optional(),
  closedAt: z.number().nullable(),
  closings: z.array(z.object({ at: z.number(), price: decimalSchema.optional() })),
  money: z
    .object({
      currency: currencySchema,
      lots: decimalSchema,
      net: decimalSchema.optional(),
      costs: decimalSchema,
      risk: z.number().optional(),
      /** In a list whose period holds only some of the position. */
      part: z.object({ net: decimalSchema.optional(), at: z.number(), counts: z.boolean() }).optional(),
    })
    .optional(),
})

const headingSchema = z.object({ instrument: z.string(), side: sideSchema.optional(), openedAt: z.number() })

const tradeLineSchema = headingSchema.extend({
  id: standInSchema,
  account: z.string(),
  setup: z.string().optional(),
  outcome: outcomeSchema,
})

export const sharedTradeSchema = tradeLineSchema.extend({
  zone: zoneSchema,
  entry: decimalSchema.optional(),
  lastStop: decimalSchema.optional(),
  target: decimalSchema.optional(),
  ...notesShape(['outcome', 'money']),
  /** Sent in place of `rationale`: every version, where two computers wrote at once. */
  rationales: z.array(z.string()),
  /** Those of the trader's own fields that they share. */
  ownFields: z.array(z.object({ label: z.string(), text: z.string() })).default([]),
  screenshots: z.array(hashSchema),
  /** The captions, stages and shapes of those screenshots. A blind review gets none: they may tell the outcome. */
  pictures: z.record(hashSchema, pictureNotesSchema).optional(),
  comments: z.array(commentSchema),
})

export const sharedJournalSchema = z.object({
  zone: zoneSchema,
  accounts: z.array(
    z.object({ id: standInSchema, name: z.string(), kind: accountKindSchema.default('real') }),
  ),
  /** Of the accounts that the figures cover. */
  families: z.array(z.enum(FAMILIES)).default([]),
  /** The shared accounts that they leave out, such as "1 demo account". */
  leftOut: z.string().default(''),
  counts: z.object({
    trades: z.number(),
    closedTrades: z.number(),
    openTrades: z.number(),
    wins: z.number(),
    losses: z.number(),
    breakevens: z.number(),
    winRate: ratio,
    expectancy: ratio,
    tradesWithR: z.number(),
    assumedR: z.number().default(0),
  }),
  curveInR: curve,
  money: z
    .array(
      z.object({
        currency: currencySchema,
        net: decimalSchema,
        costs: decimalSchema,
        grossProfit: decimalSchema,
        grossLoss: decimalSchema,
        profitFactor: ratio,
        maxDrawdown: decimalSchema,
        curve,
      }),
    )
    .optional(),
  /** Newest first. */
  trades: z.array(tradeLineSchema),
  ...paging,
})

export const sharedWeekSchema = z.object({
  /** Or why there are none: they are not shared, or a blind review is waiting. */
  reflections: z.union([
    z.enum(['private', 'withheld']),
    z.array(z.object({ day: z.string(), title: z.string(), text: z.string() })),
  ]),
  comments: z.array(commentSchema),
})

/** The last comment on each trade and week, newest first. */
export const threadListSchema = z.object({
  threads: z.array(z.object({ last: commentSchema, trade: headingSchema.optional() })),
  zone: zoneSchema,
  ...paging,
})

/** Those that wait come first. `outcome` comes with the grade, and `isGone` is for a trade in Trash. */
export const reviewListSchema = z.object({
  reviews: z.array(
    z.union([
      reviewSchema.extend({ outcome: outcomeSchema.nullable() }),
      z.object({ id: z.string(), isGone: z.literal(true) }),
    ]),
  ),
  zone: zoneSchema,
  ...paging,
})

export type JournalQuery = z.infer<typeof journalQuerySchema>
export type PictureSource = z.infer<typeof pictureSourceSchema>
export type SharedOutcome = z.infer<typeof outcomeSchema>
export type TradeHeading = z.infer<typeof headingSchema>
export type TradeLine = z.infer<typeof tradeLineSchema>
export type SharedTrade = z.infer<typeof sharedTradeSchema>
export type SharedJournal = z.infer<typeof sharedJournalSchema>
export type SharedWeek = z.infer<typeof sharedWeekSchema>
export type ThreadList = z.infer<typeof threadListSchema>
export type ReviewList = z.infer<typeof reviewListSchema>
