// What the agent can ask for. The server describes these to the model, and the desktop's core answers them.
import { z } from 'zod'
import { DIMENSIONS } from '../../analysis/analytics/dimensions.ts'
import { tradingRuleSchema, SKIPPABLE } from '../../analysis/analytics/tradingRules.ts'
import { countSchema } from '../../journal/query/count.ts'
import { querySchema } from '../../journal/query/filter.ts'
import { daySchema } from '../../platform/records/values.ts'
import { outcomeSchema, sideSchema } from '../../journal/trades/facts.ts'
import { readJson } from '../../platform/text/json.ts'

// Patterns stay out of what the model is shown: local servers turn a schema into a grammar, and few take them all.
const day = z.string().pipe(daySchema).describe('YYYY-MM-DD')
const minute = z
  .string()
  .pipe(z.iso.datetime({ local: true, precision: -1 }).length(16))
  .describe("YYYY-MM-DDTHH:MM in the trader's time zone")
const label = z.string().max(200)
const amount = z.number().min(1e-8).max(1e12)

/** Strict, since a misspelt filter that was passed over would give true figures for the wrong trades. */
const filter = z
  .strictObject({
    from: day,
    to: day.describe('YYYY-MM-DD, included'),
    account: label,
    currency: z.string().max(5),
    symbol: z.string().max(100),
    side: sideSchema,
    result: z.enum([...outcomeSchema.options, 'PENDING']),
    setup: label,
    tag: label,
    group: z.strictObject({ by: z.enum(DIMENSIONS), value: label }).describe('One row of a breakdown'),
  })
  .partial()
  .default({})

const scope = z.strictObject({ filter, unit: z.enum(['money', 'r']).default('money') })

/** Shown to the model as one object, since Ollama drops `oneOf` and `const` from a schema. */
const rule = z
  .strictObject({
    kind: z.enum(tradingRuleSchema.options.map(({ shape }) => shape.kind.value)),
    count: z.int().describe('For stopAfterLosses and tradesADay').optional(),
    by: z.enum(SKIPPABLE).describe('For skip, with a value').optional(),
    value: z.string().optional(),
  })
  .transform((given): unknown => given)
  .pipe(tradingRuleSchema)

export const tradeProposalSchema = z.strictObject({
  symbol: z.string().trim().min(1).max(40),
  side: sideSchema,
  entry: amount.optional(),
  stop: amount.optional(),
  target: amount.optional(),
  lots: amount.optional(),
  risk: amount.describe("Money, in the account's currency").optional(),
  exit: amount.describe('Only if it has closed').optional(),
  openedAt: minute.optional(),
  closedAt: minute.optional(),
  rationale: z.string().max(1500).optional(),
  emotion: z.string().max(40).optional(),
})

export const reviewProposalSchema = z.strictObject({
  day: day.describe('Any day of the week, as YYYY-MM-DD'),
  text: z.string().trim().min(1).describe('Plain text, with no Markdown and no links'),
})

export const TOOL_INPUTS = {
  accounts: z.strictObject({}),
  statistics: scope,
  breakdown: scope.extend({ by: z.enum([...DIMENSIONS, 'month', 'day']) }),
  fields: z.strictObject({ valuesOf: label.describe('A field').optional() }),
  query: z.strictObject({
    where: z
      .array(label)
      .max(20)
      .default([])
      .describe('Such as "symbol=gold,XAGUSD", "exitReason!=stopOut", "lots>=0.1", "date=lastQuarter"'),
    by: z.array(label).max(2).default([]).describe('Fields, such as "setup", "session" or "date:month"'),
    unit: querySchema.shape.unit,
    count: countSchema,
  }),
  findings: scope,
  what_if: scope.extend({ rule }),
  list_trades: z.strictObject({
    filter,
    order: z.enum(['newest', 'oldest', 'worst', 'best']).default('newest'),
    count: z.int().min(1).max(20).default(10),
  }),
  get_trade: z.strictObject({ ref: z.string().max(40) }),
  search_notes: z.strictObject({ words: z.string().trim().min(1).max(200) }),
  week_notes: reviewProposalSchema.pick({ day: true }),
  draft_trade: tradeProposalSchema,
  draft_weekly_review: reviewProposalSchema,
}

export type ToolName = keyof typeof TOOL_INPUTS
export type ToolInput<Name extends ToolName> = z.output<(typeof TOOL_INPUTS)[Name]>

export function isToolName(name: string): name is ToolName {
  return Object.hasOwn(TOOL_INPUTS, name)
}

/** All but the drafts, which only the app can show. */
export const READING_TOOLS = Object.keys(TOOL_INPUTS)
  .filter(isToolName)
  .filter((name) => !name.startsWith('draft_'))

export const TOOL_DESCRIPTIONS: Record<ToolName, string> = {
  accounts: `The trader's accounts, and the setups, tags and mistakes in use. A filter's account is a name, a group, "real", "prop", "demo" or "all" of the kinds in view. By default it is those in view.`,
  statistics: 'Net result, costs, win rate, expectancy, profit factor, drawdown, streaks and holding times.',
  breakdown: 'The results of closed trades, grouped. Weekday, hour and session go by the opening.',
  fields: 'The fields that "query" can filter and group by, or the values of one.',
  query:
    'Results of the closed trades that meet any conditions, grouped by up to two fields. Keep real, prop and demo accounts apart unless asked.',
  findings:
    'The patterns that are more than luck would explain, and what each of five costly habits came to.',
  what_if: 'The real results beside those without the trades that a rule forbids.',
  list_trades: 'Some of the trades that match a filter, each with its ref.',
  get_trade: 'One trade with its prices, closings and notes, by a ref that another tool gave.',
  search_notes: 'Finds words in the notes of trades, days and weeks, in reflections and in the playbook.',
  week_notes: "One week's daily plans and reviews, and its weekly review so far.",
  draft_trade:
    'Proposes a journal entry for a trade that the trader has described or shown. It saves nothing.',
  draft_weekly_review: "Proposes the text of a week's review, in the trader's voice. It saves nothing.",
}

/** An answer cites a trade by a link to this and the `ref` that a tool gave it. */
export const TRADE_LINK = 'trade:'

/** Undefined unless they are a JSON object. Models write null for what they leave out. */
export function readArguments(text: string): object | undefined {
  const value = readJson(text, (_, inner) => inner ?? undefined)
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined
}
