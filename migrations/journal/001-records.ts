import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`create table records (
      key integer primary key,
      kind text not null,
      id text not null,
      fields text not null,
      unsent integer not null
    ) strict`,
    sql`create unique index records_by_id on records (kind, id)`,

    // The query tables are rebuilt from records at will, and hold no constraint that could reject one.
    sql`create table trades (
      key integer primary key,
      account text, ticket real, symbol text, instrument text, side text, lots real,
      opened_at integer, open_price real, source text, at integer, result text, net real, r real, open_costs real, trashed integer
    )`,
    sql`create index trades_by_time on trades (trashed, at, ticket)`,
    sql`create table closings (
      trade integer, position integer, closed_at integer, net real, costs real,
      primary key (trade, position)
    ) without rowid`,
    sql`create table trade_links (part integer, target text, primary key (part, target)) without rowid`,
    sql`create index trade_links_by_target on trade_links (target)`,
    sql`create table cash_entries (key integer primary key, account text, at integer, type text, amount real)`,
  ]
  for (const statement of statements) await statement.execute(db)
}
