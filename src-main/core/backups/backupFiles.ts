import { existsSync, readdirSync, statSync } from 'node:fs'
import { copyFile, mkdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { BACKUP_REASONS, type Backup } from '../../../src-shared/api/backups.ts'
import { PipbookError } from '../../../src-shared/errors.ts'
import { screenshotFolderName } from '../screenshots/files.ts'
import { writeWhole } from '../storage/wholeFile.ts'

const NAME = /^(.+)-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z-([a-z-]+)\.db$/

export function backupFolder(journalFile: string): string {
  return join(dirname(journalFile), 'backups')
}

/** A time as file names may have it: `2026-04-01T12-00-00-000Z`. */
function fileTime(instant: number): string {
  return new Date(instant).toISOString().replace(/[:.]/g, '-')
}

export function freeBackupName(journalFile: string, reason: Backup['reason'], now: number): string {
  const name = `${basename(journalFile, '.db')}-${fileTime(now)}-${reason}.db`
  const taken = [name, `${name}.partial`].some((file) => existsSync(join(backupFolder(journalFile), file)))
  return taken ? freeBackupName(journalFile, reason, now + 1) : name
}

function namesIn(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : []
}

/** Newest first. */
export function listBackups(journalFile: string): Backup[] {
  const folder = backupFolder(journalFile)
  return namesIn(folder)
    .flatMap((name) => {
      const [, owner, day, hours, minutes, seconds, thousandths, word] = NAME.exec(name) ?? []
      const reason = BACKUP_REASONS.find((known) => known === word)
      if (!reason || owner !== basename(journalFile, '.db')) return []
      return [
        {
          name,
          reason,
          at: Date.parse(`${day}T${hours}:${minutes}:${seconds}.${thousandths}Z`),
          bytes: statSync(join(folder, name)).size,
        },
      ]
    })
    .sort((a, b) => b.at - a.at)
}

export function requireBackup(journalFile: string, name: string): string {
  if (listBackups(journalFile).some((backup) => backup.name === name))
    return join(backupFolder(journalFile), name)
  throw new PipbookError('not-found', `There is no backup named "${name}".`)
}

/** Screenshots are named by their content and never change, so all backups share one copy of each. */
export async function copyScreenshots(journalFile: string, towards: 'backups' | 'journal'): Promise<void> {
  const folderName = screenshotFolderName(journalFile)
  const [own, saved] = [join(dirname(journalFile), folderName), join(backupFolder(journalFile), folderName)]
  const [from, to] = towards === 'backups' ? [own, saved] : [saved, own]
  for (const name of namesIn(from)) {
    const target = join(to, name)
    if (name.endsWith('.partial') || existsSync(target)) continue
    await mkdir(to, { recursive: true })
    await writeWhole(target, (partial) => copyFile(join(from, name), partial))
  }
}
