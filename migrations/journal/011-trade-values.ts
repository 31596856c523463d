import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table trade_values (key integer primary key, noted integer, json blob)`.execute(db)
  await sql`create index trade_values_noted on trade_values (key) where noted`.execute(db)
  await sql`alter table trade_kinds add column assumed integer`.execute(db)
}
