// Work that takes several transactions is noted in the journal while it runs, so that a crash cannot leave it half done.
// Its process holds a lock meanwhile, which is how another Pipbook tells running work from abandoned work.
import { sql } from 'kysely'
import { randomUUID } from 'node:crypto'
import { z, type ZodType } from 'zod'
import { isLocked } from '../ports/failures.ts'
import { remove } from './busyFiles.ts'
import { lockFile } from './fileLock.ts'
import type { Journal } from './journal.ts'

/** A kind of long work. Each is listed in `app/registry.ts`. */
export interface LongWork<Details, Given = unknown> {
  /** Stored in journals, so it never changes. */
  kind: string
  details: ZodType<Details>
  /**
   * Finishes the work or takes it back, and must be safe to repeat. The trader may have written more since the work
   * stopped. It runs while the journal opens, so asking `Journals` for the same journal would wait for ever.
   */
  settle(journal: Journal, details: Details, given: Given, note: WorkNote<Details>): Promise<unknown>
}

/** Called inside a transaction, each takes effect with it. */
export interface WorkNote<Details> {
  update(details: Details): void
  /** For work that fails and leaves nothing to settle. */
  clear(): void
}

interface RunningNote<Details> extends WorkNote<Details> {
  /** For work that succeeds but cannot tidy up: the next start settles it. */
  keep(): void
}

const noteSchema = z.object({ kind: z.string(), details: z.unknown(), order: z.number() })
const ORDER = sql<number>`value ->> 'order'`

const notesOf = ({ db }: Journal) =>
  db.all(
    db.query
      .selectFrom('sync_state')
      .select(['name', 'value', ORDER.as('order')])
      .where(sql<boolean>`name glob 'work-*'`)
      .orderBy(ORDER),
  )

function noteAt<Details>({ db }: Journal, name: string, kind: string, order: number): WorkNote<Details> {
  const store = db.query.replaceInto('sync_state')
  return {
    update: (details) =>
      void db.write(() => db.run(store.values({ name, value: JSON.stringify({ kind, details, order }) }))),
    clear: () => void db.write(() => db.run(db.query.deleteFrom('sync_state').where('name', '=', name))),
  }
}

async function holdingLock<T>(path: string, release: () => void, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } finally {
    release()
    // A lock's file that stays behind is empty and harmless.
    await Promise.allSettled([remove(path)])
  }
}

/**
 * If `work` throws or its process dies, the note stays, and the work is settled when the journal is next opened.
 * Work that may write nothing gives no `details`, and updates its note with its first write.
 */
export async function doLongWork<Details, T>(
  journal: Journal,
  { kind }: LongWork<Details, never>,
  details: Details | undefined,
  work: (note: RunningNote<Details>) => Promise<T>,
): Promise<T> {
  const name = `work-${randomUUID()}`
  const lock = `${journal.file}-${name}`
  return holdingLock(lock, lockFile(lock), async () => {
    const note = noteAt<Details>(journal, name, kind, (notesOf(journal).at(-1)?.order ?? -1) + 1)
    if (details !== undefined) note.update(details)
    let isKept = false
    const result = await work({ ...note, keep: () => (isKept = true) })
    if (!isKept) note.clear()
    return result
  })
}

/** True while such work is running or waits to be settled, so that the journal may hold half of it. */
export function isUnfinished(journal: Journal, { kind }: LongWork<unknown, never>): boolean {
  return notesOf(journal).some(({ value }) => noteSchema.parse(JSON.parse(value)).kind === kind)
}

/** Settles abandoned work, oldest first. What fails keeps its note for the next time, and goes to `onFailure` or is thrown. */
export async function settleUnfinishedWork<Given>(
  journal: Journal,
  kinds: LongWork<unknown, Given>[],
  given: Given,
  onFailure?: (error: unknown) => void,
): Promise<void> {
  for (const { name } of notesOf(journal)) {
    const lock = `${journal.file}-${name}`
    try {
      await holdingLock(lock, lockFile(lock), async () => {
        // Read again under the lock: its process may have moved on or finished meanwhile.
        const stored = notesOf(journal).find((note) => note.name === name)
        if (!stored) return
        const { kind, details, order } = noteSchema.parse(JSON.parse(stored.value))
        const work = kinds.find((one) => one.kind === kind)
        if (!work) return
        const note = noteAt(journal, name, kind, order)
        await work.settle(journal, work.details.parse(details), given, note)
        note.clear()
      })
    } catch (error) {
      if (isLocked(error)) continue
      if (!onFailure) throw error
      onFailure(error)
    }
  }
}
