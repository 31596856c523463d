import { sql, type Kysely } from 'kysely'

// Handing values to SQLite and taking them back is most of the cost of an import and of a first analysis.
// So the texts that trades share are stored once, and a trade that closed in one go is a single row.
export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`drop table trades`,
    sql`drop table closings`,
    sql`create table trade_kinds (
      kind integer primary key autoincrement,
      account text, symbol text, instrument text, side text, source text, result text, trashed integer
    )`,
    sql`create index trade_kinds_by_symbol on trade_kinds (symbol, account)`,
    sql`create table trade_rows (
      key integer primary key,
      kind integer, ticket real, lots real, opened_at integer, open_price real, at integer, net real, r real,
      open_costs real, costs real
    )`,
    sql`create table part_closings (
      trade integer, position integer, closed_at integer, net real, costs real,
      primary key (trade, position)
    ) without rowid`,

    sql`create view trades as
      select key, account, ticket, symbol, instrument, side, lots, opened_at, open_price, source, at, result, net, r,
        open_costs, trashed
      from trade_rows cross join trade_kinds using (kind)`,
    sql`create view closings as
      select key as trade, 0 as position, at as closed_at, net, costs from trade_rows where costs is not null
      union all select * from part_closings`,
  ]
  for (const statement of statements) await statement.execute(db)
}
