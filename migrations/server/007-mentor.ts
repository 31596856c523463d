import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`create table mentor_usage (
      user_id text not null references users on delete cascade, day integer not null,
      used integer not null, returned integer not null,
      primary key (user_id, day)
    )`,
    // It names no user, so that deleting an account gives nothing back.
    sql`create table mentor_totals (day integer primary key, used integer not null)`,
    sql`create table mentor_tickets (
      hash text primary key, user_id text not null references users on delete cascade, expires_at bigint not null
    )`,
  ]
  for (const statement of statements) await statement.execute(db)
}
