// A subscription is switched off while its days are paid for, and on again just before they end. Flutterwave
// does not say when one that is switched on charges, so doing that sooner could charge too soon.
import { HOUR } from '#shared/platform/time/zones.ts'
import { lockUser } from '../auth/users.ts'
import type { Context } from '../context/context.ts'
import type { OrderRow } from '../database/tables/billing.ts'
import { activateSubscription } from './flutterwave/calls.ts'
import { historyOf } from './history.ts'
import { chargeDay, decidingPayment, NEAR, nextChargeOf } from './nextCharge.ts'
import { updateOrder } from './orderRows.ts'
import { coveredUntil } from './periods.ts'

/** Several rounds of housekeeping. */
const RESTART_AHEAD = HOUR

export function pauseIfAhead({ db, now }: Context, user: string): Promise<void> {
  return db.write(async ({ query }) => {
    await lockUser(query, user)
    const history = await historyOf(query, user)
    const last = decidingPayment(history)
    if (last?.order.state !== 'renewing') return
    const { skipped } = chargeDay(last.paidAt, coveredUntil(history.time, last.plan))
    if (skipped === undefined || now() > skipped + NEAR) return
    await updateOrder(query, last.order.reference).set({ state: 'ending', next_plan: last.plan }).execute()
  })
}

/** The order whose subscription should be switched on now, if any. */
async function orderToRestart({ db, now }: Context, user: string): Promise<OrderRow | undefined> {
  const history = await historyOf(db.query, user)
  const [next, order] = [nextChargeOf(history), decidingPayment(history)?.order]
  if (next?.how !== 'automatic' || order?.state !== 'ended') return undefined
  return now() >= Math.min(next.at, coveredUntil(history.time, next.plan)) - RESTART_AHEAD ? order : undefined
}

export async function restartIfDue(context: Context, user: string): Promise<void> {
  const { db, now } = context
  const order = await orderToRestart(context, user)
  if (!order?.subscription) return
  const isOn = await activateSubscription(context, order.subscription)
  await db.write(async ({ query, announce }) => {
    await lockUser(query, user)
    const itself = updateOrder(query, order.reference).where('state', '=', 'ended')
    if (isOn) {
      await itself.set({ state: 'renewing', next_plan: null }).where('next_plan', '=', order.plan).execute()
      // The trader changed their mind while Flutterwave was being asked.
      await itself.set({ state: 'ending' }).execute()
    } else await itself.set({ declined_at: now(), checked_at: 0 }).execute()
    announce({ type: 'plan', user })
  })
}
