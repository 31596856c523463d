import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    // No cascade: a link must not vanish before its MetaApi account is on the list of removals.
    sql`create table broker_links (
      id text primary key,
      user_id text not null references users,
      platform text not null, login text not null, server text not null, created_at bigint not null,
      status text not null, needs_password integer not null, problem text,
      attempt text not null, slots integer not null, requested_at bigint, remote_id text, deployed_at bigint,
      account text, same_account integer,
      asked integer not null, answered integer not null, has_erased integer not null,
      reading text, outcome text, last_sync bigint, tried_at bigint, last_deal_at bigint,
      due_at bigint not null, lease text, leased_until bigint not null
    )`,
    sql`create index broker_links_by_user on broker_links (user_id)`,
    sql`create index broker_links_due on broker_links (due_at)`,

    sql`create table broker_removals (
      attempt text primary key, remote_id text,
      watch_until bigint not null, due_at bigint not null, tries integer not null
    )`,
  ]
  for (const statement of statements) await statement.execute(db)
}
