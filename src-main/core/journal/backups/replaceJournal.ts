import type { Ports } from '../../platform/ports/ports.ts'
import { remove } from '../../platform/storage/busyFiles.ts'
import { partsOf } from '../../platform/storage/database.ts'
import { copyPictures, savedPictures } from './backupFiles.ts'
import { mergeBackup } from './restore.ts'
import { salvage } from './salvage.ts'
import { swapJournal, whileRecovering } from './swapJournal.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { ownPictures } from '../screenshots/files.ts'

/**
 * Puts a new journal in the place of a damaged one, which must be closed. The new one is made whole first, so a
 * failure changes nothing. Gives the name of the folder that the damaged one is in.
 */
export function replaceJournal(
  file: string,
  backup: string | undefined,
  ports: Ports,
  open: (file: string) => Promise<Journal>,
): Promise<string> {
  const partial = `${file}.partial`
  const clear = () => Promise.all(partsOf(partial).map(remove))
  return whileRecovering(file, async () => {
    await clear()
    try {
      await copyPictures(savedPictures(file), ownPictures(file))
      const journal = await open(partial)
      try {
        if (backup) await mergeBackup(journal, backup)
        await salvage(journal, file)
        // Closing would do this too, but says nothing if it finds no room.
        journal.db.sqlite.pragma('wal_checkpoint(TRUNCATE)')
      } finally {
        journal.close()
      }
      return await swapJournal(file, partial)
    } catch (error) {
      // The failure that counts is the first.
      await Promise.allSettled([clear()])
      throw error
    }
  })
}
