import { randomBytes } from 'node:crypto'
import { sql } from 'kysely'
import type { JournalRecord } from '#shared/platform/records/record.ts'
import type { Stamp } from '#shared/platform/records/write.ts'
import type { Config } from '../config/config.ts'
import type { Database, Query } from '../database/database.ts'
import type { Tables } from '../database/tables/tables.ts'
import { sessionEnded } from '../http/refusal.ts'

export interface RecordName {
  kind: string
  id: string
}

/** True of every record. A query must say it to use the partial index on numbers. */
export const BY_NUMBER = sql<boolean>`size > 0`

/** Neither a kind nor an id can contain a zero character, so keys cannot collide. */
export const keyOf = ({ kind, id }: RecordName) => `${kind}\0${id}`

export const storageLimit = (config: Config) => config.STORAGE_LIMIT_MB * 1024 * 1024

export function storageFull(config: Config): string {
  return `Your ${config.STORAGE_LIMIT_MB} MB on the server are full. Delete trades and empty Trash to make room.`
}

/** Holds the counter row until the transaction ends, so that a user's numbers commit in order. */
export function tryLockJournal(query: Query, user: string): Promise<Tables['journals'] | undefined> {
  return query
    .updateTable('journals')
    .set((row) => ({ latest: row.ref('latest') }))
    .where('user_id', '=', user)
    .returningAll()
    .executeTakeFirst()
}

/** For a request, whose user may have been deleted since its token was checked. */
export async function lockJournal(query: Query, user: string): Promise<Tables['journals']> {
  const journal = await tryLockJournal(query, user)
  if (!journal) throw sessionEnded()
  return journal
}

/** Locks those that nobody holds, and waits for none. On SQLite the transaction is itself the lock. */
export function lockFreeJournals(
  query: Query,
  engine: Database['engine'],
  users: string[],
): Promise<Tables['journals'][]> {
  const journals = query.selectFrom('journals').selectAll().where('user_id', 'in', users)
  return (engine === 'postgres' ? journals.forUpdate().skipLocked() : journals).execute()
}

export async function usedBytes(query: Query, user: string): Promise<number> {
  const journal = query.selectFrom('journals').select('used_bytes').where('user_id', '=', user)
  return (await journal.executeTakeFirstOrThrow(sessionEnded)).used_bytes
}

export async function addUsedBytes(query: Query, user: string, bytes: number): Promise<void> {
  await query
    .updateTable('journals')
    .set((row) => ({ used_bytes: row('used_bytes', '+', bytes) }))
    .where('user_id', '=', user)
    .execute()
}

/** For each user who has any of the records named, their stored JSON by `keyOf`. */
export async function readStoredOf(
  query: Query,
  names: ReadonlyMap<string, readonly RecordName[]>,
): Promise<Map<string, Map<string, string>>> {
  const wanted = [...names].flatMap(([user, own]) => [
    ...new Map(own.map((name) => [keyOf(name), { user, kind: name.kind, id: name.id }])).values(),
  ])
  const stored = new Map<string, Map<string, string>>()
  if (wanted.length === 0) return stored
  // Both databases walk a JSON object with json_each. A subquery goes by the key, where a join might read every row.
  const { rows } = await sql<{ key: string; json: string | null }>`
    select key, (
      select json from records
      where id = value ->> 'id' and kind = value ->> 'kind' and user_id = value ->> 'user'
    ) as json from json_each(${JSON.stringify({ ...wanted })})`.execute(query)
  for (const { key, json } of rows) {
    const name = wanted[Number(key)]
    if (name && json) stored.set(name.user, (stored.get(name.user) ?? new Map()).set(keyOf(name), json))
  }
  return stored
}

/** The stored JSON of those that exist, by `keyOf`. */
export async function readStored(
  query: Query,
  user: string,
  names: readonly RecordName[],
): Promise<Map<string, string>> {
  return (await readStoredOf(query, new Map([[user, names]]))).get(user) ?? new Map()
}

/** One of those, or else an empty record of that name. */
export function recordIn(stored: ReadonlyMap<string, string>, { kind, id }: RecordName): JournalRecord {
  const json = stored.get(keyOf({ kind, id }))
  return json ? JSON.parse(json) : { kind, id, fields: {} }
}

/** For what the server itself writes into a journal. */
export function stampAt(at: number): Stamp {
  return (value) => ({ id: randomBytes(12).toString('base64url'), value, at })
}

export async function deleteJournal(query: Query, user: string): Promise<void> {
  await lockJournal(query, user)
  await query.deleteFrom('records').where('user_id', '=', user).where(BY_NUMBER).execute()
}
