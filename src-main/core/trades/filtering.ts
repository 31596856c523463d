import { sql } from 'kysely'
import type { TradeFilter } from '../../../src-shared/api/filter.ts'
import { spanOf } from '../../../src-shared/time/periods.ts'
import { allAccounts, memberIds } from '../accounts/accounts.ts'
import type { Context } from '../handler.ts'
import { matchQuery } from '../notes/searchIndex.ts'
import { readSettings } from '../settings/handlers.ts'

/** The queries for a filter. Counts go by the day a position closed, and money by the day each part did. */
export function filtered(context: Context, filter: TradeFilter) {
  const {
    account,
    period = 'all',
    symbol,
    side,
    result,
    search,
    trashed = false,
    backtests = trashed,
  } = filter
  let matching = context.journal.db.query.selectFrom('trades').where('trashed', '=', Number(trashed))
  if (account !== undefined) matching = matching.where('account', 'in', memberIds(context.journal, account))
  else if (!backtests) {
    // A backtest's money is not real, so it is shown only when it is asked for.
    const hidden = allAccounts(context.journal).flatMap(({ id, broker }) => (broker?.backtest ? [id] : []))
    if (hidden.length > 0) matching = matching.where('account', 'not in', hidden)
  }
  if (side) matching = matching.where('side', '=', side)
  if (result) matching = matching.where('result', '=', result)
  const text = symbol?.trim().toUpperCase()
  if (text)
    matching = matching.where(sql<boolean>`(instr(upper(symbol), ${text}) or instr(instrument, ${text}))`)

  for (const kind of ['setup', 'tag'] as const) {
    const label = filter[kind]
    if (label === undefined) continue
    matching = matching.where(
      sql<boolean>`key in (select trade from trade_marks where kind = ${kind} and label = ${label})`,
    )
  }
  if (search?.trim())
    matching = matching.where(sql<boolean>`key in (select rowid from note_search(${matchQuery(search)}))`)

  let trades = matching
  let closings = matching.innerJoin('closings', 'closings.trade', 'trades.key')
  const { from, until } = spanOf(period, readSettings(context).zone, context.ports.now())
  if (from !== undefined) {
    trades = trades.where('at', '>=', from)
    closings = closings.where('closed_at', '>=', from)
  }
  if (until !== undefined) {
    trades = trades.where('at', '<', until)
    closings = closings.where('closed_at', '<', until)
  }
  return { trades, closings }
}
