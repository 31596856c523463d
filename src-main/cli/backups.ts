import { existsSync, statSync } from 'node:fs'
import { appendFile, writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { BACKUP_ENDING } from '#shared/journal/backups/calls.ts'
import { fetchBackupFile, withBackupFile } from '#shared/journal/backups/backupTransfer.ts'
import type { Client } from '#shared/platform/api/client.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { counted } from '#shared/platform/text/words.ts'
import { isInside } from '../core/journal/backups/backupFiles.ts'
import { whenFree } from '../core/platform/storage/busyFiles.ts'
import { flushFile } from '../core/platform/storage/wholeFile.ts'
import { dataFolder } from '../systemPorts.ts'
import { openToRead, saveAs } from './localFile.ts'
import { print, withJournal, type CommonOptions } from './session.ts'

interface BackupOptions extends CommonOptions {
  list?: boolean
  out?: string
  secondFolder?: string
}

interface Restored {
  tradesBack?: number
  missingPictures?: number
  setAside?: string
}

const missing = (count = 0) =>
  count > 0 ? [`Not found on this computer: ${counted(count, 'screenshot')}.`] : []

async function saveFile(call: Client, out: string, options: CommonOptions): Promise<void> {
  if (existsSync(out) && !out.endsWith(BACKUP_ENDING) && isInside(dataFolder(options.data), out))
    throw new PipbookError(
      'invalid-input',
      `${out} belongs to Pipbook's data folder. Name another file with --out.`,
    )
  let counts = { trades: 0, pictures: 0, missingPictures: 0 }
  await saveAs(out, async (partial) => {
    await writeFile(partial, '', { mode: 0o600 })
    counts = await fetchBackupFile(call, (bytes) => whenFree(() => appendFile(partial, bytes)))
    await flushFile(partial)
  })
  const { trades, pictures, missingPictures } = counts
  print(options, { file: out, trades, pictures, missingPictures }, [
    `Backed up ${counted(trades, 'trade')} and ${counted(pictures, 'screenshot')} to ${out}`,
    ...missing(missingPictures),
  ])
}

export function backUp(options: BackupOptions): Promise<void> {
  const { list, out, secondFolder } = options
  async function work(call: Client): Promise<void> {
    if (list) {
      const backups = await call('recovery.backups', {})
      const names = backups.map(({ name }) => name)
      return print(options, { backups }, names.length > 0 ? names : ['There are no backups yet.'])
    }
    if (out !== undefined) return saveFile(call, out, options)
    if (secondFolder !== undefined) {
      const chosen = await call('backups.chooseSecondFolder', {})
      return print(options, chosen, [
        `Backed up to ${chosen?.folder}. The app will add each daily backup there.`,
      ])
    }
    const { name } = await call('backups.create', {})
    print(options, { name }, [`Backed up to backups/${name} in the data folder.`])
  }
  return withJournal(options, work, { pickFolder: async () => secondFolder && resolve(secondFolder) })
}

async function mergeOrReplace(
  merging: Promise<Restored>,
  replace: () => Promise<Restored>,
): Promise<Restored> {
  try {
    return await merging
  } catch (error) {
    if (!(error instanceof PipbookError) || error.code !== 'damaged-journal') throw error
    return replace()
  }
}

async function restoreFile(call: Client, path: string): Promise<Restored> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new PipbookError('not-found', `There is no backup named "${path}", and no such file.`)
  const source = await openToRead(path)
  async function read(position: number, length: number) {
    const { buffer, bytesRead } = await source.read(new Uint8Array(length), { position })
    return buffer.subarray(0, bytesRead)
  }
  return withBackupFile(call, read, (file) =>
    mergeOrReplace(call('backups.restoreFile', { file }), () => call('recovery.replaceJournal', { file })),
  ).finally(() => source.close())
}

export function restore(wanted: string | undefined, options: CommonOptions): Promise<void> {
  return withJournal(options, async (call) => {
    const names = (await call('recovery.backups', {})).map(({ name }) => name)
    const name = wanted ?? names[0]
    if (!name)
      throw new PipbookError(
        'not-found',
        'There is no backup to restore. Name a backup file if you have one. The app can set a damaged journal aside and keep what can still be read of it.',
      )
    const result = names.includes(name)
      ? await mergeOrReplace(call('backups.restore', { name }), () =>
          call('recovery.replaceJournal', { backup: name }),
        )
      : await restoreFile(call, name)
    const outcome = result.setAside
      ? `The damaged journal is in ${result.setAside}.`
      : `${counted(result.tradesBack ?? 0, 'trade')} came back.`
    print(options, { name, ...result }, [`Restored ${name}. ${outcome}`, ...missing(result.missingPictures)])
  })
}
