import { forgetExpired } from './auth/sessions.ts'
import { reconcilePayments } from './billing/reconcile.ts'
import { payDueAwards } from './community/standings.ts'
import type { Context } from './context.ts'
import { forgetMentorUsage } from './mentor/allowance.ts'
import { deleteLateScreenshots } from './sync/citations.ts'

const EVERY = 15 * 60_000

/** Each is safe to run in several processes at once. */
const CHORES = [forgetExpired, payDueAwards, deleteLateScreenshots, reconcilePayments, forgetMentorUsage]

export function keepHouse(context: Context): void {
  for (const chore of CHORES) context.inBackground(chore(context))
}

/** Runs now and then at intervals, until the server stops. */
export function startHousekeeping(context: Context): void {
  keepHouse(context)
  const timer = setInterval(keepHouse, EVERY, context)
  context.stopping.addEventListener('abort', () => clearInterval(timer))
}
