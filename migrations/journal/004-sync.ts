import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`create index records_unsent on records (unsent) where unsent > 0`,
    sql`create table sync_state (name text primary key, value text not null) without rowid`,
    sql`create table refused_records (key integer primary key, reason text not null)`,
    sql`create table restored_records (kind text, id text, primary key (kind, id)) without rowid`,
    sql`create table settled_screenshots (head text primary key, refusal text) without rowid`,

    sql`create table cited_screenshots (record integer, head text, hash text, primary key (record, head)) without rowid`,
  ]
  for (const statement of statements) await statement.execute(db)
}
