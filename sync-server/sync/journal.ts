import { sql } from 'kysely'
import type { Config } from '../config.ts'
import { chunksOf } from '../database/chunks.ts'
import type { Query } from '../database/database.ts'
import type { Tables } from '../database/tables.ts'
import { sessionEnded } from '../http/refusal.ts'

export interface RecordName {
  kind: string
  id: string
}

/** True of every record. A query must say it to use the partial index on numbers. */
export const BY_NUMBER = sql<boolean>`size > 0`

/** Neither part can hold a zero. */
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

/** The stored JSON of those that exist, by `keyOf`. */
export async function readStored(
  query: Query,
  user: string,
  names: readonly RecordName[],
): Promise<Map<string, string>> {
  const stored = new Map<string, string>()
  for (const [kind, ofKind] of Map.groupBy(names, (name) => name.kind)) {
    for (const ids of chunksOf([...new Set(ofKind.map(({ id }) => id))])) {
      const rows = await query
        .selectFrom('records')
        .select(['id', 'json'])
        .where('id', 'in', ids)
        .where('kind', '=', kind)
        .where('user_id', '=', user)
        .execute()
      for (const { id, json } of rows) stored.set(keyOf({ kind, id }), json)
    }
  }
  return stored
}

export async function deleteJournal(query: Query, user: string): Promise<void> {
  await lockJournal(query, user)
  await query.deleteFrom('records').where('user_id', '=', user).where(BY_NUMBER).execute()
}
