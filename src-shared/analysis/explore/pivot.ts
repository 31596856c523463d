// Rows by columns, for one set of trades or for two that share their headings.
import type { Selection } from '../../journal/columns/tradeColumns.ts'
import type { ChosenUnit, UnitChoice } from '../../journal/query/units.ts'
import { isTestable, survivors, type Comparison } from '../statistics/holm.ts'
import { without } from '../statistics/sample.ts'
import { moved } from './axes.ts'
import { cellsOf } from './cells.ts'
import { compare, type Difference } from './difference.ts'
import { figuresOf, type Figures } from './figures.ts'
import { groupingOf } from './grouping.ts'
import { headingsOf, placesAmong, type Heading } from './headings.ts'
import { sidesOf, type Side, type View } from './sides.ts'

/** At most this share of pivots with no pattern at all mark a cell. It matches the 95% intervals beside them. */
const FALSE_ALARMS = 0.05

export interface PivotCell extends Figures {
  /** Set where it differs from the table's other trades by more than luck explains, among so many cells. */
  standsOut?: 'better' | 'worse'
}

export interface PivotTable {
  /** By row, then by column. With one field there is one column. Null where nothing closed. */
  cells: (PivotCell | null)[][]
  rowTotals: (Figures | null)[]
  columnTotals: (Figures | null)[]
  total: Figures
}

export interface Pivot extends ChosenUnit {
  rows: Heading[]
  /** Empty with one field. */
  columns: Heading[]
  tables: PivotTable[]
  /** How many cells had enough trades to be tested. */
  tested: number
  /** The groups are chosen by their results, so none was tested. */
  goesByResult: boolean
  /** A trade can be in several cells, so they need not add up. */
  overlaps: boolean
  /** Of two views. */
  difference?: Difference
}

interface PivotQuery extends UnitChoice {
  by: string[]
  /** What a cell must differ in to stand out. */
  test: 'mean' | 'winRate'
}

interface Candidate extends Comparison {
  cell: PivotCell
  places: number[]
  side: Side
}

function tableOf(side: Side, headings: Heading[][], test: PivotQuery['test']) {
  const [rows = [], columns = [null]] = headings
  const axes = side.axes.map((axis, index) => moved(axis, placesAmong(headings[index] ?? [])))
  function figuresIn(selection: Selection) {
    const { figures, sample, winSample } = figuresOf(selection, side.measure, side)
    return { figures, sample: test === 'mean' ? sample : winSample }
  }
  function totalsOf(index: number) {
    const totals: PivotTable['rowTotals'] = headings[index]?.map(() => null) ?? []
    for (const cell of cellsOf(side, axes.slice(index, index + 1)))
      totals[cell.places[0] ?? 0] = figuresOf(cell, side.measure, side).figures
    return totals
  }
  const { figures: total, sample: all } = figuresIn(side)
  const cells: PivotTable['cells'] = rows.map(() => columns.map(() => null))
  const candidates = cellsOf(side, axes).map(({ places, ...selection }): Candidate => {
    const [{ figures, sample }, [row = 0, column = 0]] = [figuresIn(selection), places]
    cells[row]?.splice(column, 1, figures)
    return { cell: figures, places, side, part: sample, pool: all, all }
  })
  const [rowTotals, columnTotals] =
    axes.length === 2 ? [totalsOf(0), totalsOf(1)] : [cells.map(([only = null]) => only), []]
  return { table: { cells, rowTotals, columnTotals, total }, candidates }
}

/** Two cells that hold all of a table's trades between them are one comparison, which marks both. */
function mark(candidates: Candidate[], overlaps: boolean): void {
  const pairs = [...Map.groupBy(candidates, ({ side }) => side).values()].filter(
    ([a, b, third]) => !overlaps && a && b && !third && a.part.count + b.part.count === a.all.count,
  )
  const partnerOf = new Map(pairs.map(([a, b]) => [a?.cell, b?.cell]))
  const partners = new Set(partnerOf.values())
  const compared = candidates.filter(({ cell }) => !partners.has(cell))
  for (const { cell, part, pool } of survivors(
    compared,
    FALSE_ALARMS,
    (a, b) => !overlaps && a.side === b.side,
  )) {
    const [rest, partner] = [without(pool, part), partnerOf.get(cell)]
    const isBetter = part.sum / part.count > rest.sum / rest.count
    cell.standsOut = isBetter ? 'better' : 'worse'
    if (partner) partner.standsOut = isBetter ? 'worse' : 'better'
  }
}

export function pivotOf(views: [View] | [View, View], query: PivotQuery): Pivot {
  const groupings = query.by.map((by) => groupingOf(views[0].source, by))
  const { sides, ...chosen } = sidesOf(views, groupings, query)
  const headings = groupings.map((grouping, index) => headingsOf(grouping, sides, index))
  const made = sides.map((side) => tableOf(side, headings, query.test))
  const isByResult = ({ places }: Candidate) =>
    groupings.some(
      ({ goesByResult }, index) =>
        goesByResult() || headings[index]?.[places[index] ?? 0]?.names.some(goesByResult),
    )
  const candidates = made
    .flatMap((one) => one.candidates)
    .filter((one) => isTestable(one) && !isByResult(one))
  const overlaps = groupings.some((grouping) => grouping.overlaps)
  mark(candidates, overlaps)
  const [[rows = [], columns = []], [a, b]] = [headings, sides]
  return {
    ...chosen,
    rows,
    columns,
    tables: made.map(({ table }) => table),
    tested: candidates.length,
    goesByResult: groupings.some(({ goesByResult }) => goesByResult()),
    overlaps,
    difference: a && b && compare(a, b),
  }
}
