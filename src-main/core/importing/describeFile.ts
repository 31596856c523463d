import type { AccountPreview } from '../../../src-shared/api/imports.ts'
import { ExactSum } from '../../../src-shared/money/decimal.ts'
import { closingNet, isClosed } from '../../../src-shared/trades/figures.ts'
import type { Destination } from './destination.ts'
import { periodOf } from './periodOf.ts'
import type { FileAccount, FileTrade } from './statement.ts'

/** What a file holds for one account, with its counts still at zero. */
export function describeFile(
  file: FileAccount,
  positions: FileTrade[][],
  { account, isNew }: Destination,
): AccountPreview {
  const net = new ExactSum()
  for (const parts of positions) {
    // A row that a report repeats is stored once.
    const distinct =
      parts.length > 1 ? new Map(parts.map((part) => [part.rowKey ?? part.ticket, part])).values() : parts
    for (const { closings } of distinct) for (const closing of closings) net.add(closingNet(closing) ?? 0)
  }
  const period = periodOf(
    file,
    file.trades.map((trade) => trade.openTime),
  )
  const { id, name, currency, clock, broker } = account
  return {
    account: { id, name, currency, clock, isNew, backtest: broker?.backtest ?? false },
    namedByFile: (file.labels.login ?? file.id ?? file.name) !== undefined,
    currencyInFile: file.labels.currency !== undefined,
    needsClock: !file.setUp && file.trades.some((trade) => !trade.openTime.endsWith('Z')),
    period: period ? { from: period.from.slice(0, 10), to: period.to.slice(0, 10) } : null,
    imported: 0,
    updated: 0,
    skipped: 0,
    inTrash: 0,
    openTrades: positions.filter((parts) => !parts.every(isClosed)).length,
    cashEntries: file.cash.length,
    newCashEntries: 0,
    net: net.decimal,
  }
}
