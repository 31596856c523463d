// Screenshots lie in the database, so that every process sees them and one backup holds everything.
import { createHash } from 'node:crypto'
import { imageType } from '../../src-shared/screenshots/imageType.ts'
import type { Context } from '../context.ts'
import type { Query } from '../database/database.ts'
import { Refusal } from '../http/refusal.ts'
import { addUsedBytes, lockJournal, storageFull, storageLimit } from './journal.ts'

const notFound = () => new Refusal(404, 'not-found', 'This screenshot has not reached the server yet.')

function screenshot(query: Query, user: string, hash: string) {
  return query.selectFrom('screenshots').where('user_id', '=', user).where('hash', '=', hash)
}

export async function storeScreenshot(
  context: Context,
  user: string,
  hash: string,
  bytes: Buffer,
): Promise<void> {
  if (createHash('sha256').update(bytes).digest('hex') !== hash)
    throw new Refusal(400, 'wrong-hash', 'This screenshot is damaged: it does not match its SHA-256.')
  if (!imageType(bytes))
    throw new Refusal(400, 'not-an-image', 'A screenshot must be a PNG, JPEG, GIF, WebP, BMP or AVIF image.')

  await context.db.write(async ({ query, announce }) => {
    const { used_bytes } = await lockJournal(query, user)
    if (await screenshot(query, user, hash).select('size').executeTakeFirst()) return
    if (used_bytes + bytes.length > storageLimit(context.config))
      throw new Refusal(413, 'storage-full', storageFull(context.config))
    await query
      .insertInto('screenshots')
      .values({ user_id: user, hash, size: bytes.length, created_at: context.now(), bytes })
      .execute()
    await addUsedBytes(query, user, bytes.length)
    announce({ type: 'pull', user })
  })
}

export async function heldScreenshots(query: Query, user: string, hashes: string[]): Promise<string[]> {
  if (hashes.length === 0) return []
  const held = query
    .selectFrom('screenshots')
    .select('hash')
    .where('user_id', '=', user)
    .where('hash', 'in', hashes)
  return (await held.execute()).map(({ hash }) => hash)
}

export async function readScreenshot(query: Query, user: string, hash: string): Promise<Buffer> {
  return (await screenshot(query, user, hash).select('bytes').executeTakeFirstOrThrow(notFound)).bytes
}

export async function screenshotSize(query: Query, user: string, hash: string): Promise<number> {
  return (await screenshot(query, user, hash).select('size').executeTakeFirstOrThrow(notFound)).size
}
