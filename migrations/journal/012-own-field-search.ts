import { sql, type Kysely } from 'kysely'

// The words of a trader's own fields get a column of their own, so that the AI's searches can leave them out.
export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`drop table note_search`,
    sql`create virtual table note_search using fts5(text, own, tokenize = 'unicode61 remove_diacritics 2')`,
    sql`insert into note_search (note_search, rank) values ('secure-delete', 1)`,
  ]
  for (const statement of statements) await statement.execute(db)
}
