import { z } from 'zod'
import type { Unit } from '../../journal/columns/unit.ts'
import { filterSchema } from '../../journal/query/filter.ts'
import type { Side } from '../../journal/trades/facts.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import type { Walk } from '../exits/walk.ts'
import type { Hindsight } from './hindsight.ts'
import { ruleSchema } from './rule.ts'
import type { RuleResult } from './tally.ts'
import type { Lack } from './trial.ts'

export const MOST_RULES = 30

/** How many of the filter's closed trades the rules could be tried on, and why not on the others. */
export interface Coverage extends Record<Lack, number> {
  unit: Unit
  closed: number
  tried: number
  /** Shorts whose bars had no spread. */
  bidOnly: number
  /** In money one currency is covered, and these are the trades' others. */
  otherCurrencies: string[]
}

export interface RuleComparison extends Coverage {
  rules: RuleResult[]
  /** The results of CELLS. */
  heatMap?: { cells: RuleResult[]; hindsight: Hindsight }
}

export interface RuledTrade extends Pick<Walk, 'by' | 'isAmbiguous'> {
  id: string
  symbol: string
  side?: Side
  openedAt: number
  /** When the rule closed it, or its bars ended. */
  endedAt: number
  actual: number
  /** None if the rule had not closed it. */
  simulated?: number
}

/** Its times are instants. */
export interface DrawnWalk extends Walk {
  firstStop: number
  target?: number
}

const scope = z.object({
  filter: filterSchema,
  unit: z.enum(['money', 'r']).default('money'),
  /** Names the work in `progress` events and to `exitRules.cancel`. */
  job: z.string().optional(),
})

export type RuleScope = z.infer<typeof scope>

const READ = [...TRADES, 'bars'] as const

export const exitRuleCalls = {
  'exitRules.compare': reads(
    READ,
    scope.extend({ rules: z.array(ruleSchema).max(MOST_RULES), heatMap: z.boolean().default(false) }),
  ).gives<RuleComparison>(),
  /** The latest first. */
  'exitRules.trades': reads(READ, scope.extend({ rule: ruleSchema })).gives<{
    unit: Unit
    trades: RuledTrade[]
  }>(),
  /** Null where the rule cannot be tried on the trade. */
  'exitRules.walk': reads(READ, z.object({ id: z.string(), rule: ruleSchema })).gives<DrawnWalk | null>(),
  'exitRules.cancel': writes([], z.object({ job: z.string() })).gives<null>(),
}
