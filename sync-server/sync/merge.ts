// The one way into a journal. It takes several journals at once, in as many statements as one would need.
import { randomBytes } from 'node:crypto'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import type { Context } from '../context/context.ts'
import { chunksOf } from '../database/chunks.ts'
import type { Query, Transaction } from '../database/database.ts'
import type { Tables } from '../database/tables/tables.ts'
import { admit, type Change, type Refused } from './admit.ts'
import { noteCitations } from './citations.ts'
import { keyOf, readStored, storageFull, storageLimit } from './journal.ts'

/** A device further behind than this many changes starts again from the beginning, which loses nothing. */
const TOKENS_REACH = 1_000_000

interface Merge {
  /** The caller holds this journal's lock. */
  journal: Tables['journals']
  records: readonly JournalRecord[]
  /** What `readStored` gave for the records. */
  stored: ReadonlyMap<string, string>
}

/** Gives each change its journal's next number, and stores a new token with the last. */
async function store(
  query: Query,
  admitted: readonly (Merge & { changes: Change[]; used: number })[],
): Promise<void> {
  const rows = admitted.flatMap(({ journal: { user_id, latest }, changes }) =>
    changes.map(({ record: { kind, id }, json, size }, index) => {
      return { user_id, kind, id, number: latest + index + 1, size, json }
    }),
  )
  for (const chunk of chunksOf(rows)) {
    await query
      .insertInto('records')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.columns(['id', 'kind', 'user_id']).doUpdateSet(({ ref }) => ({
          number: ref('excluded.number'),
          size: ref('excluded.size'),
          json: ref('excluded.json'),
        })),
      )
      .execute()
  }

  const journals = admitted.map(({ journal: { user_id, latest }, changes, used }) => {
    return {
      user_id,
      latest: latest + changes.length,
      token: randomBytes(12).toString('base64url'),
      used_bytes: used,
    }
  })
  // Every row exists. This is the update of many rows that both databases spell alike.
  await query
    .insertInto('journals')
    .values(journals)
    .onConflict((conflict) =>
      conflict.column('user_id').doUpdateSet(({ ref }) => ({
        latest: ref('excluded.latest'),
        token: ref('excluded.token'),
        used_bytes: ref('excluded.used_bytes'),
      })),
    )
    .execute()
  await query
    .insertInto('cursor_tokens')
    .values(journals.map(({ user_id, latest, token }) => ({ user_id, number: latest, token })))
    .execute()
  for (const { user_id, latest } of journals.filter(({ latest }) => latest > TOKENS_REACH))
    await query
      .deleteFrom('cursor_tokens')
      .where('user_id', '=', user_id)
      .where('number', '<', latest - TOKENS_REACH)
      .execute()
}

/** Also true of a record that was erased and then imported again between two pushes. */
function hasNewErase({ fields: { erased } }: JournalRecord, before: string | undefined): boolean {
  if (!erased || !before) return false
  return JSON.stringify(erased) !== JSON.stringify(JSON.parse(before).fields.erased)
}

/** Each is for a different user. Gives what was refused, by user. */
export async function mergeIntoJournals(
  context: Context,
  transaction: Transaction,
  merges: readonly Merge[],
): Promise<Map<string, Refused>> {
  const { query, announce, scrub } = transaction
  const storage = { limit: storageLimit(context.config), whenFull: storageFull(context.config) }
  const outcomes = merges.map((merge) => {
    const { journal, records, stored } = merge
    const outcome = admit(records, stored, { ...storage, used: journal.used_bytes })
    const changed = outcome.changes.map(({ record }) => record)
    const hasErased = changed.some((record) => hasNewErase(record, stored.get(keyOf(record))))
    return { ...merge, ...outcome, user: journal.user_id, changed, hasErased }
  })
  const admitted = outcomes.filter(({ changes }) => changes.length > 0)
  if (admitted.length > 0) await store(query, admitted)

  for (const follow of context.followers) await follow(context, transaction, admitted)
  for (const { user, changed, hasErased } of admitted) {
    const lostScreenshots = await noteCitations(transaction, user, changed)
    announce({ type: 'pull', user })
    if (hasErased || lostScreenshots) scrub()
  }
  return new Map(outcomes.map(({ user, refused }) => [user, refused]))
}

/** The caller holds the journal's lock. Gives what was refused. */
export async function mergeIntoJournal(
  context: Context,
  transaction: Transaction,
  journal: Merge['journal'],
  records: Merge['records'],
): Promise<Refused> {
  const stored = await readStored(transaction.query, journal.user_id, records)
  return [...(await mergeIntoJournals(context, transaction, [{ journal, records, stored }])).values()].flat()
}
