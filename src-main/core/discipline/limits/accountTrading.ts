// An account's trades as its limits count them.
import type { Market } from '#shared/sources/prices/pricing.ts'
import type { Activity } from '#shared/discipline/limits/activity.ts'
import type { Assumed } from '#shared/discipline/limits/assumptions.ts'
import {
  inTimeOrder,
  trustOf,
  withoutPossibleCopies,
  type Closings,
} from '#shared/discipline/limits/possibleCopies.ts'
import { compareText } from '#shared/platform/records/record.ts'
import {
  kindAt,
  kindFlags,
  LOSS,
  PENDING,
  splitByKind,
  type TradeColumns,
} from '#shared/journal/columns/tradeColumns.ts'
import { allRows, gather, keep, maskOf, only, ownedBy, type Rows } from '#shared/journal/columns/rows.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { twinsIn } from '#shared/journal/trades/parts.ts'
import { UnlistedTrades } from '#shared/discipline/limits/unlistedTrades.ts'
import { readTrade } from '#shared/journal/trades/trade.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { partsAt } from '../../journal/trades/parts.ts'
import { erasedAmounts } from './erasedAmounts.ts'
import { amountsOfDeleted, keysYetToBeListed } from './unmatchedAmounts.ts'

interface Trading extends Pick<Activity, 'closings' | 'trades' | 'cash' | 'open' | 'assumed'> {
  /** When the first trade of one of the joined accounts opened. */
  firstOpenedAt(account: string): number
}

/** The most trusted source first. */
function closingsBySource(
  columns: TradeColumns,
  rows: Rows,
  deleted: UnlistedTrades['deletedClosings'],
): Closings[] {
  const { trades, closings } = columns
  const sources = new Map<string, Closings>()
  for (const [source, own] of splitByKind(columns, rows, trustOf)) {
    const exits = ownedBy(allRows(closings.at.length), closings.trade, maskOf(own, trades.at.length))
    sources.set(source, { at: gather(closings.at, exits), amount: gather(closings.amount, exits) })
  }
  for (const [source, gone] of deleted) {
    const { at, amount } = sources.get(source) ?? inTimeOrder([])
    const shown = Array.from(at, (when, row) => ({ at: when, amount: amount[row] ?? 0 }))
    sources.set(source, inTimeOrder([...shown, ...gone]))
  }
  return [...sources].sort(([a], [b]) => compareText(a, b)).map(([, own]) => own)
}

function spansOf({ trades }: TradeColumns, rows: Rows, deleted: UnlistedTrades['spans']): Activity['trades'] {
  const count = rows.length + deleted.length
  const [openedAt, closedAt] = [new Float64Array(count), new Float64Array(count)]
  gather(trades.openedAt, rows, openedAt)
  rows.forEach((row, index) => {
    closedAt[index] = trades.result[row] === PENDING ? Infinity : (trades.at[row] ?? 0)
  })
  deleted.forEach((span, index) => {
    openedAt[rows.length + index] = span.openedAt
    closedAt[rows.length + index] = span.closedAt
  })
  return { openedAt, closedAt, lots: gather(trades.lots, rows) }
}

export function readTrading(
  journal: Journal,
  columns: TradeColumns,
  accounts: string[],
  market: Market,
): Trading {
  const { trades } = columns
  const rowsWhere = (isTrashed: boolean) =>
    only(
      allRows(trades.at.length),
      kindFlags(columns, ({ account, trashed }) => accounts.includes(account) && trashed === isTrashed),
      1,
    )
  const positionsAt = (rows: Rows) =>
    Array.from(rows, (row) => partsAt(journal, trades.key[row] ?? 0)).filter((parts) => parts !== undefined)
  const isUnfinished = (row: number) =>
    trades.result[row] === PENDING || (trades.result[row] === LOSS && Number.isNaN(trades.net[row]))

  const rows = rowsWhere(false)
  const accountOf = accountLookup(journal)
  const unlisted = new UnlistedTrades((time, account) => toInstant(time, accountOf(account).clock))
  for (const parts of positionsAt(keep(rows, isUnfinished))) {
    const trade = readTrade(parts)
    unlisted.addUnfinished(trade, market)
    // The trader has closed a twin of a position that the broker last showed open.
    const twins = trade.result === 'PENDING' ? twinsIn(parts.slice(1)).map(readTrade) : []
    for (const twin of twins) if (twin.result === 'LOSS') unlisted.addUnmatched(twin, market)
  }
  for (const key of keysYetToBeListed(journal, accounts)) {
    const parts = partsAt(journal, key)
    if (parts) unlisted.addUnmatched(readTrade(parts), market)
  }
  for (const parts of positionsAt(rowsWhere(true)))
    for (const [id, kept] of amountsOfDeleted(journal, parts, market)) unlisted.addDeleted(id, kept)
  for (const [id, kept] of erasedAmounts(journal, 'trade', accounts)) unlisted.addDeleted(id, kept)

  const { closings, leftOut } = withoutPossibleCopies(
    closingsBySource(columns, rows, unlisted.deletedClosings),
  )
  const spans = spansOf(columns, rows, unlisted.spans)
  const ownerOf = (index: number) =>
    (index < rows.length ? kindAt(columns, rows[index] ?? 0) : unlisted.spans[index - rows.length])?.account
  return {
    closings,
    trades: spans,
    cash: unlisted.cash,
    open: unlisted.open,
    assumed: [
      ...unlisted.assumed,
      ...leftOut.map((profit): Assumed => ({ kind: 'possibleCopy', ...profit })),
    ],
    firstOpenedAt: (account) =>
      Array.from(spans.openedAt).reduce(
        (first, at, index) => (at < first && ownerOf(index) === account ? at : first),
        Infinity,
      ),
  }
}
