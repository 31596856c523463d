import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { openJournal } from '../journals.ts'
import type { Ports } from '../ports.ts'
import { partsOf } from '../storage/database.ts'
import { copyScreenshots } from './backupFiles.ts'
import { mergeBackup } from './restore.ts'
import { salvage } from './salvage.ts'

/**
 * Puts a new journal in the place of a damaged one, which must be closed. The new one is made whole first, so a
 * failure changes nothing. Gives the name of the folder that the damaged one is in.
 */
export async function replaceJournal(
  file: string,
  backup: string | undefined,
  ports: Ports,
): Promise<string> {
  const partial = `${file}.partial`
  const clear = () => partsOf(partial).forEach((part) => rmSync(part, { force: true }))
  clear()
  try {
    await copyScreenshots(file, 'journal')
    const journal = await openJournal(partial, ports, () => {})
    try {
      if (backup) await mergeBackup(journal, backup)
      await salvage(journal, file)
      // Closing would do this too, but says nothing if it finds no room.
      journal.db.sqlite.pragma('wal_checkpoint(TRUNCATE)')
    } finally {
      journal.close()
    }
    const aside = mkdtempSync(join(dirname(file), 'damaged-'))
    for (const part of partsOf(file)) if (existsSync(part)) renameSync(part, join(aside, basename(part)))
    renameSync(partial, file)
    return basename(aside)
  } finally {
    clear()
  }
}
