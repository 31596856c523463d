import { allRows, among, except, maskOf } from '../../journal/columns/rows.ts'
import { PENDING, type Selection } from '../../journal/columns/tradeColumns.ts'
import { isMoney, type Unit } from '../../journal/columns/unit.ts'
import { CLOSED, inUnit, type Query, type TradeFilter } from '../../journal/query/filter.ts'
import { selectFrom } from '../../journal/query/select.ts'
import type { Source } from '../../journal/query/source.ts'
import { measureOf, splitByUnit } from '../../journal/query/units.ts'
import { DAY, unitsOnClock } from '../../platform/time/zones.ts'
import { axisOf } from './axes.ts'
import { cellsOf } from './cells.ts'
import { figuresOf, netOf, type Figures } from './figures.ts'
import { parseGrouping } from './steps.ts'

export interface QueryRow extends Figures {
  /** A value of each field that was grouped by. Null stands for none. */
  group: (string | null)[]
  /** Both are null where trades in several currencies are added in R, percent or pips. */
  currency: string | null
  netPnl: number | null
  /** Of `total` and the means. */
  unit: Unit
  /** Added to the query's filter, they give the row's trades. */
  conditions: TradeFilter
}

/** The filter's closed trades, and all that closed in its period. */
export function selectClosed(source: Source, filter: TradeFilter): Selection {
  const { columns, trades, closings } = selectFrom(source, filter)
  return { columns, closings, trades: except(trades, columns.trades.result, PENDING) }
}

/** A cell of `closed` opens its trades whole, so it must count them whole. */
export function filterFor({ filter, by }: Pick<Query, 'filter' | 'by'>): TradeFilter {
  return by.some((one) => parseGrouping(one).field === 'closed') ? [...filter, ...CLOSED] : filter
}

export function axesOf(source: Source, selection: Selection, filter: TradeFilter, by: string[]) {
  const { columns, trades, closings } = selection
  const count = columns.trades.at.length
  const takesPart = maskOf(trades, count)
  for (let index = 0; index < closings.length; index++)
    takesPart[columns.closings.trade[closings[index] ?? 0] ?? 0] = 1
  const isWhole = filter.some(({ field }) => field === 'closed')
  const sorted = { trades: among(allRows(count), takesPart), closings, isWhole }
  return by.map((one) => axisOf(source, one, sorted))
}

/** A row for each group in each currency, or in each market for pips. The most traded of those comes first. */
export function runQuery(source: Source, query: Query): QueryRow[] {
  const filter = filterFor(query)
  const selection = selectClosed(source, filter)
  const axes = axesOf(source, selection, filter, query.by)
  const day = unitsOnClock(source.columns.trades.at, source.zone, DAY)
  return splitByUnit(source, selection, query.unit).flatMap(({ unit, ...own }) => {
    const measure = measureOf(source, unit)
    const currencies = isMoney(unit) ? [{ unit, ...own }] : splitByUnit(source, own, 'money')
    const currency = (currencies.length === 1 && currencies[0]?.unit) || null
    return cellsOf(own, axes).map((cell) => {
      const { figures } = figuresOf(cell, measure, day)
      const { trades, wins, losses, breakevens, ...rest } = figures
      return {
        group: cell.values.map(({ name }) => name),
        currency,
        trades,
        wins,
        losses,
        breakevens,
        netPnl: isMoney(unit) ? figures.total : currency === null ? null : netOf(cell, cell.closings),
        unit,
        ...rest,
        conditions: inUnit(
          cell.values.flatMap(({ conditions }) => conditions),
          unit,
        ),
      }
    })
  })
}
