import { statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { CoreEvent } from '../../../src-shared/api/protocol.ts'
import { DAY, MINUTE } from '../../../src-shared/time/zones.ts'
import type { BackgroundWork } from '../backgroundWork.ts'
import { explainAndLog } from '../failures.ts'
import type { Holdings } from '../session/ownership.ts'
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

/** A trader who believes in backups that are not being made is told, once for each cause. */
export function backUpRegularly(
  { journals, ports }: Holdings,
  emit: (event: CoreEvent) => void,
): BackgroundWork {
  let running = Promise.resolve()
  let timers: NodeJS.Timeout[] | undefined
  let told: string | undefined
  async function attempt(): Promise<void> {
    // A journal that cannot be opened is reported by every screen.
    const journal = await journals.open().catch(() => undefined)
    try {
      if (journal) await backUpIfDue(journal, ports.now())
      told = undefined
    } catch (error) {
      const { message: body } = explainAndLog(error, ports)
      if (body !== told)
        emit({ type: 'notify', title: 'The automatic backup failed', body, path: '/settings' })
      told = body
    }
  }
  const look = () => void (running = running.then(attempt))
  return {
    start() {
      timers ??= [setTimeout(look, FIRST_LOOK).unref(), setInterval(look, LOOK_EVERY).unref()]
    },
    close() {
      timers?.forEach(clearTimeout)
      return running
    },
  }
}
