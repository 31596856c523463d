// An account that is breached, or whose phase is over, has no room and is given no size.
import { z } from 'zod'
import { daySchema } from '../../platform/records/values.ts'
import { dateOf, type Day } from '../../platform/time/days.ts'
import { heldBack, type Floor } from './floors.ts'
import { LIMIT_NAMES } from './rules.ts'

export const FLOORS = ['dailyLoss', 'maxLoss'] as const
export type Floors = Partial<Record<(typeof FLOORS)[number], Floor>>

export const endingSchema = z.object({ outcome: z.enum(['passed', 'failed']), day: daySchema })
/** How the trader says that a phase ended. */
export type Ending = z.infer<typeof endingSchema>

export interface Halt {
  cause: keyof Floors | Ending['outcome']
  day: Day
  /** A firm closes the account. Under one's own rules, trading goes on once there is room again. */
  isFinal: boolean
}

export interface Standing {
  isProp?: boolean
  ended?: Ending
  /** The firm did not count the breaches up to this day. */
  excused?: Day
}

export function haltOf(floors: Floors, today: Day, standing: Standing): Halt | undefined {
  const { isProp = false, ended, excused = '' } = standing
  if (ended) return { cause: ended.outcome, day: ended.day, isFinal: true }
  const stands = (day: Day) => day > excused && (isProp || day === today)
  const breaches = FLOORS.flatMap((cause): Halt[] => {
    const { isBreached, breachedOn } = floors[cause] ?? {}
    const day = breachedOn && stands(breachedOn) ? breachedOn : isBreached ? today : undefined
    return day ? [{ cause, day, isFinal: isProp }] : []
  })
  return breaches.sort((a, b) => a.day.localeCompare(b.day))[0]
}

/** A floor keeps its place, and how far the equity is below it. */
export function withoutRoom(floors: Floors, halt: Halt | undefined): Floors {
  function left(limit: keyof Floors) {
    const floor = floors[limit]
    const isHalted = halt?.isFinal || halt?.cause === limit
    return floor && isHalted ? { ...heldBack(floor, floor.room), floor: floor.floor } : floor
  }
  return { dailyLoss: left('dailyLoss'), maxLoss: left('maxLoss') }
}

export function describeHalt({ cause, day, isFinal }: Halt): string {
  const on = dateOf(day).format('D MMM YYYY')
  if (cause === 'passed' || cause === 'failed') return `This account ${cause} on ${on}.`
  return `${LIMIT_NAMES[cause]} breached ${isFinal ? `on ${on}` : 'today'}.`
}
