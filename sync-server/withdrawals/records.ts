// What a trader withdraws is also written into their journal, so that their computers bring it back to a server
// that was restored without it. A client can write these records too, so they only ever take away.
import { writeFields } from '#shared/platform/records/write.ts'
import type { Context, JournalChange } from '../context/context.ts'
import type { Transaction } from '../database/database.ts'
import { readStored, recordIn, stampAt, tryLockJournal } from '../sync/journal.ts'
import { mergeIntoJournal } from '../sync/merge.ts'

const KIND = 'withdrawal'

interface Withdrawal {
  user: string
  /** A mentorship's id, or `leaderboard`. */
  id: string
  /** True for what is withdrawn, and null for what is given again. */
  values: Record<string, true | null>
}

export async function noteWithdrawal(
  context: Context,
  transaction: Transaction,
  { user, id, values }: Withdrawal,
): Promise<void> {
  const { config, now } = context
  const journal = await tryLockJournal(transaction.query, user)
  if (!journal) return
  const name = { kind: KIND, id }
  const stored = await readStored(transaction.query, user, [name])
  const record = writeFields(recordIn(stored, name), values, stampAt(now()))
  if (Object.keys(record.fields).length === 0) return
  // A full journal still has room for this.
  const roomier = { ...context, config: { ...config, STORAGE_LIMIT_MB: config.STORAGE_LIMIT_MB + 1 } }
  await mergeIntoJournal(roomier, transaction, journal, [record])
}

/** Those among some changes, each with the names of all that stands withdrawn. */
export function withdrawalsIn(changes: readonly JournalChange[]) {
  return changes.flatMap(({ user, changed }) =>
    changed
      .filter(({ kind }) => kind === KIND)
      .map(({ id, fields }) => ({
        user,
        id,
        withdrawn: new Set(Object.keys(fields).filter((name) => fields[name]?.heads.length)),
      })),
  )
}
