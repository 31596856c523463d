import type { Account } from '#shared/journal/accounts/account.ts'
import { describeAssumption } from '#shared/discipline/limits/assumptions.ts'
import type { Floor } from '#shared/discipline/limits/floors.ts'
import { describeHalt } from '#shared/discipline/limits/halt.ts'
import { isEstimate, type LimitStatus } from '#shared/discipline/limits/status.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { print, withJournal } from './session.ts'
import { chooseAccounts, type StatsOptions } from './stats.ts'

const roomOf = (floor: Floor | undefined) => (floor ? Number(floor.room) : null)

function figuresOf({ name }: Account, status: LimitStatus) {
  const { dailyLoss, maxLoss, halt } = status
  return {
    name,
    roomToday: roomOf(dailyLoss),
    roomOverall: roomOf(maxLoss),
    breached:
      halt?.cause === 'failed' ||
      [dailyLoss, maxLoss].some((floor) => floor?.isBreached || floor?.breachedOn !== undefined),
    estimate: isEstimate(status),
  }
}

function describe({ name, currency }: Account, status: LimitStatus): string[] {
  function left(floor: Floor | undefined): string {
    if (!floor) return 'no limit'
    return formatMoney(floor.room, currency) + (floor.breachedOn ? ` (breached on ${floor.breachedOn})` : '')
  }
  return [
    `${name} (${currency})`,
    `  Room today     ${left(status.dailyLoss)}`,
    `  Room overall   ${left(status.maxLoss)}`,
    ...(status.halt ? [`  ${describeHalt(status.halt)}`] : []),
    ...(status.funds.basis === 'live'
      ? []
      : ['  An estimate: floating losses and trades not yet in the journal are not counted.']),
    ...status.assumptions.map((one) => `  ${describeAssumption(one, currency)}`),
  ]
}

export async function showLimits(options: StatsOptions): Promise<void> {
  const limited = await withJournal(options, async (call) => {
    const statuses = await call('limits.statuses', {})
    return (await chooseAccounts(call, options.account)).flatMap((account) => {
      const status = statuses.find((held) => held.account === account.id)
      return status ? [{ account, status }] : []
    })
  })
  const lines = limited.flatMap(({ account, status }) => describe(account, status))
  print(
    options,
    { accounts: limited.map(({ account, status }) => figuresOf(account, status)) },
    lines.length > 0 ? lines : ['No limits are set. Use Set Limits on the account in the app.'],
  )
}
