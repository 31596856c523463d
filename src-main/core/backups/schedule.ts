import { statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { DAY, MINUTE } from '../../../src-shared/time/zones.ts'
import type { Journals } from '../journals.ts'
import type { Ports } from '../ports.ts'
import type { Journal } from '../storage/journal.ts'
import { backupFolder, listBackups } from './backupFiles.ts'
import { writeBackup } from './writeBackup.ts'

const KEPT_DAYS = 7
const KEPT_WEEKS = 4
/** Late enough to stay out of the way of the first screen. */
const FIRST_LOOK = 15_000
const LOOK_EVERY = 10 * MINUTE

function changedSince(journal: Journal, time: number): boolean {
  const files = [journal.file, `${journal.file}-wal`].map((file) => statSync(file, { throwIfNoEntry: false }))
  return files.some((file) => file !== undefined && file.size > 0 && file.mtimeMs > time)
}

/** One a day while the journal changes. The last seven stay, and before them the last of each of four weeks. */
export async function backUpIfDue(journal: Journal, now: number): Promise<void> {
  const automatic = () => listBackups(journal.file).filter((backup) => backup.reason === 'automatic')
  const [latest] = automatic()
  if (
    latest &&
    (Math.abs(now - latest.at) < DAY ||
      !changedSince(journal, statSync(join(backupFolder(journal.file), latest.name)).mtimeMs))
  )
    return
  // Copies of an empty journal must never push out the ones that hold something.
  if (!journal.db.statement('select 1 from trades union all select 1 from note_search limit 1').get()) return
  await writeBackup(journal, 'automatic', now)

  const older = automatic().slice(KEPT_DAYS)
  const weeks = [...Map.groupBy(older, (backup) => Math.floor(backup.at / (7 * DAY))).values()]
  const kept = weeks.slice(0, KEPT_WEEKS).map(([last]) => last)
  for (const backup of older)
    if (!kept.includes(backup)) await rm(join(backupFolder(journal.file), backup.name))
}

/** Gives the function that stops it. */
export function backUpRegularly(journals: Journals, ports: Ports): () => Promise<void> {
  let running = Promise.resolve()
  const look = () => {
    running = running.then(async () => backUpIfDue(await journals.open(), ports.now())).catch(ports.logError)
  }
  const timers = [setTimeout(look, FIRST_LOOK).unref(), setInterval(look, LOOK_EVERY).unref()]
  return () => {
    timers.forEach(clearTimeout)
    return running
  }
}
