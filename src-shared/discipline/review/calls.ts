import { z } from 'zod'
import { reads, writes } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import { filterSchema } from '../../journal/query/filter.ts'
import type { Undoable } from '../../journal/trades/calls.ts'
import { daySchema } from '../../platform/records/values.ts'
import type { Day } from '../../platform/time/days.ts'

const filtered = z.object({ filter: filterSchema })

/** The queue is the imported ideas that have no notes, newest first. */
export const reviewCalls = {
  /** With `markedBefore`, the count as it would be after `review.mark`. */
  'review.count': reads(TRADES, filtered.extend({ markedBefore: daySchema.optional() })).gives<number>(),
  /** A position of the first in the queue, or of the first that is older than the idea of the trade `after`. */
  'review.next': reads(TRADES, filtered.extend({ after: z.string().optional() })).gives<string | null>(),
  /** The latest day before which one of the filter's accounts is marked as reviewed. */
  'review.marked': reads(TRADES, filtered).gives<Day | null>(),
  /** Marks all that ended before a day as reviewed, in the filter's accounts. Null takes the mark off. */
  'review.mark': writes(['account'], filtered.extend({ before: daySchema.nullable() })).gives<Undoable>(),
}
