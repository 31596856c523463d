import { BREAKEVEN, LOSS } from '../../journal/columns/tradeColumns.ts'
import { except, only, type Rows } from '../../journal/columns/rows.ts'
import { isTestable, survivors, type Comparison } from '../statistics/holm.ts'
import { onceEach, sampleOf, without, type Sample } from '../statistics/sample.ts'
import { overlaps, type Dimension } from './dimensions.ts'
import type { Tallies } from './groups.ts'
import { isOfLosses } from './habits.ts'
import { leaksAmong, type Leak } from './leaks.ts'
import type { DerivedColumns } from './derivedColumns.ts'

/** At most this share of journals with no pattern at all show a finding. */
const FALSE_ALARMS = 0.08

export type Finding =
  /** A group's mean result differs from that of the other trades. */
  | {
      kind: 'gap'
      by: Dimension
      value: string
      trades: number
      mean: number
      restMean: number
      /** Groups of the same dimension that were found first, and are not among the other trades. */
      apart: string[]
    }
  /** Typical holding times, as geometric means in milliseconds. */
  | { kind: 'holding'; losers: number; winners: number }

export interface Search {
  /** The surest first. */
  findings: Finding[]
  /** How many comparisons were made. */
  looked: number
  /** The costliest groups that are not findings. They may be luck. */
  leaks: Leak[]
  /** How many closed ideas with a result they were made among. */
  ideas: number
}

interface Candidate extends Comparison {
  by?: Dimension
  value: string
}

function groupCandidates(tallies: Tallies, all: Sample): Candidate[] {
  return [...tallies].flatMap(([by, groups]) => {
    // A group that is chosen by its result cannot be tested by it.
    if (by === 'r') return []
    const candidates = groups
      .filter(({ value }) => !(by === 'habit' && isOfLosses(value)))
      .map(({ value, sample }) => ({ by, value, part: sample, all, pool: all }))
      .filter(isTestable)
    const [a, b] = candidates
    // Long against short is one comparison, and is told from its worse side.
    const isOne = a && b && groups.length === 2 && !overlaps(by) && a.part.count + b.part.count === all.count
    return isOne ? [a.part.sum / a.part.count < b.part.sum / b.part.count ? a : b] : candidates
  })
}

/** Holding times span minutes to months, so they are compared by their logarithms. */
function holdingCandidate({ columns, day, heldSize }: DerivedColumns, closed: Rows): Candidate {
  const { result } = columns.trades
  const all = sampleOf(heldSize, day, except(closed, result, BREAKEVEN))
  return {
    value: '',
    part: sampleOf(heldSize, day, only(closed, result, LOSS)),
    all,
    pool: all,
  }
}

function describe({ by, value, part, pool, apart }: Candidate & { apart: Candidate[] }): Finding[] {
  const rest = without(pool, part)
  const [mean, restMean] = [part.sum / part.count, rest.sum / rest.count]
  if (by)
    return [
      { kind: 'gap', by, value, trades: part.count, mean, restMean, apart: apart.map((one) => one.value) },
    ]
  return mean > restMean ? [{ kind: 'holding', losers: Math.exp(mean), winners: Math.exp(restMean) }] : []
}

export function search(derived: DerivedColumns, closed: Rows, tallies: Tallies, all: Sample): Search {
  const candidates = [...groupCandidates(tallies, all), holdingCandidate(derived, closed)].filter(isTestable)
  const found = survivors(
    candidates,
    FALSE_ALARMS,
    (a, b) => a.by !== undefined && a.by === b.by && !overlaps(a.by),
  )
  return {
    findings: onceEach(found, ({ part }) => part).flatMap(describe),
    looked: candidates.length,
    ideas: all.count,
    leaks: leaksAmong(
      tallies,
      all,
      found.map(({ part }) => part),
    ),
  }
}
