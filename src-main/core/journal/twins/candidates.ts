import { sql } from 'kysely'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { TWIN_REACH } from '#shared/journal/twins/matchTwins.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { unmatched } from './unmatched.ts'

const SHOWN = 30
const COLUMNS = ['key', 'trashed', 'instrument', 'side', 'lots', 'source', 'ticket', 'opened_at'] as const

/** The keys of other trades, the nearest in time first. Each difference weighs as much as being days away. */
export function candidatesFor(journal: Journal, key: number, trade: TradeView, search: string): number[] {
  const { db } = journal
  const { instrument, openedAt, facts, source } = trade
  const differences = sql`10 * (instrument <> ${instrument}) + 2 * (side is not ${facts.side ?? null})
    + (lots <> ${Number(facts.lots)}) + (source = ${source})`
  const setAside = unmatched(journal).select(COLUMNS).where('state', '!=', 'offered')
  const found = db.query
    .selectFrom(db.query.selectFrom('trades').select(COLUMNS).unionAll(setAside).as('others'))
    .select('key')
    .where('key', '!=', key)
    .where('trashed', '=', 0)
    .where((eb) =>
      eb.or([
        eb('instrument', 'like', `%${search}%`),
        eb('ticket', '=', Number(search.replace('#', '')) || -1),
      ]),
    )
    .orderBy(sql`abs(opened_at - ${openedAt}) + ${TWIN_REACH} * (${differences})`)
    .limit(SHOWN)
  return db.keys(found)
}
