// What a payer is told of an order. A redirect's query is only a cue to ask Flutterwave.
import type { Order } from '../../src-shared/billing/protocol.ts'
import { MINUTE } from '../../src-shared/time/zones.ts'
import type { Context } from '../context.ts'
import { Refusal } from '../http/refusal.ts'
import { CHECKOUT_MINUTES } from './checkout.ts'
import { credit, verifyAndCredit } from './credit.ts'
import { listSuccessful, verifyByReference } from './flutterwave/calls.ts'
import { tendSubscriptionsOf } from './subscriptions.ts'
import { isPaid, type OrderRow } from './tables.ts'

/** However often a screen asks. */
const ASK_EVERY = 1000

export interface Cue {
  transactionId?: string
  gaveUp?: boolean
}

export async function findOrder({ db }: Context, reference: string, user?: string): Promise<OrderRow> {
  const order = await db.query
    .selectFrom('orders')
    .selectAll()
    .where('reference', '=', reference)
    .executeTakeFirst()
  if (order && (user === undefined || order.user_id === user)) return order
  throw new Refusal(404, 'not-found', 'There is no such payment.')
}

export function shownOrder(order: OrderRow, now: number): Order {
  const { reference, plan, state, link, created_at } = order
  if (isPaid(order)) return { reference, plan, status: 'success', link: null }
  const isOpen = now < created_at + CHECKOUT_MINUTES * MINUTE
  return {
    reference,
    plan,
    status: isOpen && state === 'open' ? 'processing' : 'failed',
    link: isOpen ? link : null,
  }
}

/** True if the payer gave up, or an attempt has ended and paid for nothing. */
async function askFlutterwave(
  context: Context,
  order: OrderRow,
  { transactionId, gaveUp = false }: Cue,
): Promise<boolean> {
  const { reference, created_at } = order
  if (transactionId && (await verifyAndCredit(context, transactionId))?.reference === reference) return false
  const attempt = await verifyByReference(context, reference)
  if (!attempt) return gaveUp
  if (await credit(context, attempt)) return false
  for (const { id, tx_ref } of await listSuccessful(context, created_at, reference))
    if (tx_ref === reference) await verifyAndCredit(context, id)
  return attempt.status === 'failed' || attempt.status === 'successful'
}

export async function checkOrder(context: Context, order: OrderRow, cue: Cue = {}): Promise<Order> {
  const { db, now } = context
  const unpaid = db.query
    .updateTable('orders')
    .where('reference', '=', order.reference)
    .where('state', 'in', ['open', 'failed'])
  const { numUpdatedRows } = await unpaid
    .set({ checked_at: now() })
    .where('checked_at', '<=', now() - ASK_EVERY)
    .executeTakeFirstOrThrow()
  if (numUpdatedRows > 0 && (await askFlutterwave(context, order, cue)))
    await unpaid.set({ state: 'failed' }).execute()

  const checked = await findOrder(context, order.reference)
  if (isPaid(checked) && !isPaid(order) && order.user_id !== null)
    context.inBackground(tendSubscriptionsOf(context, 'user_id', order.user_id))
  return shownOrder(checked, now())
}
