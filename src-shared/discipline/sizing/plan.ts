import { z } from 'zod'
import { LONGEST_LABEL, LONGEST_RULE, longTextSchema } from '../../journal/fields/texts.ts'
import { positiveSchema, requiredText } from '../../platform/records/values.ts'
import { DAY, MINUTE } from '../../platform/time/zones.ts'
import type { Side } from '../../journal/trades/facts.ts'
import { stopIsOnWrongSide } from '../../journal/trades/figures.ts'
import type { Notes } from '../../journal/fields/notes.ts'
import type { Trade } from '../../journal/trades/trade.ts'
import { sameLabel } from '../../platform/text/words.ts'

/** A trade as it was meant to be. It waits as a record of its own, and then moves into its trade's `plan` note. */
export const planSchema = z.object({
  account: z.string(),
  symbol: requiredText(40),
  entry: positiveSchema,
  stop: positiveSchema,
  target: positiveSchema.optional(),
  lots: positiveSchema,
  /** The loss at the stop, with commission: the plan's 1R. */
  risk: positiveSchema,
  setup: z.string().max(LONGEST_LABEL).optional(),
  checklist: z
    .array(z.object({ rule: z.string().trim().min(1).max(LONGEST_RULE), kept: z.boolean() }))
    .max(30)
    .default([]),
  emotion: z.string().max(40).optional(),
  rationale: longTextSchema.optional(),
  savedAt: z.number(),
})

export type Plan = z.infer<typeof planSchema>

export const PLAN_FIELD = 'plan'

export function sideOf({ entry, stop }: Pick<Plan, 'entry' | 'stop'>): Side {
  return Number(stop) < Number(entry) ? 'LONG' : 'SHORT'
}

/** When its fill can have opened: the order may go in just before the plan is saved, or wait as a pending one. */
export function fillWindow({ savedAt }: Plan): [from: number, until: number] {
  return [savedAt - 5 * MINUTE, savedAt + 7 * DAY]
}

/** What a plan adds to its trade: only what the trade lacks. */
export function notesFrom(plan: Plan, { notes, facts }: Pick<Trade, 'notes' | 'facts'>): Notes {
  const answered = [...(notes.keptRules ?? []), ...(notes.brokenRules ?? [])]
  const isSameSetup = !notes.setup || sameLabel(notes.setup, plan.setup ?? '')
  const open = isSameSetup ? plan.checklist.filter(({ rule }) => !answered.includes(rule)) : []
  // The stop that the broker saw is the risk that was taken, whatever was planned.
  const hasStop = (notes.initialStop ?? facts.firstStop) !== undefined
  const isPastStop =
    facts.openPrice !== undefined && stopIsOnWrongSide(sideOf(plan), facts.openPrice, plan.stop)
  return {
    setup: notes.setup ? undefined : plan.setup,
    emotion: notes.emotion ? undefined : plan.emotion,
    rationale: notes.rationale ? undefined : plan.rationale,
    initialStop: hasStop || isPastStop ? undefined : plan.stop,
    keptRules: open.flatMap(({ rule, kept }) => (kept ? [rule] : [])),
    brokenRules: open.flatMap(({ rule, kept }) => (kept ? [] : [rule])),
  }
}
