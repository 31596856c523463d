import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table orders add column subscriber text`.execute(db)
  await sql`create index orders_by_subscriber on orders (subscriber)`.execute(db)
}
