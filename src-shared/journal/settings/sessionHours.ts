import { z } from 'zod'
import { zoneSchema } from '../../platform/records/values.ts'

export const SESSIONS = ['Asia', 'London', 'London and New York', 'New York'] as const

const clockTime = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time such as 08:00')

/** Going once round the clock, the times fall back exactly once. */
const isInOrder = (starts: string[]) =>
  starts.filter((start, place) => start <= (starts.at(place - 1) ?? '')).length === 1

export const sessionHoursSchema = z.object({
  zone: zoneSchema,
  /** One for each of SESSIONS. Each lasts until the next starts. */
  starts: z
    .array(clockTime)
    .length(SESSIONS.length)
    .refine(isInOrder, 'must follow each other round the clock'),
})

export type SessionHours = z.infer<typeof sessionHoursSchema>

/** The market's day turns at 17:00 in New York, so these follow that city's clock. */
export const USUAL_HOURS: SessionHours = {
  zone: 'America/New_York',
  starts: ['17:00', '03:00', '08:00', '12:00'],
}

/** For each minute of the day, its place in SESSIONS. */
export function sessionsByMinute({ starts }: SessionHours): Int32Array {
  const minutes = starts.map((start) => Number(start.slice(0, 2)) * 60 + Number(start.slice(3)))
  return new Int32Array(24 * 60).map((_, minute) => {
    const since = minutes.map((start) => (minute - start + 24 * 60) % (24 * 60))
    return since.indexOf(Math.min(...since))
  })
}
