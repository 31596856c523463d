import { sql } from 'kysely'
import { hash as digest } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { Fields } from '#shared/platform/records/record.ts'
import { CITING_KINDS, IN_NOTE_PREFIX, screenshotsIn } from '#shared/journal/screenshots/citations.ts'
import { SCREENSHOT_PREFIX } from '#shared/journal/fields/notes.ts'
import { codeOf } from '../../platform/ports/failures.ts'
import { remove, whenFree } from '../../platform/storage/busyFiles.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { writeWhole } from '../../platform/storage/wholeFile.ts'

/** The sample journal has a folder of its own, so that its pictures never mix with the trader's. */
export function screenshotFolderName(journalFile: string): string {
  return basename(journalFile) === 'sample.db' ? 'sample-screenshots' : 'screenshots'
}

export const ownPictures = (journalFile: string) =>
  join(dirname(journalFile), screenshotFolderName(journalFile))

const pathOf = ({ file }: Pick<Journal, 'file'>, hash: string) => join(ownPictures(file), hash)

/** Puts a picture on disk under its SHA-256, which it gives. It gets that name only once it is whole. */
export async function storeScreenshot(journal: Pick<Journal, 'file'>, bytes: Uint8Array): Promise<string> {
  const hash = digest('sha256', bytes)
  const path = pathOf(journal, hash)
  await mkdir(dirname(path), { recursive: true })
  await writeWhole(path, (partial) => writeFile(partial, bytes, { mode: 0o600, flush: true }))
  return hash
}

export function hasScreenshot(journal: Journal, hash: string): boolean {
  return existsSync(pathOf(journal, hash))
}

/** Undefined if the file is not on this computer. */
export async function readScreenshot(journal: Journal, hash: string): Promise<Buffer | undefined> {
  try {
    return await whenFree(() => readFile(pathOf(journal, hash)))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw error
  }
}

export function citedHashes({ db }: Journal): string[] {
  return db.all(db.query.selectFrom('cited_screenshots').select('hash').distinct()).map(({ hash }) => hash)
}

/** Deletes the pictures that only erased records had. One taken off a living trade stays, for Undo. */
export async function eraseScreenshots(journal: Journal): Promise<void> {
  const citing = journal.db.query
    .selectFrom('records')
    .select(['kind', 'id', 'fields'])
    .where('kind', 'in', CITING_KINDS)
    .where(sql`instr(fields, ${`"${SCREENSHOT_PREFIX}`}) + instr(fields, ${`"${IN_NOTE_PREFIX}`})`, '>', 0)
  const [erased, cited] = [new Set<string>(), new Set<string>()]
  for (const row of journal.db.all(citing)) {
    const fields: Fields = JSON.parse(row.fields)
    for (const one of screenshotsIn({ ...row, fields })) (one.erased ? erased : cited).add(one.hash)
  }
  for (const hash of erased) if (!cited.has(hash)) await remove(pathOf(journal, hash))
}
