import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`create table trade_marks (
      trade integer, kind text, label text collate nocase,
      primary key (trade, kind, label)
    ) without rowid`,
    sql`create index trade_marks_by_label on trade_marks (kind, label)`,

    sql`create virtual table note_search using fts5(text, tokenize = 'unicode61 remove_diacritics 2')`,
    // Without this, the words of an erased note would stay in the index until it is next merged.
    sql`insert into note_search (note_search, rank) values ('secure-delete', 1)`,

    sql`create table awards (
      key integer primary key,
      id text, rule text, day text, at integer, trade text, same_price text, same_day text
    )`,
    sql`create index awards_by_day on awards (rule, day)`,
    sql`create index awards_by_trade on awards (trade) where trade is not null`,
  ]
  for (const statement of statements) await statement.execute(db)
}
