import { setImmediate } from 'node:timers/promises'
import { z } from 'zod'
import { mergeRecords } from '#shared/platform/records/merge.ts'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import { restoreRecord } from '#shared/journal/backups/restoreRecord.ts'
import { cursorSchema, FIRST_CURSOR, type Cursor, type PullAnswer } from '#shared/online/sync/protocol.ts'
import { hashesUnder, IN_NOTE_PREFIX } from '#shared/journal/screenshots/citations.ts'
import { isErased } from '#shared/platform/records/write.ts'
import { copyPictures, savedPictures } from '../../journal/backups/backupFiles.ts'
import { followDeletes } from '../../journal/trades/pulledDeletes.ts'
import { eraseScreenshots, ownPictures } from '../../journal/screenshots/files.ts'
import { readAnswer } from '../session/serverCall.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { keepState, readState } from '../../platform/storage/localState.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import type { Link } from './link.ts'
import { recordSchema } from '#shared/platform/records/recordSchema.ts'

declare module '../../platform/storage/journal.ts' {
  interface Hooks {
    /** For copies that only this computer has. The one that erased has dealt with those that sync. */
    afterPulledErase: ((journal: Journal) => void)[]
  }
}

/** During a long pull, screens are brought up to date this often. */
const TELL_EVERY = 3000

const shape = z.compile(recordSchema)

/** Records are checked but not rebuilt, so that whatever a later version put in them is kept. */
const answerSchema: z.ZodType<PullAnswer> = z.union([
  z.object({ reset: z.literal(true) }),
  z.object({
    records: z.array(z.custom<JournalRecord>((record) => shape.safeParse(record).success)),
    cursor: cursorSchema,
    left: z.int().min(0),
  }),
])

/** Gives whether an erase arrived that this device had not heard of. */
function receive({ db, records }: Journal, writer: Writer, page: JournalRecord[]): boolean {
  const wasRestored = db.statement('select 1 from restored_records where kind = ? and id = ?')
  let erases = false
  for (const pulled of page) {
    const { kind, id } = pulled
    const local = records.find(kind, id)
    let merged = local ? mergeRecords(local, pulled) : pulled
    if (local && JSON.stringify(merged.fields.erased) !== JSON.stringify(local.fields.erased)) {
      erases = true
      if (wasRestored.get(kind, id)) merged = restoreRecord(merged, local, writer.stamp)
    }
    writer.receive(local ?? { kind, id, fields: {} }, merged, pulled)
  }
  return erases
}

/** Purge All promises a backup, but one made by release 0.1 has none of the pictures in notes. */
const purgesNotePictures = (record: JournalRecord) =>
  isErased(record) && !record.fields.trashed && hashesUnder(IN_NOTE_PREFIX, record).length > 0

/** The server is not the one that was last pulled from, or has gone back in time. It is owed everything. */
function startOver(journal: Journal): void {
  journal.write(() => {
    keepState(journal.db, 'cursor', FIRST_CURSOR)
    journal.db.sqlite.exec('update records set unsent = 1 where unsent <> 1; delete from settled_screenshots')
  })
}

/** Pulls to the end. Each page is stored with its cursor, while the next is on its way. */
export async function pull({ journal, call, onProgress }: Link): Promise<'done' | 'reset'> {
  const { db } = journal
  function ask({ position, latest, token }: Cursor): Promise<Uint8Array> {
    const path = `/sync/pull?position=${position}&latest=${latest}&token=${encodeURIComponent(token)}`
    const asked = call({ method: 'GET', path, patience: 120_000, isDownload: true })
    // If storing the page before it fails, nobody waits for this one.
    asked.catch(() => undefined)
    return asked
  }
  let outcome: 'done' | 'reset' = 'done'
  let [done, erases, purges] = [0, false, false]
  try {
    await journal.writeOverTime(async (write) => {
      let next: Promise<Uint8Array> | undefined = ask(readState(db, 'cursor', cursorSchema) ?? FIRST_CURSOR)
      while (next) {
        const page: PullAnswer = readAnswer(await next, answerSchema)
        if ('reset' in page) {
          outcome = 'reset'
          return startOver(journal)
        }
        next = page.left > 0 ? ask(page.cursor) : undefined
        // The request leaves, and other calls are answered, before the thread is taken.
        if (next) await setImmediate()
        purges ||= page.records.some(purgesNotePictures)
        const afterDeletes = followDeletes(journal, page.records)
        const hasNews = write((writer) => {
          erases = receive(journal, writer, page.records) || erases
          afterDeletes(writer)
          keepState(db, 'cursor', page.cursor)
          if (page.left === 0) db.run(db.query.deleteFrom('restored_records'))
          return writer.changes.size > 0
        })
        done += page.records.length
        // A page with no news only confirms what this device sent.
        if (page.left > 0)
          onProgress(hasNews ? { direction: 'down', done, total: done + page.left } : undefined)
      }
    }, TELL_EVERY)
  } finally {
    if (erases) {
      for (const eraseCopies of journal.hooks.afterPulledErase) eraseCopies(journal)
      journal.scrub()
      if (purges) await copyPictures(ownPictures(journal.file), savedPictures(journal.file))
      await eraseScreenshots(journal)
    }
  }
  return outcome
}
