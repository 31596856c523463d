import { hash as digest } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { LARGEST_SCREENSHOT } from '#shared/journal/screenshots/calls.ts'
import { messageOf } from '#shared/platform/errors/errors.ts'
import { hashListSchema, screenshotPath } from '#shared/online/sync/protocol.ts'
import { savedPictures } from '../../journal/backups/backupFiles.ts'
import { readScreenshot, storeScreenshot } from '../../journal/screenshots/files.ts'
import { patienceFor, readAnswer, isRefusal } from '../session/serverCall.ts'
import type { Link } from './link.ts'

export async function heldByServer({ call }: Link, cited: [hash: string, unknown][]): Promise<Set<string>> {
  const hashes = cited.map(([hash]) => hash)
  const answer = await call({ method: 'POST', path: '/sync/held-screenshots', body: { hashes } })
  return new Set(readAnswer(answer, hashListSchema).hashes)
}

/** For a picture that neither side has. Gives whether this computer's backups had it. */
export async function takeFromBackups({ journal }: Link, hash: string): Promise<boolean> {
  const saved = join(savedPictures(journal.file), hash)
  return existsSync(saved) && (await storeScreenshot(journal, await readFile(saved))) === hash
}

/** Gives why it cannot go, if it cannot. */
export async function upload({ journal, call }: Link, hash: string): Promise<string | null> {
  let bytes: Buffer | undefined
  try {
    bytes = await readScreenshot(journal, hash)
  } catch (error) {
    return `Its file cannot be read: ${messageOf(error)}`
  }
  if (!bytes) return 'Its file is no longer on this computer.'
  try {
    await call({
      method: 'PUT',
      path: screenshotPath(hash),
      body: new Uint8Array(bytes),
      patience: patienceFor(bytes.length),
    })
    return null
  } catch (error) {
    if (isRefusal(error, 400, 413)) return error.message
    throw error
  }
}

/** Gives why it was not kept, if it was not. */
export async function download({ journal, call }: Link, hash: string): Promise<string | null> {
  const bytes = await call({
    method: 'GET',
    path: screenshotPath(hash),
    patience: patienceFor(LARGEST_SCREENSHOT),
    isDownload: true,
  })
  if (digest('sha256', bytes) !== hash) return "The server's copy is damaged."
  await storeScreenshot(journal, bytes)
  return null
}
