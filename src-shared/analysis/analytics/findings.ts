import { BREAKEVEN, LOSS } from '../../journal/columns/tradeColumns.ts'
import { except, only, type Rows } from '../../journal/columns/rows.ts'
import {
  chanceOfGap,
  FEWEST_TRADES,
  isSmall,
  sampleOf,
  without,
  type Moments,
  type Sample,
} from '../statistics/sample.ts'
import { overlaps, type Dimension } from './dimensions.ts'
import type { Tallies } from './groups.ts'
import { isOfLosses } from './habits.ts'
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
  /** How many closed ideas with a result they were made among. */
  ideas: number
}

interface Candidate {
  by?: Dimension
  value: string
  part: Sample
  all: Sample
  /** The part and what it is compared with. */
  pool: Moments
  apart?: string[]
}

const isTestable = ({ part, pool }: Candidate) => !isSmall(part) && pool.count - part.count >= FEWEST_TRADES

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

function describe({ by, value, part, pool, apart = [] }: Candidate): Finding[] {
  const rest = without(pool, part)
  const [mean, restMean] = [part.sum / part.count, rest.sum / rest.count]
  if (by) return [{ kind: 'gap', by, value, trades: part.count, mean, restMean, apart }]
  return mean > restMean ? [{ kind: 'holding', losers: Math.exp(mean), winners: Math.exp(restMean) }] : []
}

/** Holm's correction: the surest of m comparisons must pass at 1/m of the level, the next at 1/(m-1), and so on. */
export function search(derived: DerivedColumns, closed: Rows, tallies: Tallies, all: Sample): Search {
  const withChance = (one: Candidate) => ({ ...one, chance: chanceOfGap(one.part, one.pool, one.all) })
  let waiting = [...groupCandidates(tallies, all), holdingCandidate(derived, closed)]
    .filter(isTestable)
    .map(withChance)
  const looked = waiting.length
  const findings: Finding[] = []
  const told = new Set<string>()
  for (;;) {
    const [surest, ...others] = waiting.toSorted((a, b) => a.chance - b.chance)
    if (!surest || surest.chance > FALSE_ALARMS / waiting.length)
      return { findings, looked, ideas: all.count }
    // Two labels on the very same trades are one finding.
    const trades = `${surest.part.count} ${surest.part.sum} ${surest.part.squares}`
    if (!told.has(trades)) findings.push(...describe(surest))
    told.add(trades)
    // One bad weekday must not make the other four look good, so they are now compared without it.
    const isSibling = ({ by }: Candidate) => by !== undefined && by === surest.by && !overlaps(by)
    waiting = others.map((one) =>
      isSibling(one)
        ? withChance({
            ...one,
            pool: without(one.pool, surest.part),
            apart: [...(one.apart ?? []), surest.value],
          })
        : one,
    )
  }
}
