// The status of an order, as the payer sees it. A redirect's query is never trusted: Flutterwave is asked.
import type { Order } from '#shared/online/billing/protocol.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import type { Context } from '../context/context.ts'
import type { OrderRow } from '../database/tables/billing.ts'
import { Refusal } from '../http/refusal.ts'
import { CHECKOUT_MINUTES } from './checkout.ts'
import { credit, verifyAndCredit } from './credit.ts'
import { listTransactions, verifyById, verifyByReference, type Transaction } from './flutterwave/calls.ts'
import { isPaid, orderNamed, updateOrder } from './orderRows.ts'
import { tendUser } from './subscriptions.ts'

/** Flutterwave is asked about an order at most this often, however often a screen polls. */
const ASK_EVERY = 1000

export interface Cue {
  transactionId?: string
  gaveUp?: boolean
}

export async function findOrder({ db }: Context, reference: string, user?: string): Promise<OrderRow> {
  const order = await orderNamed(db.query, reference).executeTakeFirst()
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

const hasEnded = ({ status }: Transaction) => status === 'failed' || status === 'successful'

/** `failed` if the payer gave up or the attempt ended unpaid; `pending` while the cue's transaction is under way. */
async function askFlutterwave(
  context: Context,
  order: OrderRow,
  { transactionId, gaveUp = false }: Cue,
): Promise<'failed' | 'pending' | undefined> {
  const { reference, created_at } = order
  const named = transactionId ? await verifyById(context, transactionId) : undefined
  if (named && (await credit(context, named))?.reference === reference) return undefined
  if (named?.tx_ref === reference && !hasEnded(named)) return 'pending'
  const attempt = await verifyByReference(context, reference)
  if (!attempt) return gaveUp ? 'failed' : undefined
  if (await credit(context, attempt)) return undefined
  for (const { id, tx_ref } of await listTransactions(context, 'successful', created_at, reference))
    if (tx_ref === reference) await verifyAndCredit(context, id)
  return hasEnded(attempt) ? 'failed' : undefined
}

export async function checkOrder(context: Context, order: OrderRow, cue: Cue = {}): Promise<Order> {
  const { db, now } = context
  const unpaid = updateOrder(db.query, order.reference).where('state', 'in', ['open', 'failed'])
  const { numUpdatedRows } = await unpaid
    .set({ checked_at: now() })
    .where('checked_at', '<=', now() - ASK_EVERY)
    .executeTakeFirstOrThrow()
  const isAsked = numUpdatedRows > 0
  const heard = isAsked ? await askFlutterwave(context, order, cue) : undefined
  if (heard === 'failed') await unpaid.set({ state: 'failed' }).execute()

  const checked = await findOrder(context, order.reference)
  if (isPaid(checked) && !isPaid(order) && order.user_id !== null)
    context.inBackground(tendUser(context, order.user_id))
  const shown = shownOrder(checked, now())
  // Ignore an earlier card's failure: a payer who is wrongly told "failed" would pay twice.
  const isUndecided = heard === 'pending' || (!isAsked && cue.transactionId !== undefined)
  return isUndecided && shown.status === 'failed' ? { ...shown, status: 'processing' } : shown
}
