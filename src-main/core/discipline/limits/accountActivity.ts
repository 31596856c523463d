import { movesBalance } from '#shared/journal/accounts/balance.ts'
import { readCashEntry } from '#shared/journal/accounts/cashEntry.ts'
import type { Market } from '#shared/sources/prices/pricing.ts'
import type { Activity } from '#shared/discipline/limits/activity.ts'
import type { Assumed } from '#shared/discipline/limits/assumptions.ts'
import { ExactSum, toDecimal, type Decimal } from '#shared/platform/money/decimal.ts'
import type { TradeColumns } from '#shared/journal/columns/tradeColumns.ts'
import { toInstant } from '#shared/platform/time/brokerClock.ts'
import { CLOCK_SLACK } from '#shared/platform/time/zones.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import { accountLookup, memberIds } from '../../journal/accounts/accounts.ts'
import { cashRows, type CashRow } from '../../journal/accounts/cashRows.ts'
import { startingBalanceOf } from '../../journal/accounts/startingBalance.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { readTrading } from './accountTrading.ts'
import { erasedAmounts } from './erasedAmounts.ts'
import { tradeColumns } from '../../journal/columns/columnCache.ts'

type OwnedCash = Activity['cash'][number] & { account: string }

/** Cached: prices arrive every second, but records rarely change. */
const cache = new WeakMap<TradeColumns, Map<string, { changes: number; activity: Activity }>>()

/** What Purge All kept, unless the same money has been imported again. */
function erasedCash(journal: Journal, members: string[], rows: CashRow[]): OwnedCash[] {
  const accountOf = accountLookup(journal)
  return erasedAmounts(journal, 'cash', members).flatMap(([, { account, cash }]) => {
    if (!cash) return []
    const [at, amount] = [toInstant(cash.time, accountOf(account).clock), Number(cash.amount)]
    const isBack = rows.some((row) => row.amount === amount && Math.abs(row.at - at) <= CLOCK_SLACK)
    return isBack ? [] : [{ account, at, amount, isResult: cash.isResult }]
  })
}

function unknownMoneyOut({ records }: Journal, rows: CashRow[]): Assumed[] {
  return rows
    .filter(({ kind }) => kind === 'unknown')
    .map(({ id, at, amount }) => ({
      kind: 'moneyOut',
      id,
      at,
      amount: -amount,
      label: readCashEntry(records.get('cash', id))?.comment,
    }))
}

/** For each of the joined accounts, what was paid in before its own first trade. */
function openingDeposits(cash: OwnedCash[], firstOpenedAt: (account: string) => number): number[] {
  const deposits = cash.filter(({ isResult, amount }) => !isResult && amount > 0)
  return [...Map.groupBy(deposits, ({ account }) => account)].map(([account, own]) => {
    const first = firstOpenedAt(account)
    return own.reduce((total, { at, amount }) => total.add(at <= first ? amount : 0), new ExactSum()).number
  })
}

/** The starting balance, or else the first deposit. */
export function firstFunding(journal: Journal, account: string): Decimal | undefined {
  const starting = startingBalanceOf(journal, account)
  const deposit = cashRows(journal, memberIds(journal, account)).find(
    ({ type, amount }) => type === 'balance' && amount > 0,
  )
  return Number(starting) > 0 ? starting : deposit && toDecimal(deposit.amount)
}

/** `members` are the account and those joined with it. Call it inside a snapshot. */
export function activityOf(journal: Journal, account: string, members: string[], market: Market): Activity {
  const columns = tradeColumns(journal)
  const changes = journal.db.writes
  const ofColumns = cached(cache, columns, () => new Map())
  const held = ofColumns.get(members.join())
  if (held?.changes === changes) return held.activity

  const { firstOpenedAt, ...trading } = readTrading(journal, columns, members, market)
  const rows = cashRows(journal, members).filter(movesBalance)
  const cash = [
    ...rows.map((row) => ({ ...row, isResult: row.kind !== 'transfer' })),
    ...erasedCash(journal, members, rows),
  ]
  const startingBalance = startingBalanceOf(journal, account)
  const isFundedOnce = members.length === 1 && Number(startingBalance) <= 0
  const activity = {
    ...trading,
    startingBalance,
    fundings: isFundedOnce ? [] : [Number(startingBalance), ...openingDeposits(cash, firstOpenedAt)],
    cash: [...cash, ...trading.cash],
    assumed: [...trading.assumed, ...unknownMoneyOut(journal, rows)],
  }
  ofColumns.set(members.join(), { changes, activity })
  return activity
}
