import { SYNC_LIMITS, type Cursor } from '../../src-shared/sync/protocol.ts'
import type { Database, Query } from '../database/database.ts'
import { sessionEnded } from '../http/refusal.ts'
import { BY_NUMBER } from './journal.ts'

/** Room for the cursor and the commas. */
const PAGE_BYTES = SYNC_LIMITS.body - SYNC_LIMITS.records - 1024
const COUNTED_EXACTLY = 20_000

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
  return query
    .selectFrom('records')
    .where('user_id', '=', user)
    .where(BY_NUMBER)
    .where('number', '>', position)
}

/**
 * The number at which the next page ends. It reads sizes from the index, and no record. The range is closed, and
 * widened while gaps leave it short: with stale statistics, PostgreSQL would sort all the rest for each page.
 */
async function endOfPage(query: Query, user: string, position: number, latest: number): Promise<number> {
  for (let reach = SYNC_LIMITS.records; ; reach *= 4) {
    const sizes = await recordsAfter(query, user, position)
      .select(['number', 'size'])
      .where('number', '<=', position + reach)
      .orderBy('number')
      .limit(SYNC_LIMITS.records)
      .execute()
    if (sizes.length < SYNC_LIMITS.records && position + reach < latest) continue
    let bytes = 0
    return sizes.filter(({ size }) => (bytes += size) <= PAGE_BYTES).at(-1)?.number ?? position
  }
}

/** Far from the end it is an upper bound, since counting the rest for each page would cost more than the pages. */
async function countLeft(query: Query, user: string, position: number, latest: number): Promise<number> {
  if (position === latest) return 0
  if (latest - position > COUNTED_EXACTLY) return latest - position
  const { count } = await recordsAfter(query, user, position)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow()
  return count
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

    const position = await endOfPage(query, user, cursor.position, latest)
    const page = await recordsAfter(query, user, cursor.position)
      .select('json')
      .where('number', '<=', position)
      .orderBy('number')
      .execute()
    const left = await countLeft(query, user, position, latest)
    const records = page.map(({ json }) => json).join()
    return `{"records":[${records}],"cursor":${JSON.stringify({ position, latest, token })},"left":${left}}`
  })
}
