// Which records cite which screenshots, so that a picture goes when the last of them is erased.
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { CITING_KINDS, screenshotsIn } from '#shared/journal/screenshots/citations.ts'
import type { Context } from '../context/context.ts'
import { chunksOf } from '../database/chunks.ts'
import type { Transaction } from '../database/database.ts'
import type { Tables } from '../database/tables/tables.ts'
import { deleteContents } from './deleteScreenshots.ts'
import { addUsedBytes, tryLockJournal } from './journal.ts'

/** A picture can arrive ahead of the record that restores its trade, so a late one is kept this long. */
const GRACE = 24 * 3_600_000

function citationsOf(user_id: string, record: JournalRecord): Tables['citations'][] {
  if (!CITING_KINDS.includes(record.kind)) return []
  return screenshotsIn(record).map(({ hash, erased }) => ({
    user_id,
    hash,
    // A week has the id of its Sunday, so its kind tells them apart.
    trade: record.kind === 'week' ? `week/${record.id}` : record.id,
    erased: erased ? 1 : 0,
  }))
}

async function deleteAbandoned(
  transaction: Transaction,
  user: string,
  candidates: readonly string[],
): Promise<boolean> {
  const { query } = transaction
  const gone = []
  for (const hashes of chunksOf(candidates)) {
    const cited = query
      .selectFrom('citations')
      .select('hash')
      .where('user_id', '=', user)
      .where('hash', 'in', hashes)
      .where('erased', '=', 0)
    const deleted = await query
      .deleteFrom('screenshots')
      .where('user_id', '=', user)
      .where('hash', 'in', hashes)
      .where('hash', 'not in', cited)
      .returning(['size', 'object', 'bytes_id'])
      .execute()
    gone.push(...deleted)
  }
  await deleteContents(transaction, gone)
  const freed = gone.reduce((sum, { size }) => sum + size, 0)
  if (freed > 0) await addUsedBytes(query, user, -freed)
  return freed > 0
}

/** Tells whether any screenshot was deleted. The caller holds the journal's lock. */
export async function noteCitations(
  transaction: Transaction,
  user: string,
  changed: readonly JournalRecord[],
): Promise<boolean> {
  const citations = changed.flatMap((record) => citationsOf(user, record))
  for (const chunk of chunksOf(citations)) {
    await transaction.query
      .insertInto('citations')
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .columns(['user_id', 'hash', 'trade'])
          .doUpdateSet(({ ref }) => ({ erased: ref('excluded.erased') })),
      )
      .execute()
  }
  const candidates = citations.flatMap(({ hash, erased }) => (erased ? [hash] : []))
  return deleteAbandoned(transaction, user, candidates)
}

/** Deletes the screenshots that arrived after their trades were erased. */
export async function deleteLateScreenshots({ db, now }: Context): Promise<void> {
  const late = await db.query
    .selectFrom('screenshots as s')
    .innerJoin('citations as c', (join) =>
      join.onRef('c.user_id', '=', 's.user_id').onRef('c.hash', '=', 's.hash'),
    )
    .select(['s.user_id', 's.hash'])
    .where('s.created_at', '<', now() - GRACE)
    .groupBy(['s.user_id', 's.hash'])
    .having(({ fn }) => fn.min('c.erased'), '=', 1)
    .execute()
  for (const { user_id, hash } of late) {
    await db.write(async (transaction) => {
      const { query, scrub } = transaction
      if ((await tryLockJournal(query, user_id)) && (await deleteAbandoned(transaction, user_id, [hash])))
        scrub()
    })
  }
}
