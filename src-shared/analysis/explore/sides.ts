import type { Selection } from '../../journal/columns/tradeColumns.ts'
import { isMoney, type Measure } from '../../journal/columns/unit.ts'
import type { TradeFilter } from '../../journal/query/filter.ts'
import type { Source } from '../../journal/query/source.ts'
import { chooseUnit, measureOf, type UnitChoice } from '../../journal/query/units.ts'
import { DAY, unitsOnClock } from '../../platform/time/zones.ts'
import { winsOf } from '../analytics/derivedColumns.ts'
import type { Axis } from './axes.ts'
import type { Grouping } from './grouping.ts'
import { selectClosed } from './selectClosed.ts'

export interface View {
  source: Source
  filter: TradeFilter
}

/** A view's closed trades. */
export interface Side extends Selection {
  axes: Axis[]
  measure: Measure
  won: Float64Array
  day: Int32Array
}

/** All in one unit. */
export function sidesOf(views: View[], groupings: Grouping[], choice: UnitChoice) {
  const selected = views.map(({ source, filter }) => ({
    source,
    selection: selectClosed(source, filter, groupings),
  }))
  const { parts, ...chosen } = chooseUnit(selected, choice)
  const sides = selected.map(({ source, selection }, index): Side => ({
    ...selection,
    ...parts[index],
    // Only money counts the closed parts of trades that are still open.
    ...(!isMoney(chosen.unit) && { closings: new Int32Array() }),
    measure: measureOf(source, chosen.unit),
    won: winsOf(source.columns),
    day: unitsOnClock(source.columns.trades.at, source.zone, DAY),
  }))
  return { sides, ...chosen }
}
