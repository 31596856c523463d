import type { BrokerClock } from '../../platform/time/brokerClock.ts'
import type { BarSource, TimedBar } from '../../sources/prices/bar.ts'
import type { Course } from '../../sources/prices/course.ts'
import { excursionOf } from './excursion.ts'
import { fits } from '../../sources/prices/fit.ts'
import { isHole, QUIET } from '../../sources/prices/gaps.ts'
import { basisOf, type Measurement } from './measurement.ts'
import { walkOne } from './walk.ts'

export type BarProblem = 'no-bars' | 'incomplete' | 'misfit' | 'too-short'

export type Measured = (
  { measurement: Measurement; problem?: never } | { measurement?: never; problem: BarProblem }
) & {
  /** The minute from which more bars would tell more. */
  missingFrom?: number
}

/** The bars from just before the entry to the last closing, or else the minute at which they break off. */
function unbrokenBars(source: BarSource, clock: BrokerClock, { entry, end }: Course): TimedBar[] | number {
  const bars: TimedBar[] = []
  for (const bar of source.between(entry.at - QUIET, end + QUIET)) {
    const last = bars.at(-1)
    if (last ? isHole(source, clock, last.at, bar.at) : bar.at > entry.at) break
    bars.push(bar)
    if (bar.at >= end) return bars
  }
  return bars.at(-1)?.at ?? entry.at
}

/** Nothing is estimated: with bars that are missing or are not this trade's, it gives the problem. */
export function measure(source: BarSource, clock: BrokerClock, course: Course): Measured {
  const { direction, entry, end, bracket } = course
  const bars = unbrokenBars(source, clock, course)
  if (typeof bars === 'number') {
    const [any] = source.between(entry.at, end)
    return { problem: any ? 'incomplete' : 'no-bars', missingFrom: bars }
  }
  if (fits(source, course) === false) return { problem: 'misfit' }
  const whole = bars.filter(({ at }) => at > entry.at && at < end)
  if (whole.length === 0) return { problem: 'too-short' }

  const measurement: Measurement = {
    ...basisOf(course),
    bars: whole.length,
    bidOnly: direction < 0 && whole.some(({ spread }) => spread === undefined),
    ...excursionOf(course, bars),
  }
  if (!bracket) return { measurement }
  // How the first entry would have ended, had the first stop and target been left alone.
  const { by, at, price } = walkOne(source, clock, course, { ...bracket, isRealStop: true })
  if (by !== 'stop' && by !== 'target' && by !== 'neither') return { measurement, missingFrom: at }
  return { measurement: { ...measurement, alone: { ...bracket, by, at, price } } }
}
