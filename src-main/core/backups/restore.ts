import Sqlite from 'better-sqlite3'
import { journalMigrations } from '../../../migrations/journal/index.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import type { Fields, JournalRecord } from '../../../src-shared/records/record.ts'
import { restoreRecord } from '../../../src-shared/records/restore.ts'
import { BATCH } from '../storage/batches.ts'
import { isWhole } from '../storage/database.ts'
import type { Journal } from '../storage/journal.ts'

/** Merges saved records into the journal. It is safe to repeat, so an interrupted restore is simply run again. */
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
function openBackup(file: string): Sqlite.Database {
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
    throw cause instanceof PipbookError
      ? cause
      : new PipbookError('unreadable-file', 'This backup is damaged. Choose an earlier one.', { cause })
  }
}

/** Only the records are read: the query tables of an older version do not matter. */
function* savedRecords(backup: Sqlite.Database): Generator<JournalRecord[]> {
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
  const backup = openBackup(file)
  try {
    await mergeIn(journal, savedRecords(backup))
  } finally {
    backup.close()
  }
}
