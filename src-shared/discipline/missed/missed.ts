import { z } from 'zod'
import { LONGEST_LABEL, longTextSchema } from '../../journal/fields/texts.ts'
import { positiveSchema, requiredText } from '../../platform/records/values.ts'

// prettier-ignore
export const USUAL_REASONS = [
  'Hesitated', 'Away from the screen', 'Saw it too late', 'Afraid after a loss', 'At my limit', 'News was due',
  'Broke a rule',
]

/** A trade that was not taken. It is no `trade` record, so nothing that counts trades can count it. */
export const missedSchema = z.object({
  account: z.string(),
  symbol: requiredText(40),
  /** The instant from which its entry waits. */
  at: z.number().min(0).max(Date.UTC(2200, 0)),
  entry: positiveSchema,
  stop: positiveSchema,
  target: positiveSchema.optional(),
  setup: z.string().trim().max(LONGEST_LABEL).optional(),
  reason: z.string().trim().min(1, 'is required').max(LONGEST_LABEL),
  note: longTextSchema.optional(),
})

export type Missed = z.infer<typeof missedSchema>

/** 1 for a long, and -1 for a short. */
export const directionOf = ({ entry, stop }: Pick<Missed, 'entry' | 'stop'>) =>
  Math.sign(Number(entry) - Number(stop))

export function isTargetAhead({ entry, stop, target }: Pick<Missed, 'entry' | 'stop' | 'target'>): boolean {
  return target === undefined || directionOf({ entry, stop }) * (Number(target) - Number(entry)) > 0
}
