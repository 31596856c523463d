import { isMoney, type Unit } from '../../journal/columns/unit.ts'
import { inUnit, type Query, type TradeFilter } from '../../journal/query/filter.ts'
import type { Source } from '../../journal/query/source.ts'
import { measureOf, splitByUnit } from '../../journal/query/units.ts'
import { DAY, unitsOnClock } from '../../platform/time/zones.ts'
import { winsOf } from '../analytics/derivedColumns.ts'
import type { Axis } from './axes.ts'
import { cellsOf, type Cell } from './cells.ts'
import { figuresOf, netOf, type Figures } from './figures.ts'
import { groupingOf, type Grouping } from './grouping.ts'
import { selectClosed } from './selectClosed.ts'

export interface QueryRow extends Figures {
  /** A value of each field that was grouped by, and how it reads. Null stands for none. */
  group: (string | null)[]
  labels: (string | null)[]
  /** Both are null where trades in several currencies are added in R, percent or pips. */
  currency: string | null
  netPnl: number | null
  /** Of `total` and the means. */
  unit: Unit
  /** Added to the query's filter, they give the row's trades. */
  conditions: TradeFilter
}

/** Each place's value, in words and as conditions, and where it comes among the others. */
function valuesOf(grouping: Grouping, { names }: Axis) {
  const ranks = new Map(
    grouping.inOrder(names.flatMap((name) => name ?? [])).map((name, rank) => [name, rank]),
  )
  return names.map((name) => ({
    name,
    label: name && grouping.labelOf(name),
    conditions: grouping.conditionsOf(name === null ? [] : [name]),
    rank: name === null ? ranks.size : (ranks.get(name) ?? 0),
  }))
}

/** A row for each group in each currency, or in each market for pips. The most traded of those comes first. */
export function runQuery(source: Source, query: Query): QueryRow[] {
  const groupings = query.by.map((by) => groupingOf(source, by))
  const { axes, ...selection } = selectClosed(source, query.filter, groupings)
  const day = unitsOnClock(source.columns.trades.at, source.zone, DAY)
  const won = winsOf(source.columns)
  const parts = splitByUnit(source, selection, query.unit).map((part) => ({
    ...part,
    cells: cellsOf(part, axes),
  }))
  const lists = groupings.map((grouping, index) => (axes[index] ? valuesOf(grouping, axes[index]) : []))
  const valuesIn = ({ places }: Cell) => places.flatMap((place, index) => lists[index]?.[place] ?? [])
  const rankOf = (cell: Cell, index: number) => lists[index]?.[cell.places[index] ?? 0]?.rank ?? 0

  return parts.flatMap(({ unit, cells, ...own }) => {
    const measure = measureOf(source, unit)
    const currencies = isMoney(unit) ? [unit] : splitByUnit(source, own, 'money').map((part) => part.unit)
    const [currency = null] = currencies.length === 1 && currencies[0] ? currencies : []
    return cells
      .sort((a, b) => rankOf(a, 0) - rankOf(b, 0) || rankOf(a, 1) - rankOf(b, 1))
      .map((cell) => {
        const { trades, wins, losses, breakevens, ...figures } = figuresOf(cell, measure, {
          day,
          won,
        }).figures
        const values = valuesIn(cell)
        return {
          group: values.map(({ name }) => name),
          labels: values.map(({ label }) => label),
          currency,
          trades,
          wins,
          losses,
          breakevens,
          netPnl: isMoney(unit) ? figures.total : currency === null ? null : netOf(cell),
          unit,
          ...figures,
          conditions: inUnit(
            values.flatMap(({ conditions }) => conditions),
            unit,
          ),
        }
      })
  })
}
