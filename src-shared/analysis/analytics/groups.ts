import { countAssumed } from '../../journal/columns/tradeColumns.ts'
import { among, maskOf, type Rows } from '../../journal/columns/rows.ts'
import { isSmall, meanRange, sampleOf, winRateRange, type Range, type Sample } from '../statistics/sample.ts'
import { exactSum } from '../statistics/summary.ts'
import { DIMENSIONS, type Dimension } from './dimensions.ts'
import type { DerivedColumns } from './derivedColumns.ts'
import { isMoney, type Measure } from '../../journal/columns/unit.ts'

/** What some closed trades came to. */
export interface Results {
  trades: number
  wins: number
  winRate: number | null
  winRateRange: Range | null
  /** How many of them have a result in the unit. The figures below are of those. */
  covered: number
  /** In R, how many of those are assumed. */
  assumed: number
  total: number
  mean: number | null
  meanRange: Range | null
  /** Too few trades, or too few days, to judge by. */
  isSmall: boolean
}

export interface Group extends Results {
  value: string
}

export interface Tally {
  results: Results
  sample: Sample
  /** Its mean is the win rate. */
  winSample: Sample
}

function centsOf(nets: Float64Array, rows: Rows): number {
  let cents = 0
  for (let index = 0; index < rows.length; index++)
    cents += Math.floor((nets[rows[index] ?? 0] || 0) * 100 + 0.5)
  return cents
}

export function tallyOf(
  { columns, day, won, isInCents }: Pick<DerivedColumns, 'columns' | 'day' | 'won' | 'isInCents'>,
  closed: Rows,
  { unit, values }: Measure,
): Tally {
  const { net } = columns.trades
  const sample = sampleOf(values, day, closed)
  const winSample = sampleOf(won, day, closed)
  const { sum, sharedLuck } = winSample
  const wins = sum / 100
  const total = !isMoney(unit)
    ? sample.sum
    : isInCents
      ? centsOf(net, closed) / 100
      : exactSum(net, closed).number
  const results = {
    trades: closed.length,
    wins,
    winRate: closed.length > 0 ? (wins * 100) / closed.length : null,
    // Copies and baskets win or lose together, so they say no more than fewer trades would.
    winRateRange: winRateRange(wins / sharedLuck, closed.length / sharedLuck),
    covered: sample.count,
    assumed: unit === 'R' ? countAssumed(columns, closed) : 0,
    total,
    mean: sample.count > 0 ? total / sample.count : null,
    meanRange: meanRange(sample),
    isSmall: isSmall(sample),
  }
  return { results, sample, winSample }
}

const IN_OWN_ORDER: Dimension[] = ['weekday', 'hour', 'session', 'r', 'rules', 'habit']

export type Tallies = Map<Dimension, (Tally & { value: string })[]>

/** The groups that have any of the trades: in each dimension's own order, or else the best total first. */
export function talliesOf(derived: DerivedColumns, closed: Rows, measure: Measure): Tallies {
  const chosen = maskOf(closed, derived.day.length)
  const spare = new Int32Array(chosen.length)
  function tallyGroups(by: Dimension) {
    const tallies = [...derived.groups[by]].flatMap(([value, rows]) => {
      const own = among(rows, chosen, spare)
      return own.length > 0 ? [{ value, ...tallyOf(derived, own, measure) }] : []
    })
    return IN_OWN_ORDER.includes(by)
      ? tallies
      : tallies.sort((a, b) => b.results.total - a.results.total || a.value.localeCompare(b.value))
  }
  return new Map(DIMENSIONS.map((by) => [by, tallyGroups(by)]))
}
