import type { ZodType } from 'zod'
import type { Database } from '../storage/database.ts'

type Name =
  'cursor' | 'leaderboard' | 'plan' | 'brokers' | 'investorPasswords' | 'mentoring' | 'unsentComments'

export function readState<T>(db: Database, name: Name, schema: ZodType<T>): T | undefined {
  const row = db.statement<{ value: string }>('select value from sync_state where name = ?').get(name)
  return row && schema.safeParse(JSON.parse(row.value)).data
}

/** It writes nothing where the value is the same, so that an idle journal stays untouched. True if it wrote. */
export function keepState(db: Database, name: Name, value: unknown): boolean {
  const { changes } = db
    .statement(
      `insert into sync_state (name, value) values (?, ?)
     on conflict do update set value = excluded.value where value <> excluded.value`,
    )
    .run(name, JSON.stringify(value))
  return changes > 0
}
