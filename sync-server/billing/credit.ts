// The one way in which a plan is granted.
import Big from 'big.js'
import { lockUser } from '../auth/users.ts'
import type { Context } from '../context/context.ts'
import type { Query } from '../database/database.ts'
import type { OrderRow } from '../database/tables/billing.ts'
import { verifyById, type Transaction } from './flutterwave/calls.ts'
import { isPaid, orderNamed, ordersOf, updateOrder, type Owner } from './orderRows.ts'

/** The paid orders of a user or an e-mail address, newest first by their first payment. */
function paidOrders(query: Query, by: Owner, value: string) {
  return ordersOf(query, by, value)
    .innerJoin('payments', 'payments.reference', 'orders.reference')
    .selectAll('orders')
    .select(({ fn }) => fn.min('paid_at').as('began_at'))
    .groupBy('orders.reference')
    .orderBy('began_at', 'desc')
    .orderBy(({ fn }) => fn.min('payments.id'), 'desc')
    .execute()
}

/** A renewal may repeat the order's reference or have a new one, and names no plan or subscription. */
export async function orderOf(query: Query, transaction: Transaction): Promise<OrderRow | undefined> {
  const { tx_ref, amount, currency, email, created_at } = transaction
  const named = await orderNamed(query, tx_ref).executeTakeFirst()
  if (named) {
    const isEnough = new Big(amount).plus(named.credit ?? 0).gte(named.amount)
    return named.currency === currency && isEnough ? named : undefined
  }
  const alike = (await paidOrders(query, 'email', email)).filter(
    (order) => order.currency === currency && order.amount === amount && order.began_at < created_at,
  )
  return alike.find(({ state }) => state === 'renewing') ?? alike[0]
}

async function endOlderOrders(query: Query, user: string): Promise<void> {
  const [, ...older] = await paidOrders(query, 'user_id', user)
  for (const { reference, state } of older)
    await updateOrder(query, reference)
      .set({ next_plan: null, state: state === 'renewing' ? 'ending' : undefined })
      .execute()
}

/** `transaction` is what Flutterwave's verification gave. Gives the order that it pays for, if any. */
export async function credit({ db }: Context, transaction: Transaction): Promise<OrderRow | undefined> {
  if (transaction.status !== 'successful') return undefined
  return db.write(async ({ query, announce }) => {
    const order = await orderOf(query, transaction)
    if (!order) return undefined
    const { reference, user_id } = order
    if (user_id !== null) await lockUser(query, user_id)
    const { id, amount, created_at, email } = transaction
    const added = await query
      .insertInto('payments')
      .values({ id, reference, amount, paid_at: created_at })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst()
    if (!added) return order

    const itself = updateOrder(query, reference)
    await itself.set({ state: 'renewing', email }).where('state', 'in', ['open', 'failed']).execute()
    await itself.set({ checked_at: 0 }).execute()
    // Its subscription was never found, so it was never cancelled either.
    await itself
      .set({ state: 'ending' })
      .where('state', '=', 'ended')
      .where('subscription', 'is', null)
      .execute()
    if (user_id === null) return order
    if (!isPaid(order)) await endOlderOrders(query, user_id)
    // Any of the trader's subscriptions may have been switched on again, or now be ahead of the paid time.
    else await query.updateTable('orders').set({ checked_at: 0 }).where('user_id', '=', user_id).execute()
    announce({ type: 'plan', user: user_id })
    return order
  })
}

export async function verifyAndCredit(context: Context, id: string): Promise<OrderRow | undefined> {
  const transaction = await verifyById(context, id)
  return transaction && credit(context, transaction)
}
