// A closed account looks like a broker that is down, and each start is billed. Only time tells the two apart.
import { isWeekend } from '#shared/platform/time/days.ts'
import { DAY, HOUR } from '#shared/platform/time/zones.ts'
import type { LinkRow } from '../database/tables/brokers.ts'
import { final } from './advice.ts'

export const MOST_FAILED_DAYS = 3
/** Most brokers' days begin at 21:00 or 22:00 UTC. */
const BROKER_OFFSET = 3 * HOUR

export const STOPPED = final(
  `Syncing has stopped: MetaApi could not reach this account on ${MOST_FAILED_DAYS} weekdays. Is it still open? If it was a challenge or a demo that has ended, disconnect it. Its trades stay.`,
  'stopped',
)

type FailedDays = Pick<LinkRow, 'failed_days' | 'last_failed_day'>

/** Counts each weekday once. Many brokers let nobody in at weekends. */
export function countFailedDay({ failed_days, last_failed_day }: FailedDays, now: number): FailedDays {
  const day = Math.floor((now + BROKER_OFFSET) / DAY)
  if (isWeekend(day) || day === last_failed_day) return { failed_days, last_failed_day }
  return { failed_days: failed_days + 1, last_failed_day: day }
}
