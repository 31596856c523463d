import type { Query, Transaction } from '../database/database.ts'
import type { OrderRow } from '../database/tables/billing.ts'

export const isPaid = ({ state }: OrderRow) => state !== 'open' && state !== 'failed'

/** An address is a payer's, or the one that Flutterwave lists their subscription under. */
export type Owner = 'user_id' | 'email'

export const orderNamed = (query: Query, reference: string) =>
  query.selectFrom('orders').selectAll().where('reference', '=', reference)

export const updateOrder = (query: Query, reference: string) =>
  query.updateTable('orders').where('reference', '=', reference)

export function ordersOf(query: Query, by: Owner, value: string) {
  const orders = query.selectFrom('orders')
  if (by === 'user_id') return orders.where('user_id', '=', value)
  return orders.where(({ or, eb }) => or([eb('email', '=', value), eb('subscriber', '=', value)]))
}

/** Access lasts to the end of what is paid for. The caller holds the user's lock. */
export async function stopRenewing({ query, announce }: Transaction, user: string): Promise<void> {
  const orders = query.updateTable('orders').where('user_id', '=', user)
  await orders.set({ state: 'ending' }).where('state', '=', 'renewing').execute()
  await orders.set({ next_plan: null }).execute()
  announce({ type: 'plan', user })
}
