// What choosing a plan costs. Days that are paid for are never charged for again.
import { PLANS } from '#shared/online/billing/plans.ts'
import { isPayable, type Change, type PaidPlan } from '#shared/online/billing/protocol.ts'
import { round, subtract } from '#shared/platform/money/decimal.ts'
import { lockUser } from '../auth/users.ts'
import type { Context } from '../context/context.ts'
import type { OrderRow } from '../database/tables/billing.ts'
import { Refusal } from '../http/refusal.ts'
import { offerOf } from './entitlement.ts'
import { historyOf, type History } from './history.ts'
import { chargeAfter, chargeDay, nextChargeOf } from './nextCharge.ts'
import { stopRenewing, updateOrder } from './orderRows.ts'
import { coveredUntil, paidTime, unusedBasic } from './periods.ts'

/** A subscription needs a first charge. Credit beyond it lengthens the first month instead. */
const LEAST_CHARGE = 1

function checkOnSale({ config, now }: Context, history: History, id: PaidPlan): void {
  const { takesPayments, defaultPlan } = offerOf(config)
  if (!takesPayments)
    throw new Refusal(
      409,
      'not-configured',
      'This server takes no payments. Its operator must set FLUTTERWAVE_SECRET_KEY.',
    )
  if (PLANS[id].price <= PLANS[defaultPlan].price)
    throw new Refusal(409, 'has-plan', `This server gives everyone ${PLANS[defaultPlan].name}.`)
  const next = nextChargeOf(history)
  if (next?.plan === id && next.how === 'automatic' && !isPayable(next, now()))
    throw new Refusal(409, 'has-plan', `You subscribe to ${PLANS[id].name} already.`)
}

/** `waitsOn` is the paid order that a change waits on, where nothing is to be paid now. */
function priceChange(context: Context, history: History, plan: PaidPlan): Change & { waitsOn?: OrderRow } {
  checkOnSale(context, history, plan)
  const { payments, time } = history
  const [now, end, next] = [context.now(), coveredUntil(time, plan), nextChargeOf(history)]
  const [last] = payments
  if (last && end > now && !(next?.plan === plan && isPayable(next, now)))
    return { due: '0', credit: '0', from: end, next: chargeAfter(history, last, plan), waitsOn: last.order }

  const { price } = PLANS[plan]
  const unused = plan === 'premium' ? unusedBasic(time, now) : 0
  const credit = round(Math.min(unused, price - LEAST_CHARGE), 2)
  const due = subtract(String(price), credit)
  const bought = paidTime([
    ...payments.toReversed(),
    { plan, paidAt: now, kept: Number(due), price, takesCredit: true },
  ])
  const { at: day, isOnTime } = chargeDay(now, coveredUntil(bought, plan))
  const at = isOnTime ? day : coveredUntil(bought, plan)
  const how = isOnTime ? 'automatic' : 'manual'
  return { due, credit, from: now, next: { plan, amount: String(price), at, how } }
}

export async function quoteChange(context: Context, user: string, plan: PaidPlan): Promise<Change> {
  const { waitsOn: _, ...change } = priceChange(context, await historyOf(context.db.query, user), plan)
  return change
}

/** Makes a change that costs nothing now. Any other is only priced, and takes effect when it is paid for. */
export function makeChange(context: Context, user: string, plan: PaidPlan) {
  return context.db.write(async (transaction) => {
    const { query } = transaction
    await lockUser(query, user)
    const change = priceChange(context, await historyOf(query, user), plan)
    if (!change.waitsOn) return change
    await stopRenewing(transaction, user)
    await updateOrder(query, change.waitsOn.reference).set({ next_plan: plan }).execute()
    return change
  })
}
