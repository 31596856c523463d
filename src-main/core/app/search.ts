import { sql } from 'kysely'
import type { CheckedInput, Output } from '#shared/platform/api/call.ts'
import type { SearchHit } from '#shared/journal/notes/calls.ts'
import { placeOf } from '#shared/discipline/challenge/reflection.ts'
import { readSetup } from '#shared/journal/playbook/setup.ts'
import type { Journal } from '../platform/storage/journal.ts'
import { deletedAccountIds } from '../journal/accounts/accounts.ts'
import { partsAt } from '../journal/trades/parts.ts'
import { viewTrade } from '../journal/trades/view.ts'
import { MATCH_EDGE, matchQuery, readExcerpt } from '../journal/notes/searchIndex.ts'
import type { HandlersOf } from '../platform/calls/handler.ts'

const EXCERPT_WORDS = 24
const MOST_LISTED = 20

function hitAt(journal: Journal, key: number, excerpt: string[]): SearchHit | undefined {
  const record = journal.records.byKey(key)
  if (!record) return undefined
  const { kind, id } = record
  if (kind === 'day' || kind === 'week') return { kind, id, excerpt }
  if (kind === 'setup') return { kind, id, excerpt, name: readSetup(record).name }
  if (kind === 'reflection') return { kind, id, excerpt, ...placeOf(id) }
  const parts = partsAt(journal, key)
  return parts && { kind: 'trade', id, excerpt, trade: viewTrade(journal, parts) }
}

/** The best matches first, among the notes of trades, days and weeks, the reflections and the playbook. */
function searchNotes(journal: Journal, input: CheckedInput<'notes.search'>): Output<'notes.search'> {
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
  const total = db.count(found.select('rowid'))
  const page = Math.min(input.page, Math.max(1, Math.ceil(total / pageSize)))
  const excerpt = sql<string>`snippet(note_search, ${input.ownFields ? -1 : 0}, ${MATCH_EDGE}, ${MATCH_EDGE}, '…', ${sql.lit(EXCERPT_WORDS)})`
  const best = found.select(['rowid as key', excerpt.as('excerpt')]).orderBy(sql`rank`)
  const rows = db.all(best.limit(pageSize).offset((page - 1) * pageSize))
  return {
    total,
    page,
    hits: rows.flatMap(({ key, excerpt }) => hitAt(journal, key, readExcerpt(excerpt)) ?? []),
  }
}

function listConflicts(journal: Journal): Output<'notes.conflicts'> {
  const { db } = journal
  const rows = db.all(db.query.selectFrom('conflicts').select('record').orderBy('record', 'desc'))
  const places = rows.slice(0, MOST_LISTED).flatMap(({ record }) => hitAt(journal, record, []) ?? [])
  return { total: rows.length, places }
}

export const searchHandlers: HandlersOf<'notes.search' | 'notes.conflicts'> = {
  'notes.conflicts': (_, { journal }) => journal.db.snapshot(() => listConflicts(journal)),
  'notes.search': (input, { journal }) => journal.db.snapshot(() => searchNotes(journal, input)),
}
