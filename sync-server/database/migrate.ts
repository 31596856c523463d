import { sql, type Kysely } from 'kysely'
import { serverMigrations } from '../../migrations/server/index.ts'
import type { Database } from './database.ts'

/** Any number, as long as every process uses the same. */
const MIGRATION_LOCK = 47_311

/** Brings the database up to date in one transaction. Of processes that start together, one does the work. */
export async function migrate(db: Database, migrations = serverMigrations): Promise<void> {
  await db.write(async ({ query }) => {
    // On SQLite the transaction is itself the lock.
    if (db.engine === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(query)
    await sql`create table if not exists schema_version (version integer not null)`.execute(query)
    const { version = 0 } = (await query.selectFrom('schema_version').selectAll().executeTakeFirst()) ?? {}
    if (version > migrations.length)
      throw new Error('The database was written by a newer Pipbook server. Update this one.')
    if (version === migrations.length) return

    // A migration must not lean on today's tables, so it is given none.
    const untyped = query as Kysely<unknown>
    for (const migration of migrations.slice(version)) await migration.up(untyped, db.engine)
    await query.deleteFrom('schema_version').execute()
    await query.insertInto('schema_version').values({ version: migrations.length }).execute()
  })
}
