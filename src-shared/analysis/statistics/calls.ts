import { z } from 'zod'
import type { CurvePoint } from './curve.ts'
import type { Counts, MoneyTotals } from './summary.ts'
import { reads } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import type { ApproximateTotal } from '../../journal/accounts/reporting.ts'
import { countSchema } from '../../journal/query/count.ts'
import { filterSchema } from '../../journal/query/filter.ts'

export interface Summary extends Counts {
  /** One for each currency, the most traded first. Currencies are never added. */
  totals: (MoneyTotals & { currency: string })[]
  /** Only where the trader has a reporting currency. */
  approximate?: ApproximateTotal
  /** That of the money that closed last, or else of the latest trade. */
  latestCurrency?: string
}

export interface Curves {
  money: { currency: string; points: CurvePoint[] }[]
  r: CurvePoint[]
}

const filtered = z.object({ filter: filterSchema, count: countSchema })

export const statisticsCalls = {
  'statistics.summary': reads(TRADES, filtered).gives<Summary>(),
  'statistics.curves': reads(TRADES, filtered).gives<Curves>(),
}
