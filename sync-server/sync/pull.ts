import { SYNC_LIMITS, type Cursor } from '../../src-shared/sync/protocol.ts'
import type { Database, Query } from '../database/database.ts'
import { sessionEnded } from '../http/refusal.ts'
import { NUMBERED } from './journal.ts'

/** Room for the cursor and the commas. */
const PAGE_BYTES = SYNC_LIMITS.body - SYNC_LIMITS.records - 1024

async function isKnown(query: Query, user: string, { position, latest, token }: Cursor): Promise<boolean> {
  if (position > latest) return false
  if (latest === 0) return token === ''
  const known = await query
    .selectFrom('cursor_tokens')
    .select('token')
    .where('user_id', '=', user)
    .where('number', '=', latest)
    .executeTakeFirst()
  return known?.token === token
}

function recordsAfter(query: Query, user: string, position: number) {
  return (
    query
      .selectFrom('records')
      .where('user_id', '=', user)
      // SQLite seeks by the first of two lower bounds, so the higher one must come first.
      .where('number', '>', position)
      .where(NUMBERED)
  )
}

/** The number at which the next page ends. It reads sizes from the index, and no record. */
async function endOfPage(query: Query, user: string, position: number): Promise<number> {
  const sizes = await recordsAfter(query, user, position)
    .select(['number', 'size'])
    .orderBy('number')
    .limit(SYNC_LIMITS.records)
    .execute()
  let bytes = 0
  return sizes.filter(({ size }) => (bytes += size) <= PAGE_BYTES).at(-1)?.number ?? position
}

/** A PullAnswer as JSON. Records are spliced in as they are stored, and never parsed. */
export function pull(db: Database, user: string, cursor: Cursor): Promise<string> {
  return db.snapshot(async (query) => {
    const { latest, token } = await query
      .selectFrom('journals')
      .select(['latest', 'token'])
      .where('user_id', '=', user)
      .executeTakeFirstOrThrow(sessionEnded)
    if (!(await isKnown(query, user, cursor))) return JSON.stringify({ reset: true })

    const position = await endOfPage(query, user, cursor.position)
    const page = await recordsAfter(query, user, cursor.position)
      .select('json')
      .where('number', '<=', position)
      .orderBy('number')
      .execute()
    const { left } = await recordsAfter(query, user, position)
      .select(({ fn }) => fn.countAll<number>().as('left'))
      .executeTakeFirstOrThrow()
    const records = page.map(({ json }) => json).join()
    return `{"records":[${records}],"cursor":${JSON.stringify({ position, latest, token })},"left":${left}}`
  })
}
