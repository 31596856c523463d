import { randomBytes } from 'node:crypto'
import { noteAwards } from '../community/awards.ts'
import type { Context } from '../context.ts'
import { chunksOf } from '../database/chunks.ts'
import type { Query } from '../database/database.ts'
import type { Tables } from '../database/tables.ts'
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

export async function push(context: Context, user: string, sent: readonly unknown[]): Promise<Refused> {
  const { db, config } = context
  const { records, refused: unreadable } = readRecords(sent)

  const { refused, erased } = await db.write(async (transaction) => {
    const { query, announce } = transaction
    const journal = await lockJournal(query, user)
    const stored = await readStored(query, user, records)
    const storage = { used: journal.used_bytes, limit: storageLimit(config), whenFull: storageFull(config) }
    const { changes, refused, used } = admit(records, stored, storage)
    if (changes.length === 0) return { refused, erased: false }

    await store(query, { ...journal, used_bytes: used }, changes)
    const changed = changes.map(({ record }) => record)
    const lostScreenshots = await noteCitations(query, user, changed)
    await noteAwards(context, transaction, user, changed)
    announce({ type: 'pull', user })
    // A record that was erased and then imported again has the field too, and has lost values all the same.
    const lostValues = changed.some((record) => record.fields.erased && stored.has(keyOf(record)))
    return { refused, erased: lostValues || lostScreenshots }
  })

  if (erased) await db.scrub()
  return [...unreadable, ...refused]
}
