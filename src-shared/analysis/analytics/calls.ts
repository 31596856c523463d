import { z } from 'zod'
import type { Analysis } from './analysis.ts'
import type { Search } from './findings.ts'
import { tradingRuleSchema, type TradingRule } from './tradingRules.ts'
import type { WhatIf } from './whatIf.ts'
import type { Day } from '../../platform/time/days.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import type { Unit } from '../../journal/columns/unit.ts'
import type { ChosenUnit } from '../../journal/query/units.ts'
import { analysisScope } from './scope.ts'

const findingsScope = analysisScope.omit({ count: true })

export interface ScopedAnalysis extends Analysis, ChosenUnit {
  /** Give it to `analytics.findings` for the findings among the same trades. */
  scope: z.infer<typeof findingsScope>
}

export interface Found extends Search {
  unit: Unit
}

/** A rule that the trader has taken on, and how the trades opened since then have kept it. */
export interface Commitment {
  id: string
  rule: TradingRule
  /** Undefined for all but backtests. */
  accounts?: string[]
  adoptedAt: number
  /** The days with a trade, oldest first, with how many trades broke the rule. */
  days: { day: Day; trades: number; broken: number }[]
}

export const analyticsCalls = {
  'analytics.analyse': reads(
    TRADES,
    analysisScope.extend({ recent: z.int().min(1).max(1000).default(10) }),
  ).gives<ScopedAnalysis>(),
  /** They always count ideas, which takes a pass of its own. Asked apart, they do not hold up the figures. */
  'analytics.findings': reads(TRADES, findingsScope).gives<Found>(),
  'analytics.whatIf': reads(TRADES, analysisScope.extend({ rule: tradingRuleSchema })).gives<WhatIf>(),
  'analytics.commitments': reads([...TRADES, 'commitment']).gives<Commitment[]>(),
  /** For some accounts, or else for all but backtests. Adopting a rule that is being kept changes nothing. */
  'analytics.adopt': writes(
    ['commitment'],
    z.object({ rule: tradingRuleSchema, accounts: z.array(z.string()).optional() }),
  ).gives<null>(),
  'analytics.drop': writes(['commitment'], z.object({ id: z.string() })).gives<null>(),
}
