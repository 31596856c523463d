import type { Account } from '#shared/journal/accounts/account.ts'
import { courseOf, type Course } from '#shared/sources/prices/course.ts'
import type { BrokerClock } from '#shared/platform/time/brokerClock.ts'
import { readTrade, type Trade } from '#shared/journal/trades/trade.ts'
import { accountLookup } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { StoredRecord } from '../../platform/storage/records.ts'
import { partsAt, type Parts } from '../../journal/trades/parts.ts'
import { requireParts } from '../../journal/trades/view.ts'
import type { Series } from './barFile.ts'

/** A trade with all that is needed to lay it over bars. */
export interface Position {
  trade: Trade
  /** The first holds its measurement. */
  records: [StoredRecord, ...StoredRecord[]]
  series: Series
  clock: BrokerClock
  /** Only once it is closed, and has its prices. */
  course: Course | undefined
}

function positionOf([first, ...later]: Parts, accountOf: (id: string) => Account): Position {
  const trade = readTrade([first, ...later])
  const { account, symbol } = trade.facts
  const { clock } = accountOf(account)
  return {
    trade,
    records: [first.record, ...later.map(({ record }) => record)],
    series: { account, symbol },
    clock,
    course: trade.result === 'PENDING' ? undefined : courseOf(trade, clock),
  }
}

export function positionAt(
  journal: Journal,
  key: number,
  accountOf = accountLookup(journal),
): Position | undefined {
  const parts = partsAt(journal, key)
  return parts && positionOf(parts, accountOf)
}

export function requirePosition(journal: Journal, id: string): Position {
  return positionOf(requireParts(journal, id), accountLookup(journal))
}

/** The keys of a symbol's closed trades that meet a condition in SQL, newest first. */
export function closedKeys(
  { db }: Journal,
  series: Series,
  condition: string,
  values: object = {},
): number[] {
  const kinds =
    "select kind from trade_kinds where account = :account and symbol = :symbol collate nocase and result <> 'PENDING'"
  return db
    .statement<number>(
      `select key from trade_rows as trade where kind in (${kinds}) and (${condition}) order by at desc`,
    )
    .pluck()
    .all({ ...series, ...values })
}
