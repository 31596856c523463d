import { sql, type Kysely } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    // No cascade: an order outlives its user until its subscription has been cancelled.
    sql`create table orders (
      reference text primary key,
      user_id text references users on delete set null,
      email text not null, plan text not null, amount text not null, currency text not null,
      remote_plan text not null, link text not null, created_at bigint not null,
      state text not null, subscription text, checked_at bigint not null
    )`,
    sql`create index orders_by_user on orders (user_id)`,
    sql`create index orders_by_email on orders (email)`,

    sql`create table payments (
      id text primary key,
      reference text not null references orders on delete cascade,
      amount text not null, paid_at bigint not null
    )`,
    sql`create index payments_by_order on payments (reference)`,

    sql`create table payment_plans (key text primary key, remote_id text not null)`,
    sql`create table payment_sweeps (swept_at bigint not null)`,
    sql`insert into payment_sweeps values (0)`,
  ]
  for (const statement of statements) await statement.execute(db)
}
