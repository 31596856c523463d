import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`create table awards (
      user_id text not null references users on delete cascade,
      id text not null, rule text not null, cause text not null,
      day text not null, at bigint not null, seen integer not null,
      primary key (user_id, id)
    )`,
    sql`create index awards_unseen on awards (user_id) where seen = 0`,

    sql`create table standings (
      user_id text primary key references users on delete cascade,
      points integer not null, earned_at bigint, due_at bigint
    )`,
    sql`create index standings_by_points on standings (points)`,
    sql`create index standings_due on standings (due_at)`,
  ]
  for (const statement of statements) await statement.execute(db)
}
