import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table trade_values (key integer primary key, json text)`.execute(db)
  await sql`alter table trade_kinds add column assumed integer`.execute(db)
}
