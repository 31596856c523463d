import { z } from 'zod'
import { filterSchema } from '../../journal/query/filter.ts'
import type { OpenIdea } from '../../journal/query/floating.ts'
import { reads } from '../../platform/api/call.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { NOTES, TRADES } from '../../platform/records/kinds.ts'
import { daySchema } from '../../platform/records/values.ts'
import type { Day } from '../../platform/time/days.ts'
import type { TradingRule } from '../analytics/tradingRules.ts'
import type { CurvePoint } from '../statistics/curve.ts'

export interface DayFigures {
  /** Those that closed on the day, and open ones that opened on it. */
  trades: number
  /** One for each currency in which something closed. */
  curves: { currency: string; net: Decimal; points: CurvePoint[] }[]
  /** Each rule that was adopted by then: how many of the day's openings it applied to, and how many broke it. */
  rules: { id: string; rule: TradingRule; trades: number; broken: number }[]
}

export interface Lessons {
  day: Day
  review: string
  trades: { id: string; instrument: string; lesson: string }[]
}

const ofDay = z.object({ day: daySchema, filter: filterSchema })

export const todayCalls = {
  'today.figures': reads([...TRADES, 'commitment'], ofDay).gives<DayFigures>(),
  /** Those of the last day with a trade or a review, in the week before `day`. */
  'today.lessons': reads(NOTES, ofDay).gives<Lessons | null>(),
  'today.floating': reads([...TRADES, 'terminal']).gives<OpenIdea[]>(),
}
