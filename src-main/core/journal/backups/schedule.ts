import { statSync } from 'node:fs'
import { z } from 'zod'
import { DAY, MINUTE } from '#shared/platform/time/zones.ts'
import type { BackgroundWork } from '../../platform/calls/backgroundWork.ts'
import { explainAndLog } from '../../platform/ports/failures.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { LocalFile } from '../../platform/storage/localFile.ts'
import { latestDaily } from './backupFiles.ts'
import { finishRestores } from './restore.ts'
import { rotateBackups } from './rotation.ts'
import { copyIfDue } from './secondFolder.ts'
import { writeBackup } from './writeBackup.ts'
import type { DeviceContext } from '../../platform/calls/handler.ts'

/** Late enough to stay out of the way of the first screen. */
const FIRST_LOOK = 15_000
const LOOK_EVERY = 10 * MINUTE

const lastSchema = z.object({ name: z.string().optional(), state: z.string().optional() })

/** It differs after any write. File times are only compared for equality, since the clock may have been wrong. */
function stateOf(journal: Journal): string {
  const files = [journal.file, `${journal.file}-wal`].map((file) => statSync(file, { throwIfNoEntry: false }))
  return files.map((file) => (file?.size ? `${file.size} ${file.mtimeMs}` : '')).join()
}

/** One a day while the journal changes. */
export async function backUpIfDue(journal: Journal, now: number): Promise<void> {
  if (!(await finishRestores(journal))) return
  const latest = latestDaily(journal.file)
  const last = new LocalFile(journal.file, 'daily-backup', lastSchema)
  const state = stateOf(journal)
  if (latest && latest.at <= now && now - latest.at < DAY) return
  if (latest && latest.name === last.state.name && state === last.state.state) return
  // Copies of an empty journal must never push out the ones that hold something.
  const { db } = journal
  if (
    !db.has(db.query.selectFrom('trades').select('key')) &&
    !db.has(db.query.selectFrom('note_search').select('rowid'))
  )
    return
  const name = await writeBackup(journal, 'automatic', now)
  last.change((kept) => Object.assign(kept, { name, state }))
  await rotateBackups(journal.file)
}

/** A trader who believes in backups that are not being made is told, once for each cause. */
export function backUpRegularly({ journals, ports, emit }: DeviceContext): BackgroundWork {
  let running = Promise.resolve()
  let timers: NodeJS.Timeout[] | undefined
  let told: string | undefined
  async function attempt(): Promise<void> {
    // A journal that cannot be opened is reported by every screen.
    const journal = await journals.open().catch(() => undefined)
    if (!journal) return
    let title = 'The automatic backup failed'
    try {
      await backUpIfDue(journal, ports.now())
      title = 'The backup did not reach your second folder'
      await copyIfDue(journal, ports, () => emit({ type: 'changed', kinds: ['backup'] }))
      told = undefined
    } catch (error) {
      const { message: body } = explainAndLog(error, ports)
      if (body !== told) emit({ type: 'notify', title, body, path: '/settings' })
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
