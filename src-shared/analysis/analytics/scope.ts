import { z } from 'zod'
import { marketIn, pipsOf } from '../../journal/columns/unit.ts'
import { askedOf, inUnit, querySchema } from '../../journal/query/filter.ts'
import { selectFrom } from '../../journal/query/select.ts'
import type { Source } from '../../journal/query/source.ts'
import { measureOf, splitByUnit } from '../../journal/query/units.ts'

export const analysisScope = querySchema.omit({ by: true }).extend({
  /** One currency is shown at a time, or one market's pips: this one if any trade is in it, else the most traded. */
  currency: z.string().optional(),
  market: z.string().optional(),
})

export type AnalysisScope = z.infer<typeof analysisScope>

/** What the filter's trades are in, the most traded first. Markets are listed only for pips. */
export interface UnitChoices {
  currencies: { currency: string; trades: number }[]
  markets: { market: string; trades: number }[]
}

/** The trades to analyse, and what they are measured in. */
export function scopeOf(source: Source, input: AnalysisScope) {
  const { filter, unit: kind, currency = askedOf(filter, 'currency'), market } = input
  const every = selectFrom(source, filter)
  const inMoney = splitByUnit(source, every, 'money')
  const parts = kind === 'money' ? inMoney : splitByUnit(source, every, kind)
  const wanted = { money: currency, r: 'R', percent: '%', pips: market && pipsOf(market) }[kind]
  const { unit, ...selection } = parts.find((part) => part.unit === wanted) ??
    parts[0] ?? { unit: wanted ?? (kind === 'pips' ? pipsOf('Forex') : 'USD'), ...every }
  return {
    currencies: inMoney.map((part) => ({ currency: part.unit, trades: part.trades.length })),
    markets:
      kind === 'pips'
        ? parts.map((part) => ({ market: marketIn(part.unit), trades: part.trades.length }))
        : [],
    filter: inUnit(filter, unit),
    selection,
    measure: measureOf(source, unit),
  }
}
