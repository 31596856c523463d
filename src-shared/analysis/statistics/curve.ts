import { ExactSum, type Decimal } from '../../platform/money/decimal.ts'
import { PENDING, type Selection } from '../../journal/columns/tradeColumns.ts'
import { isMoney, type Measure } from '../../journal/columns/unit.ts'
import { gather, keep, gatherToRead, type Rows } from '../../journal/columns/rows.ts'

export interface CurvePoint {
  at: number
  /** How many results it has added up. */
  step: number
  total: number
}

/** The moves of a running result, in time order. */
export interface Steps {
  at: Float64Array
  amounts: Float64Array
}

export interface Run {
  net: Decimal
  maxDrawdown: Decimal
  /** After each step: the running total, and how far it stands below its peak so far. */
  totals: Float64Array
  falls: Float64Array
}

const MOST_POINTS = 600

export function stepsInMoney({ columns, closings }: Selection): Steps {
  return {
    at: gatherToRead(columns.closings.at, closings),
    amounts: gatherToRead(columns.closings.amount, closings),
  }
}

/** One step for each closed trade with a value. They are whole hundredths that add up to the true total's. */
export function stepsByTrade({ columns, trades }: Selection, values: Float64Array): Steps & { rows: Rows } {
  const rows = keep(trades, (row) => !Number.isNaN(values[row]) && columns.trades.result[row] !== PENDING)
  const amounts = gather(values, rows)
  let total = 0
  let shown = 0
  for (let index = 0; index < amounts.length; index++) {
    const hundredths = Math.round((total += amounts[index] ?? 0) * 100)
    amounts[index] = (hundredths - shown) / 100
    shown = hundredths
  }
  return { rows, at: gather(columns.trades.at, rows), amounts }
}

export const stepsInR = (selection: Selection) => stepsByTrade(selection, selection.columns.trades.r)

export function stepsIn({ unit, values }: Measure, selection: Selection): Steps {
  return isMoney(unit) ? stepsInMoney(selection) : stepsByTrade(selection, values)
}

export function runOf(amounts: Float64Array): Run {
  const net = new ExactSum()
  const [totals, falls] = [new Float64Array(amounts.length), new Float64Array(amounts.length)]
  let peak = 0
  let worstPeak = 0
  let worstTrough = 0
  for (let index = 0; index < amounts.length; index++) {
    const total = (totals[index] = net.add(amounts[index] ?? 0).number)
    if (total > peak) peak = total
    falls[index] = total - peak
    if (peak - total <= worstPeak - worstTrough) continue
    worstPeak = peak
    worstTrough = total
  }
  const maxDrawdown = new ExactSum().add(worstPeak).add(-worstTrough).decimal
  return { net: net.decimal, maxDrawdown, totals, falls }
}

/**
 * A curve from zero, in a bounded number of points. It keeps the end, and the highest and lowest point of each
 * stretch, so that no peak or trough is lost.
 */
export function curveOf(at: Float64Array, values: Float64Array): CurvePoint[] {
  if (values.length === 0) return []
  const stretch = values.length < MOST_POINTS ? 1 : Math.ceil(values.length / (MOST_POINTS / 2 - 1))
  const kept = new Set<number>()
  for (let start = 0; start < values.length; start += stretch) {
    let low = start
    let high = start
    for (let index = start; index < Math.min(start + stretch, values.length); index++) {
      const value = values[index] ?? 0
      if (value < (values[low] ?? 0)) low = index
      if (value > (values[high] ?? 0)) high = index
    }
    kept.add(Math.min(low, high)).add(Math.max(low, high))
  }
  kept.add(values.length - 1)
  const points = [...kept].map((index) => ({
    at: at[index] ?? 0,
    step: index + 1,
    total: values[index] ?? 0,
  }))
  return [{ at: at[0] ?? 0, step: 0, total: 0 }, ...points]
}

export function runningTotal({ at, amounts }: Steps): CurvePoint[] {
  return curveOf(at, runOf(amounts).totals)
}
