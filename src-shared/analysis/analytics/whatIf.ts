import type { Decimal } from '../../platform/money/decimal.ts'
import type { Selection } from '../../journal/columns/tradeColumns.ts'
import { curveOf, runOf, stepsIn, type CurvePoint } from '../statistics/curve.ts'
import { keep, maskOf, type Rows } from '../../journal/columns/rows.ts'
import { countTrades } from '../statistics/summary.ts'
import type { Measure, Unit } from '../../journal/columns/unit.ts'

export interface Outcome {
  trades: number
  winRate: number | null
  net: Decimal
  maxDrawdown: Decimal
  curve: CurvePoint[]
}

export interface WhatIf {
  unit: Unit
  real: Outcome
  withRule: Outcome
}

function outcomeOf(selection: Selection, measure: Measure): Outcome {
  const { at, amounts } = stepsIn(measure, selection)
  const { net, maxDrawdown, totals } = runOf(amounts)
  const { trades, winRate } = countTrades(selection)
  return { trades, winRate, net, maxDrawdown, curve: curveOf(at, totals) }
}

export function whatIf(selection: Selection, forbidden: Rows, measure: Measure): WhatIf {
  const { columns } = selection
  const isLeftOut = maskOf(forbidden, columns.trades.at.length)
  const trades = keep(selection.trades, (row) => !isLeftOut[row])
  const closings = keep(selection.closings, (row) => !isLeftOut[columns.closings.trade[row] ?? 0])
  return {
    unit: measure.unit,
    real: outcomeOf(selection, measure),
    withRule: outcomeOf({ columns, trades, closings }, measure),
  }
}
