// Applies `countOnce` to some days of the journal, and stores its verdicts.
import { sql } from 'kysely'
import { DISTINCT_PREFIX } from '#shared/journal/fields/storedNotes.ts'
import { isFromTerminal } from '#shared/journal/trades/ranking.ts'
import { countOnce, type Held, type Setting, type TwinState } from '#shared/journal/twins/countOnce.ts'
import { COUNTED_FIELD, decisionsOn, type Decisions } from '#shared/journal/twins/decisions.ts'
import { TWIN_REACH } from '#shared/journal/twins/matchTwins.ts'
import { RANK } from '#shared/journal/twins/sketch.ts'
import { suggestTwins } from '#shared/journal/twins/suggestTwins.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { cached } from '#shared/platform/caching/cached.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { accountLookup } from '../accounts/accounts.ts'
import { writtenPartsAt } from '../trades/parts.ts'
import { coveredPeriods } from './periods.ts'

/** Days since 1970, in UTC. */
export type Days = Set<number> | 'all'

export const dayNumber = (instant: number) => Math.trunc(instant / DAY)

interface Row extends Held {
  key: number
  state: TwinState | null
  other: number | null
  /** 0 where its record need not be read for the trader's decisions, as for most. */
  mayHaveDecisions: number
}

// prettier-ignore
const SKETCH = ['account', 'source', 'trashed', 'instrument', 'side', 'result', 'ticket', 'lots', 'opened_at as openedAt', 'open_price as openPrice', 'at', 'net'] as const

/** A day more than twins can be apart, since a changed trade's day is taken from its own clock. */
const MARGIN = TWIN_REACH / DAY + 1

function around(days: Days): Days {
  if (days === 'all') return days
  return new Set(
    [...days].flatMap((day) => Array.from({ length: 2 * MARGIN + 1 }, (_, step) => day - MARGIN + step)),
  )
}

/** Written as the indexes by day are, so that SQLite uses them. */
function fallsOn(days: Days) {
  if (days === 'all') return sql<boolean>`true`
  const list = sql`(select value from json_each(${JSON.stringify([...days])}))`
  return sql<boolean>`(at / ${sql.lit(DAY)} in ${list} or opened_at / ${sql.lit(DAY)} in ${list})`
}

/** Every position as it was stored, before any was joined or set aside. */
function positionsOn({ db: { query } }: Journal, days: Days) {
  const counted = query
    .selectFrom('trades')
    .select(['key', ...SKETCH, sql<TwinState | null>`null`.as('state'), sql<number | null>`null`.as('other')])
    .where(fallsOn(days))
    .where('key', 'not in', query.selectFrom('twins').select('key'))
  const judged = query
    .selectFrom('twins')
    .select(['key', ...SKETCH, 'state', 'other'])
    .where(fallsOn(days))
  return query.selectFrom(counted.unionAll(judged).as('positions'))
}

const MAY_HAVE_DECISIONS = sql<number>`instr(fields, ${DISTINCT_PREFIX}) or instr(fields, ${COUNTED_FIELD})
  or exists (select 1 from trade_links where part = positions.key or target = id)`

function rowsOn(journal: Journal, days: Days): Row[] {
  const rows = positionsOn(journal, days)
    .crossJoin('records')
    .whereRef('records.key', '=', 'positions.key')
    .selectAll('positions')
    .select('id')
    .select(MAY_HAVE_DECISIONS.as('mayHaveDecisions'))
  return journal.db.all(rows).map((row) => Object.assign(row, { trashed: row.trashed === 1 }))
}

/** Most journals hold one kind of trade, and are never searched. */
export function couldHaveTwins(journal: Journal): boolean {
  const { db } = journal
  const kinds = db.all(db.query.selectFrom('trade_kinds').select(['source', 'account']).distinct())
  const origins = new Set(
    kinds.map(({ source, account }) =>
      isFromTerminal(source) ? 'terminal' : source === 'table' ? `table ${account}` : source,
    ),
  )
  if (origins.size > 1 || db.has(db.query.selectFrom('twins').select('key'))) return true
  if (origins.has('terminal')) return false
  const highest = Math.max(...coveredPeriods(journal).map(({ rank }) => rank))
  if (highest > RANK.rowWithTicket || origins.has('manual')) return highest > RANK.byHand
  return (
    highest === RANK.rowWithTicket &&
    db.has(db.query.selectFrom('trade_rows').select('key').where('ticket', 'is', null))
  )
}

/** The days on which trades opened or closed that could give way to another, and that touch `days`. */
function daysOfOwnTrades(journal: Journal, days: Days): Set<number> {
  const times = positionsOn(journal, days)
    .select(['at', 'openedAt'])
    .where('source', 'in', ['manual', 'table'])
  return new Set(journal.db.all(times).flatMap(({ at, openedAt }) => [dayNumber(at), dayNumber(openedAt)]))
}

/** Judges the trades near those days again. Gives the keys of the positions that must now be read differently. */
export function settle(journal: Journal, changed: Days): number[] {
  const { db } = journal
  const judged = around(changed)
  const own = daysOfOwnTrades(journal, judged)
  if (own.size === 0) return []
  // Their possible twins are needed, and the trades that compete for those.
  const rows = rowsOn(journal, around(around(own)))
  const decisions = new Map<number, Decisions>()
  const setting: Setting<Row> = {
    periods: coveredPeriods(journal),
    accountOf: accountLookup(journal),
    decisionsOn: ({ key, mayHaveDecisions }) =>
      cached(decisions, key, () => decisionsOn((mayHaveDecisions && writtenPartsAt(journal, key)) || [])),
  }
  const verdicts = countOnce(rows, setting)
  suggestTwins(rows, setting, verdicts)

  const store = db.statement(
    `insert or replace into twins (key, state, other, ${SKETCH.map((column) => column.split(' as ')[0]).join()})
      values (@key, @state, @other, ${SKETCH.map((column) => `@${column.split(' as ').at(-1)}`).join()})`,
  )
  return rows.flatMap((row) => {
    const { key, at, openedAt } = row
    if (judged !== 'all' && !judged.has(dayNumber(at)) && !judged.has(dayNumber(openedAt))) return []
    const verdict = verdicts.get(row)
    const [state, other] = [verdict?.state ?? null, verdict?.other?.key ?? null]
    if (state === row.state && other === row.other) return []
    if (state) store.run({ ...row, state, other, trashed: Number(row.trashed) })
    else db.statement('delete from twins where key = ?').run(key)
    return row.state === 'joined' && row.other !== null ? [key, row.other] : [key]
  })
}
