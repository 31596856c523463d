import { forgetExpired } from './auth/sessions.ts'
import { payDueAwards } from './community/standings.ts'
import type { Context } from './context.ts'
import { deleteLateScreenshots } from './sync/citations.ts'

const EVERY = 15 * 60_000

/** Each is safe to run in several processes at once. */
const CHORES = [forgetExpired, payDueAwards, deleteLateScreenshots]

/** Runs now and then at intervals, until the function that it gives is called. */
export function startHousekeeping(context: Context): () => void {
  function run() {
    for (const chore of CHORES) context.inBackground(chore(context))
  }
  run()
  const timer = setInterval(run, EVERY)
  return () => clearInterval(timer)
}
