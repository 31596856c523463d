import { appendFile, stat } from 'node:fs/promises'
import { BACKUP_ENDING } from '#shared/journal/backups/calls.ts'
import type { JournalName } from '#shared/platform/api/protocol.ts'
import { wallText } from '#shared/platform/time/zones.ts'
import { damagedJournal } from '../../platform/ports/failures.ts'
import type { Handlers, DeviceContext } from '../../platform/calls/handler.ts'
import { readSettings } from '../settings/handlers.ts'
import { whenFree } from '../../platform/storage/busyFiles.ts'
import { isWhole } from '../../platform/storage/database.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { listBackups, requireBackup } from './backupFiles.ts'
import { countMissingPictures, unpackPictures, writePortableFile } from './portableFile.ts'
import { replaceJournal } from './replaceJournal.ts'
import { restoreBackup, restoreCopy } from './restore.ts'
import { chooseSecondFolder, forgetSecondFolder, secondFolderOf } from './secondFolder.ts'
import { beginTransfer, endTransfer, readPiece, requireTransfer } from './transfers.ts'
import { writeBackup } from './writeBackup.ts'

export interface RecoveryContext extends DeviceContext {
  name: JournalName | undefined
  /** Opens a journal's file by itself, which upgrades it. */
  openAlone(file: string): Promise<Journal>
  onReplaced(): void
}

function countTrades({ db }: Journal): number {
  return db.count(db.query.selectFrom('trades').select('key'))
}

async function countingTradesBack(journal: Journal, restore: () => Promise<void>): Promise<number> {
  // A merge may never touch the damaged part, and would seem to have mended it.
  if (!isWhole(journal.db.sqlite)) throw damagedJournal()
  const before = countTrades(journal)
  await restore()
  return Math.max(0, countTrades(journal) - before)
}

export const backupHandlers: Handlers<'backups'> = {
  async 'backups.create'(_, { journal, ports, emit }) {
    const name = await writeBackup(journal, 'manual', ports.now())
    emit({ type: 'changed', kinds: ['backup'] })
    return { name }
  },

  async 'backups.restore'({ name }, { journal }) {
    const backup = requireBackup(journal.file, name)
    return { tradesBack: await countingTradesBack(journal, () => restoreBackup(journal, backup)) }
  },

  async 'backups.packFile'(_, context) {
    const { journal, ports } = context
    const file = ports.randomId()
    const path = await beginTransfer(journal.file, file)
    try {
      const counts = await writePortableFile(journal, path)
      const day = wallText(readSettings(context).zone, ports.now()).slice(0, 10)
      return {
        file,
        fileName: `pipbook-backup-${day}${BACKUP_ENDING}`,
        size: (await stat(path)).size,
        ...counts,
      }
    } catch (error) {
      await endTransfer(journal.file, file)
      throw error
    }
  },

  'backups.readFile': async ({ file, position }, { journal }) => ({
    bytes: await readPiece(requireTransfer(journal.file, file), position),
  }),

  async 'backups.restoreFile'({ file }, { journal, emit }) {
    const path = requireTransfer(journal.file, file)
    const tradesBack = await countingTradesBack(journal, async () => {
      // Pictures are on disk before the records that cite them.
      await unpackPictures(path, journal.file)
      await restoreCopy(journal, path, file)
    })
    emit({ type: 'changed', kinds: ['screenshot'] })
    return { tradesBack, missingPictures: countMissingPictures(journal) }
  },

  'backups.secondFolder': (_, { journal }) => secondFolderOf(journal),

  async 'backups.chooseSecondFolder'(_, { journal, ports, emit }) {
    const folder = await ports.pickFolder('Choose a second folder for the daily backups')
    if (folder !== undefined) await chooseSecondFolder(journal, ports, folder)
    emit({ type: 'changed', kinds: ['backup'] })
    return secondFolderOf(journal)
  },

  'backups.forgetSecondFolder'(_, { journal, emit }) {
    forgetSecondFolder(journal)
    emit({ type: 'changed', kinds: ['backup'] })
  },
}

export const recoveryHandlers: Handlers<'recovery', RecoveryContext> = {
  'recovery.backups': (_, { journals, name }) => whenFree(() => listBackups(journals.fileOf(name))),

  async 'recovery.beginFile'(_, { journals, name, ports }) {
    const file = ports.randomId()
    await beginTransfer(journals.fileOf(name), file)
    return { file }
  },

  'recovery.appendFile': ({ file, bytes }, { journals, name }) =>
    whenFree(() => appendFile(requireTransfer(journals.fileOf(name), file), bytes)),

  'recovery.discardFile': ({ file }, { journals, name }) => endTransfer(journals.fileOf(name), file),

  async 'recovery.replaceJournal'(
    { backup, file: sent },
    { journals, name, ports, openAlone, onReplaced, emit },
  ) {
    const file = journals.fileOf(name)
    const received = sent === undefined ? undefined : requireTransfer(file, sent)
    if (received) await unpackPictures(received, file)
    const saved = backup === undefined ? received : requireBackup(file, backup)
    let setAside = ''
    await journals.replace(
      file,
      async () => void (setAside = await replaceJournal(file, saved, ports, openAlone)),
    )
    emit({ type: 'changed' })
    onReplaced()
    return { setAside }
  },
}
