import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`create table users (
      id text primary key,
      email text not null, email_key text not null unique,
      handle text not null, handle_key text not null unique,
      full_name text not null, on_leaderboard integer not null,
      password_hash text not null, created_at bigint not null
    )`,

    sql`create table sessions (
      id text primary key,
      user_id text not null references users on delete cascade,
      expires_at bigint not null
    )`,
    sql`create index sessions_by_user on sessions (user_id)`,

    sql`create table access_tokens (
      hash text primary key,
      session_id text not null references sessions on delete cascade,
      expires_at bigint not null
    )`,
    sql`create index access_tokens_by_session on access_tokens (session_id)`,

    sql`create table refresh_tokens (
      hash text primary key,
      session_id text not null references sessions on delete cascade,
      parent text, serial bigint not null
    )`,
    sql`create index refresh_tokens_by_session on refresh_tokens (session_id)`,

    sql`create table reset_tokens (
      hash text primary key,
      user_id text references users on delete cascade,
      expires_at bigint not null
    )`,
    sql`create index reset_tokens_by_user on reset_tokens (user_id)`,

    sql`create table attempts (key text primary key, times text not null, expires_at bigint not null)`,
  ]
  for (const statement of statements) await statement.execute(db)
}
