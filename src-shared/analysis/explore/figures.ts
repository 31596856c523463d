import { countOf } from '../../journal/columns/rows.ts'
import { LOSS, type Selection } from '../../journal/columns/tradeColumns.ts'
import { isMoney, type Measure } from '../../journal/columns/unit.ts'
import { tallyOf, type Results, type Tally } from '../analytics/groups.ts'
import { winsAndLosses } from '../analytics/performance.ts'
import { exactSum } from '../statistics/summary.ts'

/** What some closed trades came to. In money, `total` is what closed, so it has the closed parts of open trades. */
export interface Figures extends Results, ReturnType<typeof winsAndLosses> {
  losses: number
  breakevens: number
}

export const netOf = ({ columns, closings }: Selection) => exactSum(columns.closings.amount, closings).number

/** `day` and `won` are those of each trade. The selection's trades are closed ones. */
export function figuresOf(
  selection: Selection,
  measure: Measure,
  { day, won }: { day: Int32Array; won: Float64Array },
): { figures: Figures } & Omit<Tally, 'results'> {
  const { columns, trades } = selection
  const { results, ...samples } = tallyOf({ columns, day, won, isInCents: false }, trades, measure)
  const losses = countOf(trades, columns.trades.result, LOSS)
  const figures = {
    ...results,
    losses,
    breakevens: results.trades - results.wins - losses,
    ...(isMoney(measure.unit) && { total: netOf(selection) }),
    ...winsAndLosses(selection, measure.values),
  }
  return { figures, ...samples }
}
