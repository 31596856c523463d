import { folded } from '../../src-shared/access/credentials.ts'
import type { Context } from '../context.ts'
import type { Query } from '../database/database.ts'
import { Refusal } from '../http/refusal.ts'
import { isLoopback } from '../settingKinds.ts'
import { hashOf } from './tokens.ts'

const MINUTE = 60_000
const WINDOW = 15 * MINUTE

/** How many of each are allowed in the window. */
const MOST = { password: 5, recovery: 5, address: 100 }

type Limit = keyof typeof MOST

const keyOf = (limit: Limit, subject: string) => hashOf(`${limit}:${folded(subject)}`)

/** Counts an attempt before it is made, so that simultaneous ones cannot pass the limit together. */
export async function countAttempt(context: Context, limit: Limit, subject: string): Promise<void> {
  const key = keyOf(limit, subject)
  const now = context.now()
  await context.db.write(async ({ query }) => {
    const row = await query
      .insertInto('attempts')
      .values({ key, times: '', expires_at: now + WINDOW })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ expires_at: now + WINDOW }))
      .returning('times')
      .executeTakeFirstOrThrow()
    const recent = (row.times.match(/\d+/g) ?? []).map(Number).filter((time) => time > now - WINDOW)
    if (recent.length >= MOST[limit]) throw tooMany(Math.min(...recent) + WINDOW - now)
    const times = [...recent, now].join()
    await query.updateTable('attempts').set({ times }).where('key', '=', key).execute()
  })
}

/** Stops one sender from trying many accounts. Loopback is this computer, or a proxy that stands for everyone. */
export async function countAddress(context: Context, address: string): Promise<void> {
  if (!isLoopback(address)) await countAttempt(context, 'address', address)
}

export async function forgetAttempts(query: Query, limit: Limit, subject: string): Promise<void> {
  await query.deleteFrom('attempts').where('key', '=', keyOf(limit, subject)).execute()
}

function tooMany(wait: number): Refusal {
  const minutes = Math.ceil(wait / MINUTE)
  const message = `Too many attempts. Try again in ${minutes} ${minutes === 1 ? 'minute' : 'minutes'}.`
  return new Refusal(429, 'too-many-attempts', message, { 'retry-after': String(Math.ceil(wait / 1000)) })
}
