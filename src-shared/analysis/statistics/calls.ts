import type { CurvePoint } from './curve.ts'
import type { Counts, MoneyTotals } from './summary.ts'
import { reads } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import type { ApproximateTotal } from '../../journal/accounts/reporting.ts'
import { countSchema } from '../../journal/query/count.ts'
import { filterSchema } from '../../journal/query/filter.ts'
import type { Unit } from '../../journal/columns/unit.ts'
import { unitChoiceSchema, type ChosenUnit } from '../../journal/query/units.ts'

export interface MeasuredTotal {
  unit: Unit
  total: number
  /** How many closed trades have a result in the unit. */
  covered: number
}

export interface Summary extends Counts {
  /** One for each currency, the most traded first. Currencies are never added. */
  totals: (MoneyTotals & { currency: string })[]
  /** Only where the trader has a reporting currency. */
  approximate?: ApproximateTotal
  /** That of the money that closed last, or else of the latest trade. */
  latestCurrency?: string
  /** In the unit that was asked for, unless that is money. Pips have one for each market. */
  measured?: MeasuredTotal[]
}

export interface Curve extends ChosenUnit {
  points: CurvePoint[]
  /** The closed trades in its currency or market, and how many of those have a result in the unit. */
  trades: number
  covered: number
  assumed: number
}

const filtered = unitChoiceSchema.extend({ filter: filterSchema, count: countSchema })

export const statisticsCalls = {
  'statistics.summary': reads(TRADES, filtered).gives<Summary>(),
  'statistics.curve': reads(TRADES, filtered).gives<Curve>(),
}
