import { sql } from 'kysely'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import type { Context, JournalChange } from '../context/context.ts'
import { chunksOf } from '../database/chunks.ts'
import type { Query, Transaction } from '../database/database.ts'
import { keyOf, readStored, recordIn } from '../sync/journal.ts'
import { CAUSE_KINDS, claimOf, evidenceFor, type Evidence } from './causes.ts'
import { restand } from './standings.ts'

const UNSEEN = sql<boolean>`seen = 0`

async function storeClaims(query: Query, user_id: string, awards: readonly JournalRecord[]): Promise<void> {
  for (const chunk of chunksOf(awards)) {
    const ids = chunk.map(({ id }) => id)
    await query.deleteFrom('awards').where('user_id', '=', user_id).where('id', 'in', ids).execute()
    const rows = chunk
      .flatMap((record) => claimOf(record) ?? [])
      .map((claim) => ({ ...claim, user_id, seen: 0 as const }))
    if (rows.length > 0) await query.insertInto('awards').values(rows).execute()
  }
}

function holds({ records, field }: Evidence, stored: ReadonlyMap<string, string>): boolean {
  return records.every((name) =>
    Object.keys(recordIn(stored, name).fields).some((held) => held.startsWith(field)),
  )
}

/** An award can sync before or after its cause, so a change to either rechecks it. True if any newly counts. */
async function markSeen(query: Query, user: string, changed: readonly JournalRecord[]): Promise<boolean> {
  const unseen = await query
    .selectFrom('awards')
    .select(['id', 'rule', 'cause'])
    .where('user_id', '=', user)
    .where(UNSEEN)
    .execute()
  if (unseen.length === 0) return false

  const touched = new Set(changed.map(keyOf))
  const claims = unseen
    .map(({ id, rule, cause }) => ({ id, ...evidenceFor(rule, cause) }))
    .filter(({ id, records }) => [{ kind: 'award', id }, ...records].some((name) => touched.has(keyOf(name))))
  const causes = claims.flatMap(({ records }) => records)
  const stored = await readStored(query, user, causes)
  const seen = claims.filter((claim) => holds(claim, stored)).map(({ id }) => id)
  for (const ids of chunksOf(seen))
    await query
      .updateTable('awards')
      .set({ seen: 1 })
      .where('user_id', '=', user)
      .where('id', 'in', ids)
      .execute()
  return seen.length > 0
}

/** Follows pushes, in their transaction, once the changed records are stored. */
export async function noteAwards(
  context: Context,
  transaction: Transaction,
  pushes: readonly JournalChange[],
): Promise<void> {
  const { query } = transaction
  const relevant = pushes.filter(({ changed }) =>
    changed.some(({ kind }) => kind === 'award' || CAUSE_KINDS.has(kind)),
  )
  if (relevant.length === 0) return
  const waiting = await query
    .selectFrom('awards')
    .select('user_id')
    .distinct()
    .where(
      'user_id',
      'in',
      relevant.map(({ user }) => user),
    )
    .where(UNSEEN)
    .execute()

  for (const { user, changed } of relevant) {
    const awards = changed.filter(({ kind }) => kind === 'award')
    if (awards.length === 0 && !waiting.some(({ user_id }) => user_id === user)) continue
    await storeClaims(query, user, awards)
    const anySeen = await markSeen(query, user, changed)
    if (anySeen || awards.length > 0) await restand(context, transaction, user)
  }
}
