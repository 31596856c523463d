import type { Account } from '../../../src-shared/accounts/account.ts'
import { movesBalance } from '../../../src-shared/accounts/balance.ts'
import type { Activity, OpenPosition } from '../../../src-shared/limits/activity.ts'
import { kindFlags, PENDING, type Book } from '../../../src-shared/statistics/book.ts'
import { allRows, countBelow, gather, maskOf, only, ownedBy } from '../../../src-shared/statistics/rows.ts'
import { openLots } from '../../../src-shared/trades/figures.ts'
import { isFromTerminal } from '../../../src-shared/trades/ranking.ts'
import { readTrade, type Trade } from '../../../src-shared/trades/trade.ts'
import { cashRows } from '../accounts/cashRows.ts'
import type { Journal } from '../storage/journal.ts'
import { partsAt } from '../trades/parts.ts'

type Trading = Omit<Activity, 'startingBalance'>

/** A terminal can speak every second, and the book stays the same until a record changes. */
const tradings = new WeakMap<Book, Map<string, Trading>>()

function positionOf({ id, source, facts, notes }: Trade): OpenPosition {
  const { symbol, side, openPrice } = facts
  // A broker's position has the stop that the broker shows, or none, whatever it began with.
  const stop = source === 'manual' ? notes.initialStop : facts.lastStop
  return { trade: id, symbol, side, lots: openLots(facts), openPrice, stop, risk: notes.risk }
}

function readTrading(journal: Journal, book: Book, accounts: string[]): Trading {
  const { trades, closings } = book
  // A loss that MetaTrader reported has used up a limit, though the trader would rather not see it.
  const isOwn = kindFlags(
    book,
    ({ account, trashed, source, result }) =>
      accounts.includes(account) && (!trashed || (result !== 'PENDING' && isFromTerminal(source))),
  )
  const rows = only(allRows(trades.at.length), isOwn, 1)
  const exits = ownedBy(allRows(closings.at.length), closings.trade, maskOf(rows, trades.at.length))
  const openRows = only(rows, trades.result, PENDING)
  const closedAt = gather(trades.at, rows)
  for (const row of openRows) closedAt[countBelow(rows, row)] = Infinity
  const open = [...openRows].flatMap((row) => {
    const parts = partsAt(journal, trades.key[row] ?? 0)
    return parts ? [{ trade: readTrade(parts[0], parts.slice(1)), at: trades.openedAt[row] ?? 0 }] : []
  })
  return {
    closings: { at: gather(closings.at, exits), amount: gather(closings.amount, exits) },
    trades: { openedAt: gather(trades.openedAt, rows), closedAt },
    cash: open.flatMap(({ trade: { facts }, at }) =>
      facts.openCosts ? [{ at, amount: Number(facts.openCosts), type: 'commission' }] : [],
    ),
    open: open.map(({ trade }) => positionOf(trade)),
  }
}

/** `members` are the account and those joined with it. Call it inside a snapshot. */
export function activityOf(journal: Journal, account: Account, members: string[]): Activity {
  const book = journal.ledger.book()
  const held = tradings.get(book) ?? new Map<string, Trading>()
  const trading = held.get(members.join()) ?? readTrading(journal, book, members)
  tradings.set(book, held.set(members.join(), trading))
  const cash = [...cashRows(journal, members).filter(movesBalance), ...trading.cash]
  return { ...trading, cash, startingBalance: account.startingBalance }
}
