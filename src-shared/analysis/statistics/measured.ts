import { except, known, sumAt } from '../../journal/columns/rows.ts'
import { PENDING, type Selection } from '../../journal/columns/tradeColumns.ts'
import type { Measure } from '../../journal/columns/unit.ts'

/** A selection's closed trades, and those of them that have a result in a unit. */
export function measuredIn({ values }: Measure, { columns, trades }: Selection) {
  const closed = except(trades, columns.trades.result, PENDING)
  return { closed, covered: known(values, closed) }
}

/** Results in R, percent or pips are not exact decimals, so a plain sum serves. */
export function totalOf({ values }: Measure, rows: ArrayLike<number>): number {
  return Math.round(sumAt(values, rows) * 1e6) / 1e6
}
