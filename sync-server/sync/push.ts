import type { JournalRecord } from '#shared/platform/records/record.ts'
import type { Context } from '../context/context.ts'
import { gathered } from '../database/gathered.ts'
import { readRecords, type Refused } from './admit.ts'
import { lockFreeJournals, lockJournal, readStoredOf } from './journal.ts'
import { mergeIntoJournal, mergeIntoJournals } from './merge.ts'

const MOST_RECORDS_TO_SHARE = 10

interface Push {
  user: string
  records: JournalRecord[]
}

/**
 * Awards take the leaderboard's locks, which two shared transactions could take in opposite orders. An erase is
 * answered only when its screenshots have gone, which others must not wait for.
 */
const canShare = ({ records }: Push) =>
  records.length <= MOST_RECORDS_TO_SHARE &&
  records.every(({ kind, fields }) => kind !== 'award' && !fields.erased)

function pushAlone(context: Context, { user, records }: Push): Promise<Refused> {
  return context.db.write(async (transaction) => {
    const journal = await lockJournal(transaction.query, user)
    return mergeIntoJournal(context, transaction, journal, records)
  })
}

/** In one transaction. It leaves out all but one push of a user, and those whose journal is locked or gone. */
function pushTogether(context: Context, pushes: Push[]): Promise<Map<Push, Refused | undefined>> {
  const byUser = new Map(pushes.map((push) => [push.user, push]))
  const recordsOf = (user: string) => byUser.get(user)?.records ?? []
  return context.db.write(async (transaction) => {
    const journals = await lockFreeJournals(transaction.query, context.db.engine, [...byUser.keys()])
    const names = new Map(journals.map(({ user_id }) => [user_id, recordsOf(user_id)]))
    const stored = await readStoredOf(transaction.query, names)
    const merges = journals.map((journal) => {
      return {
        journal,
        records: recordsOf(journal.user_id),
        stored: stored.get(journal.user_id) ?? new Map(),
      }
    })
    const refused = await mergeIntoJournals(context, transaction, merges)
    return new Map([...byUser].map(([user, push]) => [push, refused.get(user)]))
  })
}

/** Small pushes that arrive together share a transaction. Each is answered only once it has committed. */
export function createPusher(context: Context): (user: string, sent: readonly unknown[]) => Promise<Refused> {
  const share = gathered((pushes: Push[]) => pushTogether(context, pushes))
  return async (user, sent) => {
    const { records, refused: unreadable } = readRecords(sent)
    const push = { user, records }
    // Another trader's push may have failed the batch, so each is retried alone. Merging twice is harmless.
    const shared = canShare(push) ? await share(push).catch(() => undefined) : undefined
    return [...unreadable, ...(shared ?? (await pushAlone(context, push)))]
  }
}
