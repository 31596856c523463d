// Brings Flutterwave's subscriptions and the orders into line. Every step is safe to repeat.
import { DAY } from '../../src-shared/time/zones.ts'
import { lockUser } from '../auth/users.ts'
import type { Context } from '../context.ts'
import { cancelSubscription, listSubscriptions, type Subscription } from './flutterwave/calls.ts'
import { FlutterwaveError } from './flutterwave/request.ts'
import type { OrderRow } from './tables.ts'

/** A subscription can appear some time after its first payment. After this long there is none. */
const APPEARS_WITHIN = DAY

/** What a filter gives is checked too: were one ignored, a stranger's subscription could be cancelled. */
async function subscriptionsLike(
  context: Context,
  { email, remote_plan: plan }: OrderRow,
  filters: Record<string, string> = {},
): Promise<Subscription[]> {
  const having = async (more: Record<string, string>) =>
    (await listSubscriptions(context, { ...filters, plan, ...more })).filter(
      (one) => one.plan === plan && one.customer.customer_email === email,
    )
  const found = await having({ email })
  // The order's address is folded, and Flutterwave's filter may mind capitals.
  return found.length > 0 ? found : having({})
}

async function findSubscription(
  context: Context,
  order: OrderRow,
  payment: string,
): Promise<Subscription | undefined> {
  const { email, reference, subscription } = order
  if (subscription !== null)
    return (await subscriptionsLike(context, order)).find(({ id }) => id === subscription)

  const { query } = context.db
  const others = await query
    .selectFrom('orders')
    .select('subscription')
    .where('email', '=', email)
    .where('reference', '<>', reference)
    .execute()
  const isFree = ({ id }: Subscription) => !others.some((other) => other.subscription === id)
  const found =
    (await subscriptionsLike(context, order, { transaction_id: payment })).find(isFree) ??
    (await subscriptionsLike(context, order)).find((one) => one.status === 'active' && isFree(one))
  if (found)
    await query
      .updateTable('orders')
      .set({ subscription: found.id })
      .where('reference', '=', reference)
      .where('subscription', 'is', null)
      .execute()
  return found
}

/** A checkout that is paid twice starts two subscriptions. False while one is left that may be another order's. */
async function cancelSpares(context: Context, order: OrderRow): Promise<boolean> {
  const active = (await subscriptionsLike(context, order)).filter(({ status }) => status === 'active')
  const orders = await context.db.query
    .selectFrom('orders')
    .select(['subscription', 'state'])
    .where('remote_plan', '=', order.remote_plan)
    .where(({ or, eb }) => or([eb('email', '=', order.email), eb('user_id', '=', order.user_id)]))
    .execute()
  const spares = active.filter(({ id }) => !orders.some(({ subscription }) => subscription === id))
  if (orders.some(({ subscription, state }) => subscription === null && state !== 'ended'))
    return spares.length === 0
  for (const { id } of spares) await cancelSubscription(context, id)
  return true
}

/** Absence from a list does not show that it has stopped. A refusal to cancel it does. */
async function cancelUnlisted(context: Context, id: string): Promise<void> {
  await cancelSubscription(context, id).catch((error: unknown) => {
    if (!(error instanceof FlutterwaveError && [400, 404].includes(error.answered))) throw error
  })
}

export async function tendSubscription(context: Context, order: OrderRow): Promise<void> {
  const { db, now } = context
  const { reference, user_id, subscription } = order
  const [first, second] = await db.query
    .selectFrom('payments')
    .selectAll()
    .where('reference', '=', reference)
    .orderBy('paid_at')
    .orderBy('id')
    .limit(2)
    .execute()
  if (!first) return
  const found = await findSubscription(context, order, first.id)
  const isUnwanted = order.state === 'ending' || user_id === null
  if (found?.status === 'active' && isUnwanted) await cancelSubscription(context, found.id)
  const isOver = found ? isUnwanted || found.status !== 'active' : now() > first.paid_at + APPEARS_WITHIN
  if (isOver && !found && subscription !== null) await cancelUnlisted(context, subscription)
  const hasNoSpare = !second || (await cancelSpares(context, order))
  const hasEnded = isOver && hasNoSpare
  await db.write(async ({ query, announce }) => {
    await query
      .updateTable('orders')
      .set({ checked_at: now(), state: hasEnded ? 'ended' : undefined })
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
