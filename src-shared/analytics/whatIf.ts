import type { Decimal } from '../money/decimal.ts'
import { runningTotal, stepsInR, type CurvePoint } from '../statistics/curve.ts'
import type { Lines, TradeLine } from '../statistics/lines.ts'
import { countTrades, runOf } from '../statistics/summary.ts'
import type { Unit } from './unit.ts'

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

function outcomeOf({ trades, closings }: Lines, unit: Unit): Outcome {
  const steps = unit === 'R' ? stepsInR(trades) : closings
  return {
    trades: trades.length,
    winRate: countTrades(trades).winRate,
    ...runOf(steps),
    curve: runningTotal(steps),
  }
}

export function whatIf(lines: Lines, forbidden: ReadonlySet<TradeLine>, unit: Unit): WhatIf {
  const allowed = {
    trades: lines.trades.filter((trade) => !forbidden.has(trade)),
    closings: lines.closings.filter(({ trade }) => !forbidden.has(trade)),
  }
  return { unit, real: outcomeOf(lines, unit), withRule: outcomeOf(allowed, unit) }
}
