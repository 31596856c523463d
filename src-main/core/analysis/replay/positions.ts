import type { Replayed, ReplayedFill } from '#shared/analysis/replay/standing.ts'
import { kindAt } from '#shared/journal/columns/tradeColumns.ts'
import { without, type TradeFilter } from '#shared/journal/query/filter.ts'
import { closingNet, unitValue } from '#shared/journal/trades/figures.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { addDays, startOf, type Day } from '#shared/platform/time/days.ts'
import { entriesOf } from '#shared/sources/prices/course.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import { select } from '../../journal/query/selection.ts'
import { readSettings } from '../../journal/settings/handlers.ts'
import { positionsAt } from '../../journal/trades/ideaNotes.ts'
import { viewTrade } from '../../journal/trades/view.ts'
import type { Context } from '../../platform/calls/handler.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Series } from '../../sources/prices/barFile.ts'
import { closedKeys, positionAt } from '../../sources/prices/position.ts'

/** A trade that is open, or closed at its entry, does not show what a lot is worth. Another of its symbol does. */
function usualValue(journal: Journal, series: Series): number | undefined {
  for (const key of closedKeys(journal, series, 'true').slice(0, 20)) {
    const other = positionAt(journal, key)
    const value = other && unitValue(other.trade.facts)
    if (value) return value
  }
  return undefined
}

export function replayedAt(journal: Journal, keys: number[]): Replayed[] {
  const accountOf = accountLookup(journal)
  const positions = positionsAt(journal, keys).map((parts): Replayed => {
    const { facts, ...trade } = viewTrade(journal, parts, accountOf)
    const { id, instrument, currency, openedAt, closedAt, risk, assumed } = trade
    const { account, symbol, side } = facts
    const fillOf = ({ time, lots, price }: { time: string; lots: string; price?: string }) => ({
      at: toInstant(time, accountOf(account).clock),
      lots,
      price: Number(price) || undefined,
    })
    const fills: ReplayedFill[] = [
      ...entriesOf(facts).map((entry) => ({ ...fillOf(entry), isEntry: true })),
      ...facts.closings.map((closing) => ({ ...fillOf(closing), isEntry: false, net: closingNet(closing) })),
    ]
    return {
      id,
      instrument,
      currency,
      openedAt,
      closedAt,
      risk,
      assumed,
      account,
      symbol,
      side,
      fills: fills.sort((a, b) => a.at - b.at),
      unitValue: unitValue(facts) ?? usualValue(journal, { account, symbol }),
    }
  })
  return positions.sort((a, b) => a.openedAt - b.openedAt)
}

export function keysOnDay(context: Context, day: Day, filter: TradeFilter): number[] {
  const { zone } = readSettings(context)
  const [start, end] = [startOf(zone, day), startOf(zone, addDays(day, 1))]
  const { columns, trades } = select(context, without(filter, 'date'))
  const { key, at, openedAt } = columns.trades
  const wasOpen = (row: number) =>
    (openedAt[row] ?? end) < end && ((at[row] ?? 0) >= start || kindAt(columns, row)?.result === 'PENDING')
  return [...trades].filter(wasOpen).map((row) => key[row] ?? 0)
}
