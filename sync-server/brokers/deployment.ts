import { MINUTE } from '#shared/platform/time/zones.ts'
import { FailedStart, final } from './advice.ts'
import type { Job } from './job.ts'
import { command, readAccount, unlessMissing } from './metaapi/provisioning.ts'
import { Terminal, type AccountInformation } from './metaapi/terminal.ts'

const LONGEST_START = 5 * MINUTE
/** An account that has just been made can be unknown for a while. */
const LONGEST_ABSENCE = MINUTE
const STOPPED = [
  'CREATED',
  'UNDEPLOYED',
  'UNDEPLOYING',
  'DEPLOY_FAILED',
  'REDEPLOY_FAILED',
  'UNDEPLOY_FAILED',
]

const NO_SIGN_IN = {
  kind: 'sign-in',
  message:
    'MetaApi cannot sign in to the broker. It may be closed for now, or the investor password may have changed.',
} as const
const NO_START = {
  kind: 'other',
  message: 'MetaApi did not start this account in time. Try again later.',
} as const

async function gone(job: Job): Promise<never> {
  await job.abandonAttempt()
  throw final('MetaApi no longer has this account. Connect it again.')
}

/** Deploys the account if it is not running, and waits until it has reached the broker. */
export async function openTerminal(
  job: Job,
  remote: string,
): Promise<{ terminal: Terminal; information: AccountInformation }> {
  const { context } = job
  const start = context.now()
  let hasDeployed = false
  for (let pause = 1000; ; pause = Math.min(2 * pause, 5000)) {
    const account = await readAccount(context, remote)
    const waited = context.now() - start
    if (account ? account.state.startsWith('DELET') : waited >= LONGEST_ABSENCE) return gone(job)
    const isStopped = account !== undefined && STOPPED.includes(account.state)
    // Recorded before it starts, so that a crash cannot leave a billed account running unnoticed.
    if (account && (isStopped ? !hasDeployed : job.link.deployed_at === null))
      await job.save({ deployed_at: context.now() }, { tell: false })
    if (isStopped && !hasDeployed) {
      await command(context, remote, 'deploy')
      hasDeployed = true
    }
    if (account?.state === 'DEPLOYED' && account.connectionStatus === 'CONNECTED') {
      const terminal = new Terminal(context, account)
      // The region's host may not have heard of it yet.
      const information = await terminal.information().catch(unlessMissing)
      if (information) return { terminal, information }
    }
    if (waited >= LONGEST_START)
      throw new FailedStart(
        account?.connectionStatus === 'DISCONNECTED_FROM_BROKER' ? NO_SIGN_IN : NO_START,
        false,
      )
    await context.sleep(pause)
  }
}

/** Only one type of MetaApi account reports `investorMode`. For the others, `tradeAllowed` decides. */
export async function requireReadOnly(
  job: Job,
  { investorMode, tradeAllowed }: AccountInformation,
): Promise<void> {
  if (investorMode ?? !tradeAllowed) return
  await job.abandonAttempt()
  throw final(
    'That password can place trades, so the account was disconnected. Use the read-only investor password.',
    'password',
  )
}

/** It counts as stopped only once MetaApi says so. */
export async function undeploy(job: Job, remote: string): Promise<void> {
  const isStopped = async () =>
    ['UNDEPLOYED', undefined].includes((await readAccount(job.context, remote))?.state)
  await command(job.context, remote, 'undeploy')
  if (await isStopped()) await job.save({ deployed_at: null }, { tell: false })
}
