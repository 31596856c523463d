import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`create table verified_users (user_id text primary key references users on delete cascade)`,

    sql`create table verify_tokens (
      hash text primary key,
      user_id text not null references users on delete cascade,
      expires_at bigint not null
    )`,
    sql`create index verify_tokens_by_user on verify_tokens (user_id)`,
  ]
  for (const statement of statements) await statement.execute(db)
}
