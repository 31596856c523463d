import { mkdir, open } from 'node:fs/promises'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import type { Backup } from '../../../src-shared/api/backups.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import { isWhole } from '../storage/database.ts'
import type { Journal } from '../storage/journal.ts'
import { writeWhole } from '../storage/wholeFile.ts'
import { backupFolder, copyScreenshots, freeBackupName } from './backupFiles.ts'

function verify(file: string): void {
  const copy = new Sqlite(file)
  try {
    // Out of WAL mode, a backup is one file that can be copied anywhere.
    copy.pragma('journal_mode = DELETE')
    if (isWhole(copy)) return
  } finally {
    copy.close()
  }
  throw new PipbookError(
    'damaged-journal',
    'The journal file is damaged, so its backup failed its check. Nothing was changed.',
  )
}

/** Copies the journal with SQLite's backup API. The copy gets its name only once it is checked and on disk. */
export async function writeBackup(journal: Journal, reason: Backup['reason'], now: number): Promise<string> {
  const folder = backupFolder(journal.file)
  const name = freeBackupName(journal.file, reason, now)
  const path = join(folder, name)
  async function write(partial: string): Promise<void> {
    await journal.db.sqlite.backup(partial)
    verify(partial)
    // After the database, so that every screenshot that it cites is on disk by now.
    await copyScreenshots(journal.file, 'backups')
    const handle = await open(partial, 'r+')
    await handle.sync().finally(() => handle.close())
  }
  await mkdir(folder, { recursive: true })
  await writeWhole(path, write, `${path}.partial`)
  return name
}
