import { movesBalance } from '../../../src-shared/accounts/cashEntry.ts'
import { fillBalances, type Purse } from '../../../src-shared/analytics/balances.ts'
import { findHabits } from '../../../src-shared/analytics/habits.ts'
import { placeInTime } from '../../../src-shared/analytics/timing.ts'
import type { Lines } from '../../../src-shared/statistics/lines.ts'
import { DAY } from '../../../src-shared/time/zones.ts'
import { accountLookup, memberIds } from '../accounts/accounts.ts'
import { cashRows } from '../accounts/cashRows.ts'
import { readRuns } from '../challenge/runs.ts'
import type { Context } from '../handler.ts'
import { readSettings } from '../settings/handlers.ts'
import type { Journal } from '../storage/journal.ts'

/** Each day's mood, from the last reflection written on it. */
function moodsOf(journal: Journal, zone: string): Map<number, string> {
  const reflections = readRuns(journal, zone)
    .toReversed()
    .flatMap((run) => run.reflections)
  return new Map(reflections.flatMap(({ doneOn, mood }) => (mood ? [[Date.parse(doneOn) / DAY, mood]] : [])))
}

/** Joined accounts share one purse. */
function purseLookup(journal: Journal): (account: string) => Purse {
  const accountOf = accountLookup(journal)
  const purses = new Map<string, Purse>()
  return (account) => {
    const known = purses.get(account)
    if (known) return known
    const { id, currency, broker, startingBalance } = accountOf(account)
    const members = memberIds(journal, id)
    const cash = cashRows(journal, members).filter(movesBalance)
    const purse = { pool: broker?.backtest ? id : currency, startingBalance: Number(startingBalance), cash }
    for (const member of [account, ...members]) purses.set(member, purse)
    return purse
  }
}

/** The ledger's lines with their days, habits and balances. */
export function filledLines(context: Context): Lines {
  const { journal } = context
  const { zone } = readSettings(context)
  return journal.ledger.filled(zone, (lines) => {
    placeInTime(lines, zone, moodsOf(journal, zone))
    const purseOf = purseLookup(journal)
    const living = lines.trades.filter(({ trashed }) => !trashed)
    for (const trades of Map.groupBy(living, ({ account }) => purseOf(account)).values()) findHabits(trades)
    fillBalances(
      lines.closings.filter(({ trade }) => !trade.trashed),
      purseOf,
    )
  })
}
