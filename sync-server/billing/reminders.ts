import { PLANS } from '#shared/online/billing/plans.ts'
import { GRACE, isPayable } from '#shared/online/billing/protocol.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { dateOf } from '#shared/platform/time/days.ts'
import { DAY } from '#shared/platform/time/zones.ts'
import { requireUser } from '../auth/users.ts'
import type { Context } from '../context/context.ts'
import { CURRENCY } from './flutterwave/calls.ts'
import { historyOf } from './history.ts'
import { decidingPayment, nextChargeOf } from './nextCharge.ts'
import { updateOrder } from './orderRows.ts'
import { coveredUntil } from './periods.ts'

/** No month is shorter, so nothing can be late before then. */
const SHORTEST_MONTH = 28 * DAY

/** Mails a trader once for each payment that they must make, and stops waiting for it when its grace ends. */
export async function remind({ db, now, mailer }: Context, user: string): Promise<void> {
  const history = await historyOf(db.query, user)
  const [next, order] = [nextChargeOf(history), decidingPayment(history)?.order]
  if (!next || !order || !isPayable(next, now())) return
  const end = coveredUntil(history.time, next.plan)
  const itself = updateOrder(db.query, order.reference)
  if (now() >= end + GRACE) return void (await itself.set({ next_plan: null }).execute())
  if (order.reminded_of === end) return
  const [{ name }, amount] = [PLANS[next.plan], formatMoney(next.amount, CURRENCY)]
  await mailer.send({
    to: (await requireUser(db.query, user)).email,
    subject: `Your payment for Pipbook ${name} is due`,
    text: [
      {
        automatic: `Your renewal of ${name} has not arrived.`,
        manual: `The time that you paid for has ended, and you chose to go on with ${name}.`,
        declined: `Your renewal of ${name} was declined.`,
      }[next.how],
      `To pay ${amount}, open Billing in Pipbook and choose Pay Now.`,
      `You keep ${name} until ${dateOf(end + GRACE).format('D MMM YYYY, HH:mm')} UTC, and all your data after that.`,
    ].join('\n\n'),
  })
  await itself.set({ reminded_of: end }).execute()
}

/** Those whose next charge waits for something, or may be late. */
export async function usersWaiting({ db, now }: Context): Promise<string[]> {
  const rows = await db.query
    .selectFrom('orders')
    .innerJoin('payments', 'payments.reference', 'orders.reference')
    .select('user_id')
    .where(({ or, eb }) => or([eb('state', '=', 'renewing'), eb('next_plan', 'is not', null)]))
    .groupBy('orders.reference')
    .having(({ or, eb, fn }) =>
      or([
        eb('next_plan', 'is not', null),
        eb('declined_at', '>', fn.max('paid_at')),
        eb(fn.max('paid_at'), '<', now() - SHORTEST_MONTH),
      ]),
    )
    .execute()
  return rows.flatMap(({ user_id }) => user_id ?? [])
}
