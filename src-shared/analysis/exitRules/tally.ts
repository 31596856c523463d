import type { Unit } from '../../journal/columns/unit.ts'
import { isInBand } from '../../journal/trades/assumed.ts'
import { firstTargetOf, tidy } from '../../sources/prices/course.ts'
import { hasClosed } from '../exits/walk.ts'
import { keepsTarget, type ExitRule } from './rule.ts'
import type { Priced } from './trial.ts'

/** What a rule would have netted on the trades that it closes, beside what the same trades did. */
export interface RuleResult {
  rule: ExitRule
  trades: number
  actual: number
  simulated: number
  actualWins: number
  simulatedWins: number
  /** Among the trades: a bar touched both a stop and a better level, or the first target is not on record. */
  ambiguous: number
  lastTarget: number
  /** Left out: the rule had not closed them when their bars ended, or it needs a target that they lack. */
  unfinished: number
  noTarget: number
  /** How far above what they really netted the unfinished trades stand, at their last prices. */
  standing: number
}

export const emptyResult = (rule: ExitRule): RuleResult => ({
  rule,
  trades: 0,
  actual: 0,
  simulated: 0,
  actualWins: 0,
  simulatedWins: 0,
  ambiguous: 0,
  lastTarget: 0,
  unfinished: 0,
  noTarget: 0,
  standing: 0,
})

/** Drops the noise that sums of binary fractions carry. */
export const cleaned = (amount: number) => tidy(Number(amount.toPrecision(12)))

/** `unit` is the trade's currency, or R. */
export const amountIn = (unit: Unit, { risk }: Priced, money: number) => (unit === 'R' ? money / risk : money)

/** Adds a trade to each rule's result. `band` is the break-even band. */
export function tally(results: RuleResult[], priced: Priced, unit: Unit, band: number | undefined): void {
  const isWin = (money: number) => Number(money > 1e-9 && !isInBand(money / priced.risk, band))
  for (const [place, result] of results.entries()) {
    const [walk, simulated = 0] = [priced.walks[place], priced.simulated[place]]
    if (!walk) result.noTarget += 1
    else if (!hasClosed(walk)) {
      result.unfinished += 1
      result.standing += amountIn(unit, priced, simulated - priced.actual)
    } else {
      result.trades += 1
      result.actual += amountIn(unit, priced, priced.actual)
      result.simulated += amountIn(unit, priced, simulated)
      result.actualWins += isWin(priced.actual)
      result.simulatedWins += isWin(simulated)
      result.ambiguous += Number(walk.isAmbiguous)
      result.lastTarget += Number(keepsTarget(result.rule) && firstTargetOf(priced.trade)?.isLast)
    }
  }
}

export const differenceOf = ({ actual, simulated }: Pick<RuleResult, 'actual' | 'simulated'>) =>
  cleaned(simulated - actual)

const MOST_UNFINISHED = 0.2

/** Whether the trades that are left open are so many, or stand so far off, that the difference would mislead. */
export function needsLaterBars(result: RuleResult): boolean {
  const { trades, unfinished, standing } = result
  const difference = differenceOf(result)
  return unfinished > MOST_UNFINISHED * (trades + unfinished) || difference * (difference + standing) < 0
}
