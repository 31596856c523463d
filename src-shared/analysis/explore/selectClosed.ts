import { except } from '../../journal/columns/rows.ts'
import { PENDING, type Selection } from '../../journal/columns/tradeColumns.ts'
import { CLOSED, type TradeFilter } from '../../journal/query/filter.ts'
import { selectFrom } from '../../journal/query/select.ts'
import type { Source } from '../../journal/query/source.ts'
import { axisOf, type Axis } from './axes.ts'
import type { Grouping } from './grouping.ts'

/** The filter's closed trades and all that closed in its period, with the axes to sort them by. */
export function selectClosed(
  source: Source,
  filter: TradeFilter,
  groupings: Grouping[],
): Selection & { axes: Axis[] } {
  // A condition on `closed` takes its trades whole, so cells that open with one must count them whole.
  const isWhole = [...filter, ...groupings].some(({ field }) => field === 'closed')
  const { columns, trades, closings } = selectFrom(source, isWhole ? [...filter, ...CLOSED] : filter)
  return {
    columns,
    closings,
    trades: except(trades, columns.trades.result, PENDING),
    axes: groupings.map((grouping) => axisOf(source, grouping, isWhole)),
  }
}
