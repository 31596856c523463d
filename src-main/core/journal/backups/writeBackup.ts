import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import type { Backup } from '#shared/journal/backups/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { requireFree, whenFree } from '../../platform/storage/busyFiles.ts'
import { isWhole } from '../../platform/storage/database.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { isUnfinished } from '../../platform/storage/unfinishedWork.ts'
import { flushFile, writeWhole } from '../../platform/storage/wholeFile.ts'
import { backupFolder, copyPictures, findBackups, freeBackupName, savedPictures } from './backupFiles.ts'
import { numberBackup } from './backupOrder.ts'
import { finishRestores, RESTORING } from './restore.ts'
import { ownPictures } from '../screenshots/files.ts'

function seal(file: string, journalFile: string): void {
  requireFree(file, 'r+')
  const copy = new Sqlite(file)
  try {
    // Out of WAL mode, a backup is one file that can be copied anywhere.
    copy.pragma('journal_mode = DELETE')
    numberBackup(
      copy,
      findBackups(journalFile).map(({ path }) => path),
    )
    if (isWhole(copy)) return
  } finally {
    copy.close()
  }
  throw new PipbookError(
    'damaged-journal',
    'The journal file is damaged, so its backup failed its check. Nothing was changed.',
  )
}

/** Copies the journal with SQLite's backup API, and checks and numbers the copy. */
async function copyJournal(journal: Journal, path: string): Promise<void> {
  await whenFree(() => requireFree(path, 'r+'))
  await journal.db.sqlite.backup(path)
  await whenFree(() => seal(path, journal.file))
}

/** A backup of a half restored journal would be the newest, and so the next to be restored. */
export async function copySettledJournal(journal: Journal, path: string): Promise<void> {
  if (await finishRestores(journal)) {
    await copyJournal(journal, path)
    if (!isUnfinished(journal, RESTORING)) return
  }
  throw new PipbookError(
    'storage',
    'A restore or Purge All is still running. Try again when it has finished.',
  )
}

/** The backup gets its name only once it is checked and on disk. */
export async function writeBackup(journal: Journal, reason: Backup['reason'], now: number): Promise<string> {
  const folder = backupFolder(journal.file)
  await mkdir(folder, { recursive: true })
  const name = freeBackupName(journal.file, reason, now)
  const path = join(folder, name)
  async function write(partial: string): Promise<void> {
    // A journal that still waits for its upgrade cannot be written to, so no restore can be finished in it.
    await (reason === 'before-upgrade' ? copyJournal : copySettledJournal)(journal, partial)
    // After the database, so that every screenshot that it cites is on disk by now.
    await copyPictures(ownPictures(journal.file), savedPictures(journal.file))
    await flushFile(partial)
  }
  await writeWhole(path, write, `${path}.partial`)
  return name
}
