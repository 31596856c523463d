import type { DayTrade } from '#shared/analysis/calendar/calls.ts'
import { during } from '#shared/journal/query/filter.ts'
import type { CheckedInput } from '#shared/platform/api/call.ts'
import { ExactSum } from '#shared/platform/money/decimal.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { counting } from '../../journal/query/counting.ts'
import { rowViewer } from '../../journal/query/ideaRows.ts'
import { select } from '../../journal/query/selection.ts'

const MOST_LISTED = 100

/** The trades that count on a day, and those that only closed a part on it, so that the list adds up to its net. */
export function dayTrades(given: Context, { day, filter, count, all }: CheckedInput<'calendar.trades'>) {
  const context = counting(given, { filter, count })
  const { columns, ...rows } = select(context, [...filter, ...during({ from: day, to: day })])
  const move = (row = 0, at = 0) => ({ key: columns.trades.key[row] ?? 0, at })
  const counted = Array.from(rows.trades, (row) => move(row, columns.trades.at[row]))
  const closed = Array.from(rows.closings, (row) =>
    move(columns.closings.trade[row], columns.closings.at[row]),
  )
  const countedKeys = new Set(counted.map(({ key }) => key))
  const lastMoves = new Map(
    [...counted, ...closed].sort((a, b) => a.at - b.at).map(({ key, at }) => [key, at]),
  )
  const listed = [...lastMoves]
    .sort((a, b) => b[1] - a[1] || b[0] - a[0])
    .slice(0, all ? undefined : MOST_LISTED)

  const nets = new Map<number, ExactSum>()
  for (const closing of rows.closings) {
    const { key } = move(columns.closings.trade[closing])
    nets.set(key, (nets.get(key) ?? new ExactSum()).add(columns.closings.amount[closing] ?? 0))
  }
  const view = rowViewer(context)
  const trades = listed.flatMap(([key, timeOnDay]): DayTrade[] => {
    const trade = view(key)
    return trade
      ? [{ ...trade, timeOnDay, netOnDay: nets.get(key)?.decimal, countsOnDay: countedKeys.has(key) }]
      : []
  })
  return { trades, total: lastMoves.size }
}
