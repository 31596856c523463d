// Flutterwave tries a declined renewal for an hour and a half, and then cancels the subscription.
import { DAY } from '#shared/platform/time/zones.ts'
import type { Context } from '../context/context.ts'
import { orderOf } from './credit.ts'
import { listTransactions, type Transaction } from './flutterwave/calls.ts'
import { updateOrder } from './orderRows.ts'

/** A failure this soon after a payment is another try on its checkout page. */
const SAME_CHECKOUT = DAY

export async function noteDecline({ db }: Context, transaction: Transaction): Promise<void> {
  const { status, created_at } = transaction
  if (status !== 'failed') return
  await db.write(async ({ query, announce }) => {
    const order = await orderOf(query, transaction)
    if (order?.state !== 'renewing' || order.user_id === null) return
    const recent = await query
      .selectFrom('payments')
      .select('id')
      .where('reference', '=', order.reference)
      .where('paid_at', '>', created_at - SAME_CHECKOUT)
      .executeTakeFirst()
    if (recent) return
    await updateOrder(query, order.reference).set({ declined_at: created_at }).execute()
    announce({ type: 'plan', user: order.user_id })
  })
}

/** For declines whose webhooks were lost. */
export async function findDeclines(context: Context, since: number): Promise<void> {
  for (const transaction of await listTransactions(context, 'failed', since))
    await noteDecline(context, transaction)
}
