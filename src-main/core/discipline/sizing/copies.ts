import type { CopyCheck } from '#shared/discipline/sizing/calls.ts'
import type { Copy } from '#shared/discipline/sizing/copies.ts'
import type { Account } from '#shared/journal/accounts/account.ts'
import { countBelow } from '#shared/journal/columns/rows.ts'
import { kindAt, PENDING } from '#shared/journal/columns/tradeColumns.ts'
import { instrumentOf } from '#shared/journal/instruments/symbols.ts'
import type { Side } from '#shared/journal/trades/facts.ts'
import { DAY, MINUTE } from '#shared/platform/time/zones.ts'
import { listAccounts, memberIds } from '../../journal/accounts/accounts.ts'
import { tradeColumns } from '../../journal/columns/columnCache.ts'
import { partsAt } from '../../journal/trades/parts.ts'
import { viewTrade } from '../../journal/trades/view.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { sizingInputsOf } from '../limits/statuses.ts'

/** Long enough to place each copy by hand. */
const COPIED_WITHIN = 5 * MINUTE

/** Those that can still be traded, in the order of the list of accounts. */
export function chosenAccounts(journal: Journal, ids: string[]): Account[] {
  return listAccounts(journal).filter(({ id, archived }) => ids.includes(id) && !archived)
}

/** By instrument, the name in the account's latest trade from a broker. */
export function lastTraded(journal: Journal, account: string): Record<string, string> {
  const { kinds, trades } = tradeColumns(journal)
  const members = memberIds(journal, account)
  const lastRows = new Int32Array(kinds.length).fill(-1)
  for (let row = 0; row < trades.kind.length; row++) lastRows[trades.kind[row] ?? 0] = row
  const own = kinds
    .map((kind, place) => ({ ...kind, row: lastRows[place] ?? -1 }))
    .filter((kind) => kind.row >= 0 && members.includes(kind.account) && kind.source !== 'manual')
  return Object.fromEntries(own.sort((a, b) => a.row - b.row).map((kind) => [kind.instrument, kind.symbol]))
}

/** Looks for the copies of the newest position that one of the accounts opened in the last day, and still holds. */
export function checkCopies(
  journal: Journal,
  { accounts, symbol, side }: { accounts: string[]; symbol: string; side: Side },
  now: number,
): CopyCheck | null {
  const columns = tradeColumns(journal)
  const { at, openedAt, result, key } = columns.trades
  const first = countBelow(at, now - DAY)
  const recent = Array.from({ length: at.length - first }, (_, offset) => first + offset).flatMap((row) => {
    const kind = kindAt(columns, row)
    if (!kind || kind.trashed || kind.side !== side || kind.instrument !== instrumentOf(symbol)) return []
    return [{ row, account: kind.account, openedAt: openedAt[row] ?? 0, isOpen: result[row] === PENDING }]
  })
  const held = chosenAccounts(journal, accounts).map((account) => {
    const members = memberIds(journal, account.id)
    const trades = recent.filter((trade) => members.includes(trade.account))
    return { account, trades, open: trades.filter(({ isOpen }) => isOpen) }
  })
  const [newest] = held
    .flatMap(({ open }) => open.map((trade) => ({ ...trade, of: open.length })))
    .sort((a, b) => b.openedAt - a.openedAt)
  if (!newest) return null

  const copies = held.flatMap(({ account, trades, open }): Copy[] => {
    const gap = (trade: { openedAt: number }) => Math.abs(trade.openedAt - newest.openedAt)
    // An account that holds as many positions has its copy, however late the other one came.
    const [nearest] = trades
      .filter((trade) => gap(trade) <= COPIED_WITHIN || (trade.isOpen && open.length >= newest.of))
      .sort((a, b) => Number(b.isOpen) - Number(a.isOpen) || gap(a) - gap(b))
    const parts = nearest && partsAt(journal, key[nearest.row] ?? 0)
    const { funds, status } = sizingInputsOf(journal, account, now)
    const isLive = funds.basis === 'live'
    if (!parts) return status?.halt ? [] : [{ account: account.id, isLive }]
    const { id, facts } = viewTrade(journal, parts)
    const stop = funds.positions.find(({ trade }) => trade === id)?.stop
    const fill = { trade: id, lots: facts.lots, price: facts.openPrice, stop, isOpen: nearest.isOpen }
    return [{ account: account.id, isLive, fill }]
  })
  return { openedAt: newest.openedAt, copies }
}
