import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>, engine: 'sqlite' | 'postgres'): Promise<void> {
  const statements = [
    sql`create table journals (
      user_id text primary key references users on delete cascade,
      latest bigint not null, token text not null, used_bytes bigint not null
    )`,

    sql`create table cursor_tokens (
      user_id text not null references users on delete cascade,
      number bigint not null, token text not null,
      primary key (user_id, number)
    )`,

    // Each query can use only the index meant for it: one does not begin with the user, and the other is
    // partial. Otherwise stale statistics make PostgreSQL walk a whole journal to find one record.
    // Neither index could serve a foreign key, so `deleteJournal` removes the rows.
    sql`create table records (
      user_id text not null, kind text not null, id text not null,
      number bigint not null, size integer not null, json text not null,
      primary key (id, kind, user_id)
    )`,
    sql`create index records_by_number on records (user_id, number, size) where number > 0`,

    sql`create table screenshots (
      user_id text not null references users on delete cascade,
      hash text not null, size integer not null, created_at bigint not null,
      bytes ${sql.raw(engine === 'postgres' ? 'bytea' : 'blob')} not null,
      primary key (user_id, hash)
    )`,

    sql`create table citations (
      user_id text not null references users on delete cascade,
      hash text not null, trade text not null, erased integer not null,
      primary key (user_id, hash, trade)
    )`,
  ]
  for (const statement of statements) await statement.execute(db)
}
