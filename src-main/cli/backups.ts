import type { Client } from '../../src-shared/api/client.ts'
import { PipbookError } from '../../src-shared/errors.ts'
import { counted } from '../../src-shared/words.ts'
import { print, withJournal, type CommonOptions } from './session.ts'

export function backUp(options: CommonOptions & { list?: boolean }): Promise<void> {
  return withJournal(options, async (call) => {
    if (options.list) {
      const backups = await call('recovery.backups', {})
      return print(
        options,
        { backups },
        backups.length > 0 ? backups.map(({ name }) => name) : ['There are no backups yet.'],
      )
    }
    const { name } = await call('backups.create', {})
    print(options, { name }, [`Backed up to backups/${name} in the data folder.`])
  })
}

async function restoreOrReplace(
  call: Client,
  name: string,
): Promise<{ tradesBack?: number; setAside?: string }> {
  try {
    return await call('backups.restore', { name })
  } catch (error) {
    if (!(error instanceof PipbookError) || error.code !== 'damaged-journal') throw error
    return call('recovery.replaceJournal', { backup: name })
  }
}

export function restore(wanted: string | undefined, options: CommonOptions): Promise<void> {
  return withJournal(options, async (call) => {
    const name = wanted ?? (await call('recovery.backups', {}))[0]?.name
    if (!name)
      throw new PipbookError(
        'not-found',
        'There is no backup to restore. The app can set a damaged journal aside and keep what can still be read of it.',
      )
    const result = await restoreOrReplace(call, name)
    const outcome = result.setAside
      ? `The damaged journal is in ${result.setAside}.`
      : `${counted(result.tradesBack ?? 0, 'trade')} came back.`
    print(options, { name, ...result }, [`Restored ${name}. ${outcome}`])
  })
}
