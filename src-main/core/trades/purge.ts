import { erase, isErased } from '../../../src-shared/records/write.ts'
import { writeBackup } from '../backups/writeBackup.ts'
import type { Context } from '../handler.ts'

/** Erases every trade and cash entry, once a backup is safely on disk. Accounts and settings stay. */
export async function purge({ journal, ports }: Context): Promise<{ backup: string }> {
  const backup = await writeBackup(journal, 'before-purge', ports.now())
  for (const kind of ['trade', 'cash']) {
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
  journal.truncateLog()
  return { backup }
}
