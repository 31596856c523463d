import { erase, isErased } from '../../../src-shared/records/write.ts'
import { isTrashed } from '../../../src-shared/trades/trash.ts'
import { removeJoinedCopies } from '../session/ownership.ts'
import { batchesOf } from '../storage/batches.ts'
import { writeBackup } from '../backups/writeBackup.ts'
import type { Context } from '../handler.ts'
import { eraseScreenshots } from '../screenshots/files.ts'
import { afterErasing } from './afterErasing.ts'
import { partsAt } from './parts.ts'

/** Erases every trade, cash entry and past import, once a backup is safely on disk. Accounts and settings stay. */
export async function purge({ journal, ports, access }: Context): Promise<{ backup: string }> {
  const backup = await writeBackup(journal, 'before-purge', ports.now())
  for (const kind of ['trade', 'cash', 'import']) {
    await journal.writeBatches(journal.records.pages(kind), (page, writer) => {
      for (const { id } of page) {
        const record = journal.records.get(kind, id)
        const holdsValues = Object.entries(record.fields).some(
          ([name, { heads }]) => name !== 'erased' && heads.length,
        )
        if (holdsValues || !isErased(record)) writer.put(record, erase(record, writer.stamp))
      }
    })
  }
  afterErasing(journal, 'all')
  await eraseScreenshots(journal)
  await removeJoinedCopies(access.holdings, journal.file)
  return { backup }
}

export async function emptyTrash({ journal, access }: Context): Promise<{ erased: number }> {
  const { db } = journal
  let erased = 0
  await journal.writeBatches(
    batchesOf(db.all(db.query.selectFrom('trades').select('key').where('trashed', '=', 1))),
    (rows, writer) => {
      for (const { key } of rows) {
        const records = partsAt(journal, key)?.map((part) => part.record) ?? []
        if (!isTrashed(records)) continue
        for (const record of records) writer.put(record, erase(record, writer.stamp))
        erased += 1
      }
    },
  )
  afterErasing(journal)
  await eraseScreenshots(journal)
  await removeJoinedCopies(access.holdings, journal.file)
  return { erased }
}
