import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { CoreEvent, JournalName } from '../../../src-shared/api/protocol.ts'
import type { Handlers } from '../handler.ts'
import type { Journals } from '../journals.ts'
import type { Journal } from '../storage/journal.ts'
import type { Sync } from '../sync/sync.ts'
import { listBackups, requireBackup } from './backupFiles.ts'
import { openBackup, restoreBackup } from './restore.ts'
import { writeBackup } from './writeBackup.ts'

export interface RecoveryContext {
  journals: Journals
  name: JournalName | undefined
  sync: Sync
  emit(event: CoreEvent): void
}

function countTrades({ db }: Journal): number {
  return db.statement<{ count: number }>('select count(*) as count from trades').get()?.count ?? 0
}

export const backupHandlers: Handlers<'backups'> = {
  async 'backups.create'(_, { journal, ports, emit }) {
    const name = await writeBackup(journal, 'manual', ports.now())
    emit({ type: 'changed', kinds: ['backup'] })
    return { name }
  },

  async 'backups.restore'({ name }, { journal }) {
    const before = countTrades(journal)
    await restoreBackup(journal, requireBackup(journal.file, name))
    return { tradesBack: Math.max(0, countTrades(journal) - before) }
  },
}

export const recoveryHandlers: Handlers<'recovery', RecoveryContext> = {
  'recovery.backups': (_, { journals, name }) => listBackups(journals.fileOf(name)),

  async 'recovery.replaceJournal'({ backup }, { journals, name, sync, emit }) {
    const file = journals.fileOf(name)
    const saved = backup === undefined ? undefined : requireBackup(file, backup)
    if (saved) openBackup(saved).close()

    mkdirSync(dirname(file), { recursive: true })
    const aside = mkdtempSync(join(dirname(file), 'damaged-'))
    // The write-ahead log goes with it: it may hold the latest changes, and must not meet the new file.
    await journals.close(() => {
      for (const part of [`${file}-wal`, `${file}-shm`, file])
        if (existsSync(part)) renameSync(part, join(aside, basename(part)))
    })
    const journal = await journals.open(name)
    if (saved) await restoreBackup(journal, saved)
    emit({ type: 'changed' })
    sync.sessionChanged()
    return { setAside: basename(aside) }
  },
}
