// Which of Flutterwave's subscriptions is an order's. A payment does not name the one that it starts.
import type { Context } from '../context/context.ts'
import type { OrderRow } from '../database/tables/billing.ts'
import { listSubscriptions, type Subscription } from './flutterwave/calls.ts'
import { ordersOf, updateOrder } from './orderRows.ts'

/** A transaction id too low to belong to any merchant. */
const NO_TRANSACTION = '1'

export const addressOf = ({ email, subscriber }: OrderRow) => subscriber ?? email

/** Checks the results too: if Flutterwave ignored a filter, a stranger's subscription could be cancelled. */
export async function subscriptionsLike(
  context: Context,
  order: OrderRow,
  filters: Record<string, string> = {},
): Promise<Subscription[]> {
  const [email, plan] = [addressOf(order), order.remote_plan]
  const having = async (more: Record<string, string>) =>
    (await listSubscriptions(context, { ...filters, plan, ...more })).filter(
      (one) => one.plan === plan && one.customer.customer_email === email,
    )
  const found = await having({ email })
  // The order's address is folded, and Flutterwave's filter may mind capitals.
  return found.length > 0 ? found : having({})
}

/** Finds a subscription by its first payment. Trusted only if the same filter finds none for a made-up id. */
async function startedBy(context: Context, plan: string, payment: string): Promise<Subscription | undefined> {
  const listed = (transaction_id: string) => listSubscriptions(context, { plan, transaction_id })
  const [only, another] = await listed(payment)
  if (only?.plan !== plan || another) return undefined
  return (await listed(NO_TRANSACTION)).length === 0 ? only : undefined
}

/** `payment` is the order's first. What is found is noted on the order. */
export async function findSubscription(
  context: Context,
  order: OrderRow,
  payment: string,
): Promise<Subscription | undefined> {
  const { email, reference, subscription, remote_plan } = order
  if (subscription !== null)
    return (await subscriptionsLike(context, order)).find(({ id }) => id === subscription)

  const { query } = context.db
  const others = await ordersOf(query, 'email', email)
    .select('subscription')
    .where('reference', '<>', reference)
    .execute()
  const isFree = ({ id }: Subscription) => !others.some((other) => other.subscription === id)
  const found =
    (await subscriptionsLike(context, order, { transaction_id: payment })).find(isFree) ??
    (await subscriptionsLike(context, order)).find((one) => one.status === 'active' && isFree(one)) ??
    [await startedBy(context, remote_plan, payment)].find((one) => one && isFree(one))
  if (found)
    await updateOrder(query, reference)
      .set({ subscription: found.id, subscriber: found.customer.customer_email })
      .where('subscription', 'is', null)
      .execute()
  return found
}
