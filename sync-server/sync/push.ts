import { randomBytes } from 'node:crypto'
import type { JournalRecord } from '../../src-shared/records/record.ts'
import { noteErase } from '../brokers/links.ts'
import { noteAwards } from '../community/awards.ts'
import type { Context } from '../context.ts'
import { chunksOf } from '../database/chunks.ts'
import type { Query, Transaction } from '../database/database.ts'
import type { Tables } from '../database/tables.ts'
import { eraseMentoring } from '../mentoring/erasing.ts'
import { admit, readRecords, type Change, type Refused } from './admit.ts'
import { noteCitations } from './citations.ts'
import { keyOf, lockJournal, readStored, storageFull, storageLimit } from './journal.ts'

/** A device further behind than this many changes starts again from the beginning, which loses nothing. */
const TOKENS_REACH = 1_000_000

/** Gives each change the next number, and stores a new token with the last. */
async function store(query: Query, journal: Tables['journals'], changes: readonly Change[]): Promise<void> {
  const { user_id, used_bytes } = journal
  const rows = changes.map(({ record: { kind, id }, json, size }, index) => {
    return { user_id, kind, id, number: journal.latest + index + 1, size, json }
  })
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

  const latest = journal.latest + changes.length
  const token = randomBytes(12).toString('base64url')
  await query
    .updateTable('journals')
    .set({ latest, token, used_bytes })
    .where('user_id', '=', user_id)
    .execute()
  await query.insertInto('cursor_tokens').values({ user_id, number: latest, token }).execute()
  if (latest <= TOKENS_REACH) return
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

/** Merges records into a journal whose lock is held. `stored` is what `readStored` gave for them. */
export async function mergeIntoJournal(
  context: Context,
  transaction: Transaction,
  journal: Tables['journals'],
  records: readonly JournalRecord[],
  stored: ReadonlyMap<string, string>,
): Promise<Refused> {
  const { config } = context
  const { query, announce, scrub } = transaction
  const user = journal.user_id
  const storage = { used: journal.used_bytes, limit: storageLimit(config), whenFull: storageFull(config) }
  const { changes, refused, used } = admit(records, stored, storage)
  if (changes.length === 0) return refused

  await store(query, { ...journal, used_bytes: used }, changes)
  const changed = changes.map(({ record }) => record)
  const lostScreenshots = await noteCitations(transaction, user, changed)
  await noteAwards(context, transaction, user, changed)
  announce({ type: 'pull', user })
  const lostValues = changed.some((record) => hasNewErase(record, stored.get(keyOf(record))))
  if (lostValues) await noteErase(query, user)
  if (lostValues) await eraseMentoring(transaction, user, changed)
  if (lostValues || lostScreenshots) scrub()
  return refused
}

export async function push(context: Context, user: string, sent: readonly unknown[]): Promise<Refused> {
  const { records, refused: unreadable } = readRecords(sent)
  const unfit = await context.db.write(async (transaction) => {
    const journal = await lockJournal(transaction.query, user)
    const stored = await readStored(transaction.query, user, records)
    return mergeIntoJournal(context, transaction, journal, records, stored)
  })
  return [...unreadable, ...unfit]
}
