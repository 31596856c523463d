import type { BrokerClock } from '../../platform/time/brokerClock.ts'
import type { BarSource } from '../../sources/prices/bar.ts'
import type { Bracket, Course } from '../../sources/prices/course.ts'
import { walkOne } from './walk.ts'

/** How the first entry would have ended. With `neither`, where it stood when it was last followed. */
export interface Ending {
  by: 'stop' | 'target' | 'neither'
  at: number
  price: number
}

/** Where the bars run out first, it gives the minute of the last. */
export function leftAlone(
  source: BarSource,
  clock: BrokerClock,
  course: Course,
  bracket: Bracket,
): Ending | { barsEndAt: number } {
  const { by, at, price } = walkOne(source, clock, course, { ...bracket, isRealStop: true })
  return by === 'stop' || by === 'target' || by === 'neither' ? { by, at, price } : { barsEndAt: at }
}
