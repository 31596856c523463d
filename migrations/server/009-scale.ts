import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`alter table screenshots add column object text`,
    sql`create table object_removals (object text primary key, due_at bigint not null)`,
    sql`create index object_removals_due on object_removals (due_at)`,

    // Copies of the user's columns, so that one index holds the leaderboard in its order.
    sql`alter table standings add column shown integer not null default 1`,
    sql`alter table standings add column joined_at bigint not null default 0`,
    sql`update standings set (shown, joined_at) =
      (select on_leaderboard, created_at from users where id = user_id)`,
    sql`drop index standings_by_points`,
    sql`create index standings_in_order on standings (points desc, joined_at, user_id) where shown = 1`,

    sql`create table tallies (
      measure text not null, width integer not null, bucket bigint not null, traders integer not null,
      primary key (measure, width, bucket)
    )`,
    sql`insert into tallies
      select measure, width, value / width, count(*)
      from (
        select 'points' as measure, points as value from standings where shown = 1
        union all
        select 'minute', earned_at / 60000 from standings where shown = 1 and earned_at is not null
      ) as measured
      cross join (select 1 as width union all select 64 union all select 4096) as widths
      group by 1, 2, 3`,
  ]
  for (const statement of statements) await statement.execute(db)
}
