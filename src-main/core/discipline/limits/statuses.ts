import type { Account } from '#shared/journal/accounts/account.ts'
import type { SizingInputs } from '#shared/discipline/sizing/calls.ts'
import { marketOf } from '#shared/sources/prices/pricing.ts'
import { fundsOf, type Activity } from '#shared/discipline/limits/activity.ts'
import { FLOORS } from '#shared/discipline/limits/halt.ts'
import type { Limit, Rules } from '#shared/discipline/limits/rules.ts'
import { limitStatusOf, type LimitStatus } from '#shared/discipline/limits/status.ts'
import { dayCounter } from '#shared/discipline/limits/tradingDays.ts'
import type { LiveAccount } from '#shared/sources/terminals/live.ts'
import { dayAt } from '#shared/platform/time/days.ts'
import { listAccounts, memberIds } from '../../journal/accounts/accounts.ts'
import { pricingOf } from '../../journal/columns/lotSizes.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { liveAccounts } from '../../sources/terminals/exporter/liveAccounts.ts'
import { activityOf } from './accountActivity.ts'
import { missingBeforeDay, readSightings, type Sightings } from './sightings.ts'
import { rulesOf, standingOf } from './storedRules.ts'

/** A limit that the trader changes is a new one, with no past. */
export function termsOf(rules: Rules, limit: Limit): string {
  return JSON.stringify([limit === 'weekend' || rules[limit], rules.initialBalance, rules.startDay])
}

export function liveOf(journal: Journal, { id, currency }: Account): LiveAccount | undefined {
  const members = memberIds(journal, id)
  return liveAccounts(journal)
    .filter((live) => members.includes(live.account) && live.currency === currency)
    .sort((a, b) => b.heardAt - a.heardAt)[0]
}

function seenBreachesOf(rules: Rules, { breached }: Sightings) {
  const standing = FLOORS.filter((limit) => breached[limit]?.terms === termsOf(rules, limit))
  return Object.fromEntries(standing.map((limit) => [limit, breached[limit]?.day]))
}

export function activityNow(journal: Journal, account: Account, now: number): Activity {
  const market = marketOf(pricingOf(journal, account), liveOf(journal, account), now)
  return journal.db.snapshot(() => activityOf(journal, account.id, memberIds(journal, account.id), market))
}

export function sizingInputsOf(journal: Journal, account: Account, now: number): SizingInputs {
  return journal.db.snapshot(() => {
    const { id } = account
    const [live, rules] = [liveOf(journal, account), rulesOf(journal, id)]
    const market = marketOf(pricingOf(journal, account), live, now)
    const activity = activityOf(journal, id, memberIds(journal, id), market)
    if (!rules) return { account: id, market, funds: fundsOf(activity, live, now) }
    const sightings = readSightings(journal, id)
    const missingBefore = missingBeforeDay(sightings, dayAt(dayCounter(rules.reset)(now)))
    const seen = {
      atResets: sightings.atResets,
      missingBefore,
      seenBreaches: seenBreachesOf(rules, sightings),
    }
    const standing = standingOf(journal, account, rules)
    const status = limitStatusOf({ account: market, rules, activity, live, now, ...seen, ...standing })
    return { account: id, market, funds: status.funds, status }
  })
}

/** Of every account that has rules. */
export function statuses(journal: Journal, now: number): { account: Account; status: LimitStatus }[] {
  return listAccounts(journal).flatMap((account) => {
    const status = rulesOf(journal, account.id) && sizingInputsOf(journal, account, now).status
    return status ? [{ account, status }] : []
  })
}
