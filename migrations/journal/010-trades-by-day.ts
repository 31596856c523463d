import { sql, type Kysely } from 'kysely'

// A saved trade's twin is looked for among the trades that opened or closed within a few days of it.
export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`create index trade_rows_by_day on trade_rows (at / 86400000)`,
    sql`create index trade_rows_by_opening_day on trade_rows (opened_at / 86400000)`,
    sql`create index twins_by_day on twins (at / 86400000)`,
    sql`create index twins_by_opening_day on twins (opened_at / 86400000)`,
  ]
  for (const statement of statements) await statement.execute(db)
}
