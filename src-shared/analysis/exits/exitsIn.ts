import { costsOf, type TradeColumns } from '../../journal/columns/tradeColumns.ts'
import { kindOfUnit, type Measure } from '../../journal/columns/unit.ts'
import type { ExitColumns } from './groups.ts'

type Amount = 'mae' | 'mfe' | 'potential' | 'alone'

/** Money and R are stored. Percent and pips come from money, at the rate that the trade's own result shows. */
export function exitsIn({ unit, values }: Measure, columns: TradeColumns, exits: ExitColumns) {
  const kind = kindOfUnit(unit)
  if (kind === 'money' || kind === 'r')
    return (name: Amount) => exits[kind === 'r' ? (`${name}_r` as const) : name]
  // Pips are before costs. So are MAE and MFE, but the other two are nets.
  const costs = kind === 'pips' ? costsOf(columns) : undefined
  return (name: Amount) =>
    exits[name].map((money, row) => {
      const cost = costs?.[row] ?? 0
      const result = (columns.trades.net[row] ?? 0) - cost
      const amount = name === 'mae' || name === 'mfe' ? money : money - cost
      return Math.abs(result) < 1e-9 ? Number.NaN : (amount * (values[row] ?? 0)) / result
    })
}
