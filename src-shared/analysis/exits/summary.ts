import type { Measure, Unit } from '../../journal/columns/unit.ts'
import type { Selection } from '../../journal/columns/tradeColumns.ts'
import { known, sumAt } from '../../journal/columns/rows.ts'
import { exitsIn } from './exitsIn.ts'
import { BINS, countPlaces, type ExitColumns, type ExitGroup } from './groups.ts'

/** A figure, with the number of trades for which it is known. */
interface Mean {
  trades: number
  mean: number | null
}

/** What some trades would have netted, beside what the same trades did. */
export interface Comparison {
  trades: number
  would: number
  did: number
}

export interface ExitSummary {
  unit: Unit
  mae: Mean
  mfe: Mean
  efficiency: Mean
  potential: Comparison
  alone: Comparison
  counts: Record<ExitGroup['by'], number[]>
  /** Shorts that were measured with no spread, and trades that were left alone with their last target. */
  bidOnly: number
  lastTarget: number
  /** Trades whose bars end before their stop or target is reached. */
  undecided: number
}

/** In money, the selection must be of one currency. */
export function summariseExits(
  { columns, trades }: Selection,
  exits: ExitColumns,
  measure: Measure,
): ExitSummary {
  const { unit, values: results } = measure
  const inUnit = exitsIn(measure, columns, exits)
  const count = (by: ExitGroup['by'], length: number) => countPlaces(columns, exits, trades, by, length)
  function mean(column: Float64Array): Mean {
    const rows = known(column, trades)
    return { trades: rows.length, mean: rows.length > 0 ? sumAt(column, rows) / rows.length : null }
  }
  function compare(column: Float64Array): Comparison {
    const rows = known(results, known(column, trades))
    return { trades: rows.length, would: sumAt(column, rows), did: sumAt(results, rows) }
  }
  return {
    unit,
    mae: mean(inUnit('mae')),
    mfe: mean(inUnit('mfe')),
    efficiency: mean(exits.efficiency),
    potential: compare(inUnit('potential')),
    alone: compare(inUnit('alone')),
    counts: {
      measured: count('measured', 2),
      efficiency: count('efficiency', BINS.efficiency.count),
      winnersMae: count('winnersMae', BINS.winnersMae.count),
      losersMfe: count('losersMfe', BINS.losersMfe.count),
      ending: count('ending', 3),
      managed: count('managed', 3),
    },
    bidOnly: sumAt(exits.bid_only, known(exits.bid_only, trades)),
    undecided: sumAt(exits.undecided, known(exits.undecided, trades)),
    lastTarget: sumAt(exits.last_target, known(exits.managed, trades)),
  }
}
