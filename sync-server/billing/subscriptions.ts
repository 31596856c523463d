// Brings Flutterwave's subscriptions and the orders into line. Every step is safe to repeat.
import { DAY } from '#shared/platform/time/zones.ts'
import { lockUser } from '../auth/users.ts'
import type { Context } from '../context/context.ts'
import type { Query } from '../database/database.ts'
import type { OrderRow } from '../database/tables/billing.ts'
import { findDeclines } from './declines.ts'
import { addressOf, findSubscription, subscriptionsLike } from './findSubscription.ts'
import { cancelSubscription } from './flutterwave/calls.ts'
import { FlutterwaveError } from './flutterwave/request.ts'
import { orderNamed, ordersOf, stopRenewing, updateOrder, type Owner } from './orderRows.ts'
import { pauseIfAhead, restartIfDue } from './pauses.ts'

/** A subscription can appear some time after its first payment. After this long there is none. */
const APPEARS_WITHIN = DAY

/** Cancels the duplicate that paying a checkout twice starts. False if one may belong to another order. */
async function cancelSpares(context: Context, order: OrderRow): Promise<boolean> {
  const active = (await subscriptionsLike(context, order)).filter(({ status }) => status === 'active')
  const orders = await context.db.query
    .selectFrom('orders')
    .select(['subscription', 'state'])
    .where('remote_plan', '=', order.remote_plan)
    .where(({ or, eb }) =>
      or([
        eb('email', 'in', [order.email, addressOf(order)]),
        eb('subscriber', '=', addressOf(order)),
        eb('user_id', '=', order.user_id),
      ]),
    )
    .execute()
  const spares = active.filter(({ id }) => !orders.some(({ subscription }) => subscription === id))
  if (orders.some(({ subscription, state }) => subscription === null && state !== 'ended'))
    return spares.length === 0
  for (const { id } of spares) await cancelSubscription(context, id)
  return true
}

/** A subscription that Flutterwave does not list may still be live, so cancel it. 400 or 404 means it is gone. */
async function cancelUnlisted(context: Context, id: string): Promise<void> {
  await cancelSubscription(context, id).catch((error: unknown) => {
    if (!(error instanceof FlutterwaveError && [400, 404].includes(error.answered))) throw error
  })
}

/** An ended subscription that is active has been switched on again at Flutterwave. A trader keeps only one. */
function adopt({ db }: Context, { reference }: OrderRow, user: string): Promise<OrderRow> {
  return db.write(async (transaction) => {
    const { query } = transaction
    await lockUser(query, user)
    const live = await ordersOf(query, 'user_id', user)
      .select('reference')
      .where('state', '=', 'renewing')
      .executeTakeFirst()
    if (!live) await stopRenewing(transaction, user)
    await updateOrder(query, reference)
      .set({ state: live ? 'ending' : 'renewing', declined_at: null })
      .where('state', '=', 'ended')
      .execute()
    return orderNamed(query, reference).executeTakeFirstOrThrow()
  })
}

export async function tendSubscription(context: Context, order: OrderRow): Promise<void> {
  const { db, now } = context
  const { reference, user_id, subscription, state } = order
  const payments = await db.query
    .selectFrom('payments')
    .selectAll()
    .where('reference', '=', reference)
    .orderBy('paid_at')
    .orderBy('id')
    .execute()
  const [first, second] = payments
  const last = payments.at(-1)
  if (!first || !last) return
  const found = await findSubscription(context, order, first.id)
  const isActive = found?.status === 'active'
  if (isActive && state === 'ended' && user_id !== null)
    return tendSubscription(context, await adopt(context, order, user_id))
  const isUnwanted = state !== 'renewing' || user_id === null
  if (isActive && isUnwanted) await cancelSubscription(context, found.id)
  const isOver = found ? isUnwanted || !isActive : state === 'ended' || now() > first.paid_at + APPEARS_WITHIN
  if (isOver && !found && subscription !== null) await cancelUnlisted(context, subscription)
  if (isOver && !isUnwanted) await findDeclines(context, Math.max(last.paid_at, order.checked_at))
  const subscriber = found?.customer.customer_email ?? order.subscriber
  const hasNoSpare = !second || (await cancelSpares(context, { ...order, subscriber }))
  await db.write(async ({ query, announce }) => {
    if (user_id !== null) await lockUser(query, user_id)
    const itself = updateOrder(query, reference).where('state', '=', state)
    await itself.set({ checked_at: now() }).execute()
    if (!isOver) return
    // It was Flutterwave that gave up, not the trader, who keeps the grace and can pay.
    if (!isUnwanted)
      await itself.set({ next_plan: order.plan }).where('declined_at', '>', last.paid_at).execute()
    await itself.set({ state: hasNoSpare ? 'ended' : 'ending' }).execute()
    if (user_id !== null) announce({ type: 'plan', user: user_id })
  })
}

/** Those that may be charging. An ended one is looked at when `checked_at` has been cleared. */
const unsettled = (query: Query, by: Owner, value: string) =>
  ordersOf(query, by, value)
    .selectAll()
    .where(({ or, and, eb }) =>
      or([
        eb('state', 'in', ['renewing', 'ending']),
        and([eb('state', '=', 'ended'), eb('subscription', 'is not', null), eb('checked_at', '=', 0)]),
      ]),
    )

/** One after another, oldest first, so that two orders for one plan do not take the same subscription. */
export async function tendSubscriptionsOf(context: Context, by: Owner, value: string): Promise<void> {
  for (const order of await unsettled(context.db.query, by, value).orderBy('created_at').execute())
    await tendSubscription(context, order)
}

export async function tendUser(context: Context, user: string): Promise<void> {
  await pauseIfAhead(context, user)
  await tendSubscriptionsOf(context, 'user_id', user)
  await restartIfDue(context, user)
}
