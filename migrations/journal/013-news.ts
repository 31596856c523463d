import { sql, type Kysely } from 'kysely'

// The calendars that this computer was given. They are no records, so they never sync.
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table news_days (
    key integer primary key autoincrement,
    day integer not null,
    source text not null,
    events text not null,
    as_of integer not null,
    unique (day, source)
  ) strict`.execute(db)
}
