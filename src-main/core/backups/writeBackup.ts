import { existsSync } from 'node:fs'
import { mkdir, open, rename, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { PipbookError } from '../../../src-shared/errors.ts'
import type { Journal } from '../storage/journal.ts'

export type BackupReason = 'before-upgrade' | 'before-purge'

function verify(file: string): void {
  const copy = new Sqlite(file)
  try {
    // Out of WAL mode, a backup is one file that can be copied anywhere.
    copy.pragma('journal_mode = DELETE')
    if (copy.pragma('quick_check', { simple: true }) === 'ok') return
  } finally {
    copy.close()
  }
  throw new PipbookError('damaged-journal', 'The backup failed its check, so nothing was changed.')
}

/** Copies the journal with SQLite's backup API. The copy gets its name only once it is checked and on disk. */
export async function writeBackup(journal: Journal, reason: BackupReason, now: number): Promise<string> {
  const folder = join(dirname(journal.file), 'backups')
  const nameAt = (time: number) =>
    `${basename(journal.file, '.db')}-${new Date(time).toISOString().replace(/[:.]/g, '-')}-${reason}.db`
  let time = now
  while (existsSync(join(folder, nameAt(time)))) time += 1
  const name = nameAt(time)
  const partial = join(folder, `${name}.partial`)

  await mkdir(folder, { recursive: true })
  try {
    await journal.db.sqlite.backup(partial)
    verify(partial)
    const handle = await open(partial, 'r+')
    await handle.sync().finally(() => handle.close())
    await rename(partial, join(folder, name))
  } finally {
    await rm(partial, { force: true })
  }
  return name
}
