import { stat } from 'node:fs/promises'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import { LARGEST_CALENDAR } from '#shared/sources/news/calls.ts'
import { describeImported } from '#shared/sources/news/describeImported.ts'
import { openToRead } from './localFile.ts'
import { print, withJournal } from './session.ts'
import type { StatsOptions } from './stats.ts'

export async function importNews(path: string, options: StatsOptions): Promise<void> {
  const found = await stat(path).catch(() => undefined)
  if (!found?.isFile()) throw new PipbookError('not-found', 'There is no such file.')
  if (found.size > LARGEST_CALENDAR)
    throw new PipbookError('invalid-input', 'This file is too large for a calendar.')
  const file = await openToRead(path)
  const text = await file.readFile('utf8').finally(() => file.close())
  const imported = await withJournal(options, (call) => call('news.importFile', { text }))
  print(options, imported, [describeImported(imported)])
}
