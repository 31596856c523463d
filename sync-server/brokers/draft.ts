import { setImmediate } from 'node:timers/promises'
import type { Draft } from '#shared/sources/deals/store.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { writeFields } from '#shared/platform/records/write.ts'
import { keyOf, readStored, recordIn, stampAt, storageFull, type RecordName } from '../sync/journal.ts'
import { mergeIntoJournal } from '../sync/merge.ts'
import { passing } from './advice.ts'
import type { Job } from './job.ts'

/** Changes the named records in one transaction, as a push from a device would. */
export async function editJournal<T>(job: Job, names: RecordName[], edit: (draft: Draft) => T): Promise<T> {
  const { context } = job

  // SQLite answers at once, so without this a long history would keep every request waiting.
  await setImmediate()
  return job.write(async (transaction, journal) => {
    const stored = await readStored(transaction.query, journal.user_id, names)
    const changed = new Map<string, JournalRecord>()
    const result = edit({
      get: (kind, id) => changed.get(keyOf({ kind, id })) ?? recordIn(stored, { kind, id }),
      set: (record, values) =>
        changed.set(keyOf(record), writeFields(record, values, stampAt(context.now()))),
    })
    const refused = await mergeIntoJournal(context, transaction, journal, [...changed.values()])
    if (refused.length > 0) throw passing(storageFull(context.config))
    return result
  })
}
