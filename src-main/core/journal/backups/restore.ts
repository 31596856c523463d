import { existsSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import Sqlite from 'better-sqlite3'
import { z } from 'zod'
import { journalMigrations } from '../../../../migrations/journal/index.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Fields, JournalRecord } from '#shared/platform/records/record.ts'
import { restoreRecord } from '#shared/journal/backups/restoreRecord.ts'
import { isLocked } from '../../platform/ports/failures.ts'
import { BATCH } from '../../platform/storage/batches.ts'
import { move, remove, requireFree, tryToRemove, whenFree } from '../../platform/storage/busyFiles.ts'
import { isWhole } from '../../platform/storage/database.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import {
  doLongWork,
  isUnfinished,
  settleUnfinishedWork,
  type LongWork,
} from '../../platform/storage/unfinishedWork.ts'
import { copyPictures, savedPictures } from './backupFiles.ts'
import { ownPictures } from '../screenshots/files.ts'

/** Merges saved records into the journal. It is safe to repeat. */
export function mergeIn(journal: Journal, batches: Iterable<JournalRecord[]>): Promise<void> {
  return journal.writeBatches(batches, (batch, writer) => {
    for (const saved of batch) {
      const current = journal.records.get(saved.kind, saved.id)
      writer.put(current, restoreRecord(current, saved, writer.stamp))
      // The server may hold an erase that has not arrived yet. The next full pull looks here.
      journal.db
        .statement('insert or ignore into restored_records (kind, id) values (?, ?)')
        .run(saved.kind, saved.id)
    }
  })
}

/** Opens a backup that is whole and that this version understands. */
export async function openBackup(file: string): Promise<Sqlite.Database> {
  await whenFree(() => requireFree(file, 'r'))
  let backup: Sqlite.Database | undefined
  try {
    backup = new Sqlite(file, { readonly: true })
    const version = Number(backup.pragma('user_version', { simple: true }))
    if (version > journalMigrations.length)
      throw new PipbookError(
        'newer-journal',
        'This backup is from a newer version of Pipbook. Update Pipbook to restore it.',
      )
    if (version === 0 || !isWhole(backup)) throw new Error('failed its check')
    return backup
  } catch (cause) {
    backup?.close()
    if (isLocked(cause)) throw cause
    requireFree(file, 'r')
    throw cause instanceof PipbookError
      ? cause
      : new PipbookError('unreadable-file', 'This backup is damaged. Choose an earlier one.', { cause })
  }
}

/** Only the records are read: the query tables of an older version do not matter. */
export function* savedRecords(backup: Sqlite.Database): Generator<JournalRecord[]> {
  const rows = backup.prepare<[], { kind: string; id: string; fields: string }>(
    'select kind, id, fields from records order by kind, id',
  )
  let batch: JournalRecord[] = []
  for (const { kind, id, fields } of rows.iterate()) {
    const parsed: Fields = JSON.parse(fields)
    if (batch.push({ kind, id, fields: parsed }) < BATCH) continue
    yield batch
    batch = []
  }
  yield batch
}

export async function mergeBackup(journal: Journal, file: string): Promise<void> {
  const backup = await openBackup(file)
  try {
    await mergeIn(journal, savedRecords(backup))
  } finally {
    backup.close()
  }
}

/** The path is relative, so that the data folder can be moved. A copy is removed once it has been restored. */
const restoreSchema = z.object({
  backup: z.string(),
  isCopy: z.boolean().optional(),
  isMerged: z.boolean().optional(),
})

export const restoreOf = ({ file }: Journal, path: string) => ({ backup: relative(dirname(file), path) })

export const RESTORING: LongWork<z.infer<typeof restoreSchema>> = {
  kind: 'restore',
  details: restoreSchema,
  async settle(journal, { backup, isCopy, isMerged }) {
    const path = join(dirname(journal.file), backup)
    if (!existsSync(path)) return
    try {
      if (!isMerged) await mergeBackup(journal, path)
    } catch (error) {
      // A backup that has been damaged since will never give more.
      if (!(error instanceof PipbookError) || error.code !== 'unreadable-file') throw error
    }
    if (isCopy) await remove(path)
  },
}

/** Restores one of the journal's own backups. If that is cut short, the next start finishes it. */
export async function restoreBackup(journal: Journal, path: string): Promise<void> {
  const { file } = journal
  const backup = await openBackup(path)
  try {
    await copyPictures(savedPictures(file), ownPictures(file))
    await doLongWork(journal, RESTORING, restoreOf(journal, path), () =>
      mergeIn(journal, savedRecords(backup)),
    )
  } finally {
    backup.close()
  }
}

/** The same for a checked backup from elsewhere, which it takes over and removes. */
export async function restoreCopy(journal: Journal, copy: string, random: string): Promise<void> {
  const path = `${journal.file}-restoring-${random}`
  const details = { ...restoreOf(journal, path), isCopy: true }
  await doLongWork(journal, RESTORING, details, async (note) => {
    await move(copy, path)
    await mergeBackup(journal, path)
    note.update({ ...details, isMerged: true })
    if (!(await tryToRemove(path))) note.keep()
  })
}

/** Finishes the restores that were cut short. False if one is still running. */
export async function finishRestores(journal: Journal): Promise<boolean> {
  await settleUnfinishedWork(journal, [RESTORING], undefined)
  return !isUnfinished(journal, RESTORING)
}
