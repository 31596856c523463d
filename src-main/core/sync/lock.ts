import Sqlite from 'better-sqlite3'
import { PipbookError } from '../../../src-shared/errors.ts'
import { isLocked } from '../failures.ts'

/** Only one process syncs a journal. The system lets go of SQLite's lock when its holder dies. Gives the release. */
export function takeSyncLock(journalFile: string): () => void {
  const lock = new Sqlite(`${journalFile}-sync-lock`, { timeout: 0 })
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive')
  } catch (cause) {
    lock.close()
    if (!isLocked(cause)) throw cause
    throw new PipbookError('storage', 'Another open Pipbook is syncing this journal.', { cause })
  }
  return () => lock.close()
}
