// Brings Flutterwave's subscriptions and the orders into line. Every step is safe to repeat.
import { DAY } from '../../src-shared/time/zones.ts'
import { lockUser } from '../auth/users.ts'
import type { Context } from '../context.ts'
import { cancelSubscription, listSubscriptions, type Subscription } from './flutterwave/calls.ts'
import type { OrderRow } from './tables.ts'

/** A subscription can appear some time after its first payment. After this long there is none. */
const APPEARS_WITHIN = DAY

/** What a filter gives is checked too: were one ignored, a stranger's subscription could be cancelled. */
async function findSubscription(
  context: Context,
  order: OrderRow,
  payment: string,
): Promise<Subscription | undefined> {
  const { email, remote_plan: plan, subscription } = order
  const having = async (filters: Record<string, string>) =>
    (await listSubscriptions(context, filters)).filter(
      (one) => one.plan === plan && one.customer.customer_email === email,
    )
  if (subscription !== null) return (await having({ email, plan })).find(({ id }) => id === subscription)

  const others = await context.db.query
    .selectFrom('orders')
    .select('subscription')
    .where('email', '=', email)
    .where('reference', '<>', order.reference)
    .execute()
  const isFree = ({ id }: Subscription) => !others.some((other) => other.subscription === id)
  return (
    (await having({ email, plan, transaction_id: payment })).find(isFree) ??
    (await having({ email, plan })).find((one) => one.status === 'active' && isFree(one))
  )
}

export async function tendSubscription(context: Context, order: OrderRow): Promise<void> {
  const { db, now } = context
  const { reference, user_id } = order
  const first = await db.query
    .selectFrom('payments')
    .selectAll()
    .where('reference', '=', reference)
    .orderBy('paid_at')
    .executeTakeFirst()
  if (!first) return
  const found = await findSubscription(context, order, first.id)
  const isUnwanted = order.state === 'ending' || user_id === null
  if (found?.status === 'active' && isUnwanted) await cancelSubscription(context, found.id)
  const hasEnded = found ? isUnwanted || found.status !== 'active' : now() > first.paid_at + APPEARS_WITHIN
  await db.write(async ({ query, announce }) => {
    await query
      .updateTable('orders')
      .set({ subscription: found?.id, checked_at: now(), state: hasEnded ? 'ended' : undefined })
      .where('reference', '=', reference)
      .execute()
    if (hasEnded && user_id !== null) announce({ type: 'plan', user: user_id })
  })
}

/** One after another, oldest first, so that two orders for one plan do not take the same subscription. */
export async function tendSubscriptionsOf(
  context: Context,
  by: 'user_id' | 'email',
  value: string,
): Promise<void> {
  const orders = await context.db.query
    .selectFrom('orders')
    .selectAll()
    .where(by, '=', value)
    .where('state', 'in', ['renewing', 'ending'])
    .orderBy('created_at')
    .execute()
  for (const order of orders) await tendSubscription(context, order)
}

/** Access lasts to the end of what is paid for. */
export async function stopRenewing({ db }: Context, user: string): Promise<void> {
  await db.write(async ({ query, announce }) => {
    await lockUser(query, user)
    await query
      .updateTable('orders')
      .set({ state: 'ending' })
      .where('user_id', '=', user)
      .where('state', '=', 'renewing')
      .execute()
    announce({ type: 'plan', user })
  })
}
