import { onceEach, without, type Sample } from '../statistics/sample.ts'
import { MOST_LEAKS } from '../statistics/thresholds.ts'
import type { Dimension } from './dimensions.ts'
import type { Tallies } from './groups.ts'
import { isOfLosses } from './habits.ts'

/** One or two bad trades are no habit. */
const FEWEST_IN_A_LEAK = 3

/** A group that lost, and did worse than the other trades. */
export interface Leak {
  by: Dimension
  value: string
  trades: number
  total: number
  mean: number
  restMean: number
}

/**
 * The groups that lost most, one of each dimension at most, without those that are `proven`. Where the other trades
 * lose too, only the loss beyond their average counts: or else the most traded symbol would always come first.
 */
export function leaksAmong(tallies: Tallies, all: Sample, proven: Sample[]): Leak[] {
  const groups = [...tallies].flatMap(([by, own]) =>
    own.flatMap(({ value, sample, results: { total } }) => {
      const rest = without(all, sample)
      const [trades, mean, restMean] = [sample.count, total / sample.count, rest.sum / rest.count]
      const goesByResult = by === 'r' || (by === 'habit' && isOfLosses(value))
      if (goesByResult || Math.min(trades, rest.count) < FEWEST_IN_A_LEAK) return []
      const cost = trades * (Math.min(0, restMean) - mean)
      return cost > 1e-9 ? { cost, sample, leak: { by, value, trades, total, mean, restMean } } : []
    }),
  )
  const provenFirst = [
    ...proven.map((sample) => ({ sample, leak: undefined })),
    ...groups.sort((a, b) => b.cost - a.cost),
  ]
  const unproven = onceEach(provenFirst, ({ sample }) => sample).flatMap(({ leak }) => leak ?? [])
  return unproven.filter((leak) => leak === unproven.find(({ by }) => by === leak.by)).slice(0, MOST_LEAKS)
}
