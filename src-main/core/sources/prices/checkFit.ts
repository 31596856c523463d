import { setImmediate } from 'node:timers/promises'
import { fits } from '#shared/sources/prices/fit.ts'
import { instantAt, wallAt, type BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { DAY, HOUR } from '#shared/platform/time/zones.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Series } from './barFile.ts'
import { closedKeys, positionAt } from './position.ts'
import type { StagedBars } from './stageBars.ts'

export interface Fit {
  /** Of the trades that were tried, those whose prices occur in the bars, and those whose do not. */
  fitting: number
  misfits: number
  isAccepted: boolean
  /** Where more trades fit once the bars are taken to be so many hours ahead. */
  shifted?: { hours: number; fitting: number }
}

const MOST_TRIED = 60
/** In hours, the nearest first. */
const SHIFTS = [0, ...Array.from({ length: 14 }, (_, index) => [index + 1, -index - 1]).flat()]

/** What one clock shows when another shows `wall`. */
export function onOtherClock(wall: number, clock: BrokerClock, other: BrokerClock): number {
  return wallAt(instantAt(wall, clock), other)
}

/** Whether the trades of these series occur in the bars, which are on `fileClock` or else on the broker's. */
export async function checkFit(
  journal: Journal,
  { source, minutes, from, to }: StagedBars,
  series: Series[],
  fileClock?: BrokerClock,
): Promise<Fit> {
  const around = { from: from - DAY, to: to + DAY }
  const keys = series.flatMap((one) => closedKeys(journal, one, 'at >= :from and opened_at <= :to', around))
  const tallies = SHIFTS.map((hours) => ({ hours, fitting: 0, misfits: 0 }))
  const every = Math.ceil(keys.length / MOST_TRIED)
  for (const key of keys.filter((_, index) => index % every === 0)) {
    const { course, clock } = positionAt(journal, key) ?? {}
    if (!course || !clock) continue
    const ahead = fileClock ? onOtherClock(course.entry.at, clock, fileClock) - course.entry.at : 0
    for (const tally of tallies) {
      const verdict = fits(source, course, ahead + tally.hours * HOUR, minutes)
      if (verdict !== undefined) tally[verdict ? 'fitting' : 'misfits'] += 1
    }
    await setImmediate()
  }

  const { fitting = 0, misfits = 0 } = tallies[0] ?? {}
  const best = tallies.reduce((most, tally) => (tally.fitting > most.fitting ? tally : most))
  const isShifted = misfits > 0 && best.fitting > 1.25 * fitting && best.fitting > 3 * best.misfits
  const isAccepted = !isShifted && misfits <= 3 * fitting
  return { fitting, misfits, isAccepted, shifted: isShifted ? best : undefined }
}
