import type { DayTrade } from '#shared/analysis/calendar/calls.ts'
import { dayOf, type Day } from '#shared/platform/time/days.ts'
import { netOf } from '#shared/journal/trades/figures.ts'
import { during, type TradeFilter } from '#shared/journal/query/filter.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import { partsAt } from '../../journal/trades/parts.ts'
import { select } from '../../journal/query/selection.ts'
import { viewTrade } from '../../journal/trades/view.ts'

const MOST_LISTED = 100

/** The trades that count on a day, and those that only closed a part on it, so that the list adds up to its net. */
export function dayTrades(context: Context, day: Day, filter: TradeFilter) {
  const { journal } = context
  const { zone } = readSettings(context)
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
  const listed = [...lastMoves].sort((a, b) => b[1] - a[1] || b[0] - a[0]).slice(0, MOST_LISTED)

  const accountOf = accountLookup(journal)
  const trades = listed.flatMap(([key, timeOnDay]): DayTrade[] => {
    const parts = partsAt(journal, key)
    if (!parts) return []
    const view = viewTrade(journal, parts, accountOf)
    const closings = view.facts.closings.filter(
      (_, index) => dayOf(zone, view.closingTimes[index] ?? 0) === day,
    )
    return [{ ...view, timeOnDay, netOnDay: netOf({ closings }), countsOnDay: countedKeys.has(key) }]
  })
  return { trades, total: lastMoves.size }
}
