import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table trade_exits (
    key integer primary key,
    mae real, mfe real, potential real, alone real, mae_r real, mfe_r real, potential_r real, alone_r real,
    efficiency real, ending integer, managed integer, bid_only integer, last_target integer, undecided integer
  )`.execute(db)
}
