import { existsSync, readdirSync, statSync } from 'node:fs'
import { copyFile, mkdir } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { BACKUP_REASONS, type Backup } from '#shared/journal/backups/calls.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { screenshotFolderName } from '../screenshots/files.ts'
import { whenFree } from '../../platform/storage/busyFiles.ts'
import { flushFile, writeWhole } from '../../platform/storage/wholeFile.ts'
import { newestFirst } from './backupOrder.ts'

const NAME = /^(.+)-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z-([a-z-]+)\.db$/

export function backupFolder(journalFile: string): string {
  return join(dirname(journalFile), 'backups')
}

/** Pictures are named by their content and never change, so all backups share one copy of each. */
export function savedPictures(journalFile: string): string {
  return join(backupFolder(journalFile), screenshotFolderName(journalFile))
}

/** A time as file names may have it: `2026-04-01T12-00-00-000Z`. */
export function fileTime(instant: number): string {
  return new Date(instant).toISOString().replace(/[:.]/g, '-')
}

export function freeBackupName(journalFile: string, reason: Backup['reason'], now: number): string {
  const name = `${basename(journalFile, '.db')}-${fileTime(now)}-${reason}.db`
  const taken = [name, `${name}.partial`].some((file) => existsSync(join(backupFolder(journalFile), file)))
  return taken ? freeBackupName(journalFile, reason, now + 1) : name
}

export function namesIn(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : []
}

/** In no order, and without opening any. */
export function findBackups(journalFile: string) {
  const folder = backupFolder(journalFile)
  return namesIn(folder).flatMap((name) => {
    const [, owner, day, hours, minutes, seconds, thousandths, word] = NAME.exec(name) ?? []
    const reason = BACKUP_REASONS.find((known) => known === word)
    if (!reason || owner !== basename(journalFile, '.db')) return []
    const path = join(folder, name)
    const at = Date.parse(`${day}T${hours}:${minutes}:${seconds}.${thousandths}Z`)
    return [{ name, reason, at, bytes: statSync(path).size, path }]
  })
}

/** Newest first, whatever the clock said. */
export function listBackups(journalFile: string): Backup[] {
  return newestFirst(findBackups(journalFile)).map(({ path: _, ...backup }) => backup)
}

export function latestDaily(journalFile: string): Backup | undefined {
  return listBackups(journalFile).find((backup) => backup.reason === 'automatic')
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return !isAbsolute(way) && way.split(sep)[0] !== '..'
}

/** Gives the backup's path. */
export function requireBackup(journalFile: string, name: string): string {
  const found = findBackups(journalFile).find((backup) => backup.name === name)
  if (found) return found.path
  throw new PipbookError('not-found', `There is no backup named "${name}".`)
}

export async function copyPictures(from: string, to: string): Promise<void> {
  const present = new Set(namesIn(to))
  for (const name of namesIn(from)) {
    // A file manager leaves hidden files in a folder that it has shown.
    if (name.endsWith('.partial') || name.startsWith('.') || present.has(name)) continue
    await mkdir(to, { recursive: true })
    await writeWhole(join(to, name), async (partial) => {
      await whenFree(() => copyFile(join(from, name), partial))
      await flushFile(partial)
    })
  }
}
