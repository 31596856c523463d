import type { Decimal } from '../../platform/money/decimal.ts'
import {
  BREAKEVEN,
  LOSS,
  WIN,
  type TradeColumns,
  type Selection,
} from '../../journal/columns/tradeColumns.ts'
import { curveOf, runOf, stepsInMoney, stepsByTrade, type CurvePoint } from '../statistics/curve.ts'
import { returnsOf, sharpeOf } from '../statistics/returns.ts'
import { except, gatherWhole, gatherToRead, type Rows } from '../../journal/columns/rows.ts'
import { totalMoney } from '../statistics/summary.ts'
import { dailyResults, stretchesOf, type Stretch } from './stretches.ts'
import type { DerivedColumns } from './derivedColumns.ts'
import { meansHeld } from './timing.ts'
import { isMoney, type Measure } from '../../journal/columns/unit.ts'

export interface Performance {
  net: Decimal
  /** Null unless in money. */
  costs: Decimal | null
  averageWin: number | null
  averageLoss: number | null
  /** The average win for each unit of the average loss. */
  payoff: number | null
  profitFactor: number | null
  sharpe: number | null
  /** False where no balance is known, and the days' plain results stand in for their returns. */
  sharpeIsOnReturns: boolean
  /** How many days have a result. */
  tradingDays: number
  maxDrawdown: Decimal
  maxDrawdownPercent: number | null
  /** The longest runs. `current` is negative for losses. */
  streaks: { wins: number; losses: number; current: number }
  /** Means, in milliseconds. */
  holding: Record<'all' | 'wins' | 'losses', number | null>
  equity: CurvePoint[]
  drawdown: CurvePoint[]
  months: Stretch[]
  /** Null where there are too many to show. */
  days: Stretch[] | null
}

const orNull = (value: number) => (Number.isFinite(value) ? value : null)

export function winsAndLosses({ columns, trades }: Selection, values: Float64Array) {
  const closed = except(trades, columns.trades.result, BREAKEVEN)
  // prettier-ignore
  let won = 0, wins = 0, lost = 0, losses = 0
  for (let index = 0; index < closed.length; index++) {
    const value = values[closed[index] ?? 0] ?? 0
    if (value > 0) {
      won += value
      wins += 1
    } else if (value < 0) {
      lost += value
      losses += 1
    }
  }
  return {
    averageWin: orNull(won / wins),
    averageLoss: orNull(lost / losses),
    payoff: orNull(won / wins / (-lost / losses)),
    profitFactor: lost < 0 ? won / -lost : null,
  }
}

function streaksOf({ trades }: TradeColumns, closed: Rows): Performance['streaks'] {
  // prettier-ignore
  let wins = 0, losses = 0, current = 0
  for (let index = 0; index < closed.length; index++) {
    const result = trades.result[closed[index] ?? 0]
    current = result === WIN ? Math.max(current, 0) + 1 : result === LOSS ? Math.min(current, 0) - 1 : 0
    wins = Math.max(wins, current)
    losses = Math.max(losses, 0 - current)
  }
  return { wins, losses, current }
}

/** The selection's trades are closed ones. In money, it must all be in that currency. */
export function performanceOf(
  derived: DerivedColumns,
  selection: Selection,
  { unit, values }: Measure,
): Performance {
  const { columns, trades, closings } = selection
  const byTrade = isMoney(unit) ? undefined : stepsByTrade(selection, values)
  const { at, amounts } = byTrade ?? stepsInMoney(selection)
  const days = byTrade ? gatherWhole(derived.day, byTrade.rows) : gatherWhole(derived.closingDay, closings)
  const run = runOf(amounts)
  const money = byTrade ? undefined : totalMoney(selection, run)
  const returns = money && returnsOf(amounts, gatherToRead(derived.balances.among(closings), closings), days)
  const results = dailyResults(run.totals, days)
  const held = meansHeld(columns, derived.held, trades)
  return {
    ...winsAndLosses(selection, values),
    ...(money && { profitFactor: money.profitFactor }),
    net: run.net,
    costs: money?.costs ?? null,
    sharpe: sharpeOf(returns?.daily ?? results),
    sharpeIsOnReturns: Boolean(returns?.daily),
    tradingDays: results.length,
    maxDrawdown: run.maxDrawdown,
    maxDrawdownPercent: returns?.maxDrawdownPercent ?? null,
    streaks: streaksOf(columns, trades),
    holding: { all: orNull(held.all), wins: orNull(held.wins), losses: orNull(held.losses) },
    equity: curveOf(at, run.totals),
    drawdown: curveOf(at, run.falls),
    ...stretchesOf(derived, trades, results),
  }
}
