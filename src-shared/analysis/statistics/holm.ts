import { chanceOfGap, isSmall, without, type Moments, type Sample } from './sample.ts'
import { FEWEST_TRADES } from './thresholds.ts'

/** A group's mean against that of other trades. */
export interface Comparison {
  part: Sample
  /** The part and what it is compared with. */
  pool: Moments
  all: Sample
}

export const isTestable = ({ part, pool }: Comparison) =>
  !isSmall(part) && pool.count - part.count >= FEWEST_TRADES

/**
 * Holm's correction: the surest of m comparisons must pass at 1/m of the level, the next at 1/(m-1), and so on.
 * Siblings are groups of one whole that share no trade. Each survivor comes with those found before it, `apart`.
 */
export function survivors<One extends Comparison>(
  comparisons: One[],
  level: number,
  areSiblings: (a: One, b: One) => boolean,
) {
  const tested = (one: One, apart: One[]) => ({
    one,
    apart,
    chance: chanceOfGap(one.part, one.pool, one.all),
  })
  let waiting = comparisons.map((one) => tested(one, []))
  const found: (One & { apart: One[] })[] = []
  for (;;) {
    const [surest, ...others] = waiting.toSorted((a, b) => a.chance - b.chance)
    if (!surest || surest.chance > level / waiting.length) return found
    found.push({ ...surest.one, apart: surest.apart })
    // One bad weekday must not make the other four look good, so they are now compared without it.
    waiting = others.map((other) =>
      areSiblings(other.one, surest.one)
        ? tested({ ...other.one, pool: without(other.one.pool, surest.one.part) }, [
            ...other.apart,
            surest.one,
          ])
        : other,
    )
  }
}
