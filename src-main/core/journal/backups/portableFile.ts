// The backup file that a trader takes elsewhere: an ordinary backup, with one more table that holds the pictures.
import { hash as digest } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import type { PackedFile } from '#shared/journal/backups/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { explain } from '../../platform/ports/failures.ts'
import { requireFree, whenFree } from '../../platform/storage/busyFiles.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { savedPictures } from './backupFiles.ts'
import { openBackup, savedRecords } from './restore.ts'
import { copySettledJournal } from './writeBackup.ts'
import { recordSchema } from '#shared/platform/records/recordSchema.ts'
import { ownPictures, citedHashes, hasScreenshot, storeScreenshot } from '../screenshots/files.ts'

type Counts = Pick<PackedFile, 'trades' | 'pictures' | 'missingPictures'>

const CITED = 'select distinct hash from cited_screenshots'

/** Undefined unless the journal or its backups have the picture, unharmed. */
async function wholePicture(journalFile: string, hash: string): Promise<Buffer | undefined> {
  for (const folder of [ownPictures(journalFile), savedPictures(journalFile)]) {
    const path = join(folder, hash)
    const bytes = existsSync(path) ? await whenFree(() => readFile(path)) : undefined
    if (bytes && digest('sha256', bytes) === hash) return bytes
  }
  return undefined
}

export async function writePortableFile(journal: Journal, path: string): Promise<Counts> {
  await copySettledJournal(journal, path)
  await whenFree(() => requireFree(path, 'r+'))
  const copy = new Sqlite(path)
  try {
    // It is flushed once it has reached its own folder.
    copy.exec(`pragma journal_mode = memory; pragma synchronous = off;
      create table backup_pictures (hash text primary key, bytes blob not null)`)
    const insert = copy.prepare('insert into backup_pictures values (?, ?)')
    const cited = copy.prepare<[], string>(CITED).pluck().all()
    let pictures = 0
    for (const hash of cited) {
      const bytes = await wholePicture(journal.file, hash)
      if (bytes) pictures += insert.run(hash, bytes).changes
    }
    const trades = Number(copy.prepare('select count(*) from trades where trashed = 0').pluck().get())
    return { trades, pictures, missingPictures: cited.length - pictures }
  } finally {
    copy.close()
  }
}

/** The file can be anything. One that failed halfway through its merge would fail again at every start. */
async function openChecked(path: string): Promise<Sqlite.Database> {
  await whenFree(() => requireFree(path, 'r+'))
  let backup: Sqlite.Database | undefined
  try {
    // A copy of journal.db itself is in WAL mode, and reading it would leave two more files behind.
    const received = new Sqlite(path, { fileMustExist: true })
    try {
      received.pragma('journal_mode = DELETE')
    } finally {
      received.close()
    }
    backup = await openBackup(path)
    for (const batch of savedRecords(backup)) {
      for (const { fields } of batch) recordSchema.shape.fields.parse(fields)
      await setImmediate()
    }
    return backup
  } catch (cause) {
    backup?.close()
    if (['newer-journal', 'storage'].includes(explain(cause).code)) throw cause
    throw new PipbookError('unreadable-file', 'This file is not a Pipbook backup, or it is damaged.', {
      cause,
    })
  }
}

/** Checks a file that has been received, and gives the journal its pictures. An ordinary backup has none. */
export async function unpackPictures(path: string, journalFile: string): Promise<void> {
  const backup = await openChecked(path)
  try {
    if (!backup.prepare("select 1 from sqlite_schema where name = 'backup_pictures'").get()) return
    const pictures = backup.prepare<[], { hash: string; bytes: Buffer }>(
      'select hash, bytes from backup_pictures',
    )
    // One damaged picture must not keep the rest of the journal from coming back.
    for (const { hash, bytes } of pictures.iterate())
      if (digest('sha256', bytes) === hash) await storeScreenshot({ file: journalFile }, bytes)
  } finally {
    backup.close()
  }
}

export function countMissingPictures(journal: Journal): number {
  return citedHashes(journal).filter((hash) => !hasScreenshot(journal, hash)).length
}
