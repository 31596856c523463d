// The sets of trades that exit analysis counts. A chart's mark and the list behind it come from the same rows.
import { LOSS, PENDING, WIN, type TradeColumns } from '../../journal/columns/tradeColumns.ts'
import { allRows, except, only, type Rows } from '../../journal/columns/rows.ts'
import { CLOSED, where, type TradeFilter } from '../../journal/query/filter.ts'
import type { Column, Source } from '../../journal/query/source.ts'

// prettier-ignore
export const EXIT_COLUMNS = [
  'mae', 'mfe', 'potential', 'alone', 'mae_r', 'mfe_r', 'potential_r', 'alone_r', 'efficiency', 'ending', 'managed',
  'bid_only', 'last_target', 'undecided',
] as const

/**
 * By the columns' rows, and NaN where a figure is unknown. `ending` is a place in ENDINGS, `managed` is the sign of
 * what managing the trade made, and the last three are 0 or 1. A trade is `undecided` while later bars
 * may show how it would have ended.
 */
export type ExitColumns = Record<(typeof EXIT_COLUMNS)[number], Float64Array>

export const ENDINGS = ['stop', 'target', 'neither'] as const

const GROUPINGS = ['measured', 'efficiency', 'winnersMae', 'losersMfe', 'ending', 'managed'] as const

const GROUPING_LABELS = {
  measured: 'Measured',
  efficiency: 'Exit Efficiency Band',
  winnersMae: "Winner's MAE Band",
  losersMfe: "Loser's MFE Band",
  ending: 'Ending If Left Alone',
  managed: 'Effect of Managing',
}

export interface ExitGroup {
  by: (typeof GROUPINGS)[number]
  place: number
}

export function inExitGroup({ by, place }: ExitGroup): TradeFilter {
  return [...where({ [`exits.${by}`]: place }), ...CLOSED]
}

/** The last of the bins in R holds all that lies beyond it. */
export const BINS = {
  efficiency: { count: 10, width: 0.1 },
  winnersMae: { count: 6, width: 0.2 },
  losersMfe: { count: 6, width: 0.5 },
}

const binOf = (by: keyof typeof BINS, value = Number.NaN) =>
  Math.min(BINS[by].count - 1, Math.floor(Math.abs(value) / BINS[by].width + 1e-9))

/** A trade's place in a grouping, or NaN. `measured` is no, yes; `managed` is worse, the same, better. */
function placeIn(by: ExitGroup['by'], exits: ExitColumns): (row: number) => number {
  const places: Record<typeof by, (row: number) => number> = {
    measured: (row) => Number(!Number.isNaN(exits.bid_only[row])),
    efficiency: (row) => binOf('efficiency', exits.efficiency[row]),
    winnersMae: (row) => binOf('winnersMae', exits.mae_r[row]),
    losersMfe: (row) => binOf('losersMfe', exits.mfe_r[row]),
    ending: (row) => exits.ending[row] ?? Number.NaN,
    managed: (row) => (exits.managed[row] ?? Number.NaN) + 1,
  }
  return places[by]
}

function eligible(by: ExitGroup['by'], { trades: { result } }: TradeColumns, rows: Rows): Rows {
  if (by === 'winnersMae') return only(rows, result, WIN)
  return by === 'losersMfe' ? only(rows, result, LOSS) : except(rows, result, PENDING)
}

/** MAE and MFE, and a field for each grouping, whose value is a trade's place in it. */
export function exitFields(columns: TradeColumns, exits: () => ExitColumns): Source['fields'] {
  function placesIn(by: ExitGroup['by']) {
    const [placeOf, places] = [
      placeIn(by, exits()),
      new Float64Array(columns.trades.at.length).fill(Number.NaN),
    ]
    for (const row of eligible(by, columns, allRows(places.length))) places[row] = placeOf(row)
    return places
  }
  const figure = (label: string, name: keyof ExitColumns, unit: 'money' | 'r', bands?: number[]): Column => ({
    label,
    type: 'number',
    section: 'Result',
    unit,
    bands,
    reveals: unit === 'money' ? ['money', 'outcome'] : ['outcome'],
    numbers: () => exits()[name],
  })
  const groupings = Object.fromEntries<Column>(
    GROUPINGS.map((by) => [
      `exits.${by}`,
      { label: GROUPING_LABELS[by], type: 'number', reveals: ['outcome'], numbers: () => placesIn(by) },
    ]),
  )
  return {
    mae: figure('MAE', 'mae', 'money'),
    mfe: figure('MFE', 'mfe', 'money'),
    maeR: figure('MAE in R', 'mae_r', 'r', [-1, -0.75, -0.5, -0.25]),
    mfeR: figure('MFE in R', 'mfe_r', 'r', [0.5, 1, 2, 3]),
    ...groupings,
  }
}

/** How many of the rows have each of the first `length` places. */
export function countPlaces(
  columns: TradeColumns,
  exits: ExitColumns,
  rows: Rows,
  by: ExitGroup['by'],
  length: number,
) {
  const placeOf = placeIn(by, exits)
  const counts = Array.from({ length }, () => 0)
  for (const row of eligible(by, columns, rows)) {
    const place = placeOf(row)
    if (place >= 0) counts[place] = (counts[place] ?? 0) + 1
  }
  return counts
}
