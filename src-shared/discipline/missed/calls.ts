import { z } from 'zod'
import type { Undoable } from '../../journal/trades/calls.ts'
import { reads, writes } from '../../platform/api/call.ts'
import type { Day } from '../../platform/time/days.ts'
import { directionOf, isTargetAhead, missedSchema, type Missed } from './missed.ts'
import type { Outcome } from './outcome.ts'

export interface MissedView extends Missed {
  id: string
  instrument: string
  /** The broker's name for the symbol, which its bars are kept under. */
  barSymbol: string
  day: Day
  session: string
  outcome: Outcome
  /** Saved on other computers at the same time. They stay until it is next saved. */
  others: Missed[]
  /** The heads on display. An edit or a delete passes them back, and affects only those. */
  seen: string[]
}

const seen = z.array(z.string()).default([])

export const missedCalls = {
  /** Newest first, without those of deleted accounts. */
  'missed.list': reads(
    ['missed', 'account', 'settings', 'bars'],
    z.object({ trashed: z.boolean().default(false) }),
  ).gives<MissedView[]>(),
  /** `plan` is the waiting plan that it takes the place of. */
  'missed.save': writes(
    ['missed', 'tradePlan'],
    z.object({
      id: z.string().optional(),
      seen,
      plan: z.string().optional(),
      missed: missedSchema
        .refine((missed) => directionOf(missed) !== 0, {
          path: ['stop'],
          error: 'must differ from the entry',
        })
        .refine(isTargetAhead, { path: ['target'], error: "must not be on the stop's side of the entry" }),
    }),
  ).gives<Undoable>(),
  'missed.delete': writes(['missed'], z.object({ id: z.string(), seen })).gives<Undoable>(),
  'missed.restore': writes(['missed'], z.object({ id: z.string() })).gives<Undoable>(),
}
