// What a journal keeps for this computer alone: its place in the sync, and the server's last answers.
import type Sqlite from 'better-sqlite3'
import type { ZodType } from 'zod'
import type { Database } from './database.ts'

type Name =
  | 'cursor'
  | 'leaderboard'
  | 'plan'
  | 'brokers'
  | 'investorPasswords'
  | 'mentoring'
  | 'unsentComments'
  | 'followedRenamings'

const VALUE = 'select value from sync_state where name = ?'

function textOf(db: Database, name: Name): string | undefined {
  return db.get(db.query.selectFrom('sync_state').select('value').where('name', '=', name))?.value
}

/** From a file that is not open as a journal. It throws where the value is missing or cannot be read. */
export function stateInFile(file: Sqlite.Database, name: Name): unknown {
  return JSON.parse(String(file.prepare(VALUE).pluck().get(name)))
}

export function readState<T>(db: Database, name: Name, schema: ZodType<T>): T | undefined {
  const text = textOf(db, name)
  return text === undefined ? undefined : schema.safeParse(JSON.parse(text)).data
}

/** It takes no lock where the value is the same, so that an idle journal stays untouched. True if it wrote. */
export function keepState(db: Database, name: Name, value: unknown): boolean {
  const text = JSON.stringify(value)
  if (text === textOf(db, name)) return false
  db.write(() => db.run(db.query.replaceInto('sync_state').values({ name, value: text })))
  return true
}
