import { sql } from 'kysely'
import type { CheckedInput, Output } from '#shared/platform/api/call.ts'
import type { SearchHit } from '#shared/journal/notes/calls.ts'
import { among, maskOf } from '#shared/journal/columns/rows.ts'
import { rowsWithBrokerWords } from '#shared/journal/query/brokerWords.ts'
import { WITH_BACKTESTS } from '#shared/journal/query/filter.ts'
import { selectFrom } from '#shared/journal/query/select.ts'
import { placeOf } from '#shared/discipline/challenge/reflection.ts'
import { titleOfPage } from '#shared/journal/notes/page.ts'
import { readSetup } from '#shared/journal/playbook/setup.ts'
import type { Journal } from '../platform/storage/journal.ts'
import { deletedAccountIds } from '../journal/accounts/accounts.ts'
import { partsAt } from '../journal/trades/parts.ts'
import { viewTrade } from '../journal/trades/view.ts'
import { MATCH_EDGE, matchQuery, readExcerpt } from '../journal/notes/searchIndex.ts'
import { sourceOf } from '../journal/query/source.ts'
import type { Context, HandlersOf } from '../platform/calls/handler.ts'

const EXCERPT_WORDS = 24
const MOST_LISTED = 20

function hitAt(journal: Journal, key: number, excerpt: string[]): SearchHit | undefined {
  const record = journal.records.byKey(key)
  if (!record) return undefined
  const { kind, id } = record
  if (kind === 'day' || kind === 'week' || kind === 'month' || kind === 'template')
    return { kind, id, excerpt }
  if (kind === 'page') return { kind, id, excerpt, name: titleOfPage(record) }
  if (kind === 'setup') return { kind, id, excerpt, name: readSetup(record).name }
  if (kind === 'reflection') return { kind, id, excerpt, ...placeOf(id) }
  const parts = partsAt(journal, key)
  return parts && { kind: 'trade', id, excerpt, trade: viewTrade(journal, parts) }
}

/** The trades that are found by their symbol or their broker's comment, newest first. */
function keysByBrokerWords(context: Context, text: string): number[] {
  const source = sourceOf(context)
  const { key } = source.columns.trades
  const found = maskOf(rowsWithBrokerWords(source, text), key.length)
  return Array.from(among(selectFrom(source, WITH_BACKTESTS).trades, found), (row) => key[row] ?? 0).reverse()
}

function brokerHitAt(journal: Journal, key: number): SearchHit | undefined {
  const hit = hitAt(journal, key, [])
  return hit?.kind === 'trade' ? { ...hit, excerpt: [hit.trade.facts.comment ?? ''] } : undefined
}

/** The best matches among all that the trader wrote, and after them those that only the broker's words give. */
function searchNotes(context: Context, input: CheckedInput<'notes.search'>): Output<'notes.search'> {
  const { journal } = context
  const { db } = journal
  const { pageSize } = input
  const words = input.ownFields ? matchQuery(input.text) : `text : (${matchQuery(input.text)})`
  const found = db.query
    .selectFrom('note_search')
    .where(sql`note_search`, 'match', words)
    .where(
      'rowid',
      'not in',
      db.query.selectFrom('trades').select('key').where('account', 'in', deletedAccountIds(journal)),
    )
  const noted = new Set(db.all(found.select('rowid')).map(({ rowid }) => rowid))
  const others = (input.ownFields ? keysByBrokerWords(context, input.text) : []).filter(
    (key) => !noted.has(key),
  )
  const total = noted.size + others.length
  const page = Math.min(input.page, Math.max(1, Math.ceil(total / pageSize)))
  const excerpt = sql<string>`snippet(note_search, ${input.ownFields ? -1 : 0}, ${MATCH_EDGE}, ${MATCH_EDGE}, '…', ${sql.lit(EXCERPT_WORDS)})`
  const best = found.select(['rowid as key', excerpt.as('excerpt')]).orderBy(sql`rank`)
  const rows = db.all(best.limit(pageSize).offset((page - 1) * pageSize))
  const more = others.slice(...[page - 1, page].map((end) => Math.max(0, end * pageSize - noted.size)))
  const hits = [
    ...rows.map(({ key, excerpt }) => hitAt(journal, key, readExcerpt(excerpt))),
    ...more.map((key) => brokerHitAt(journal, key)),
  ]
  return { total, page, hits: hits.filter((hit) => hit !== undefined) }
}

function listConflicts(journal: Journal): Output<'notes.conflicts'> {
  const { db } = journal
  const rows = db.all(db.query.selectFrom('conflicts').select('record').orderBy('record', 'desc'))
  const places = rows.slice(0, MOST_LISTED).flatMap(({ record }) => hitAt(journal, record, []) ?? [])
  return { total: rows.length, places }
}

export const searchHandlers: HandlersOf<'notes.search' | 'notes.conflicts'> = {
  'notes.conflicts': (_, { journal }) => listConflicts(journal),
  'notes.search': (input, context) => searchNotes(context, input),
}
