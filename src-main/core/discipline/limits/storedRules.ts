import type { Account } from '#shared/journal/accounts/account.ts'
import { endingSchema, type Ending, type Standing } from '#shared/discipline/limits/halt.ts'
import { holdingSchema, rulesSchema, type Rules } from '#shared/discipline/limits/rules.ts'
import { readValues } from '#shared/platform/records/read.ts'
import { daySchema } from '#shared/platform/records/values.ts'
import { memberIds } from '../../journal/accounts/accounts.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import type { Writer } from '../../platform/storage/writer.ts'

const recordsOf = (journal: Journal, account: string) =>
  memberIds(journal, account).map((id) => journal.records.get('limits', id))

/** Joined accounts share the rules that were saved last on any of them. */
export function rulesOf(journal: Journal, account: string): Rules | undefined {
  const records = recordsOf(journal, account)
  const [rules] = readValues(records, 'rules', rulesSchema)
  return rules && { ...rules, ...readValues(records, 'holding', holdingSchema)[0] }
}

export function endingOf(journal: Journal, account: string): Ending | undefined {
  return readValues(recordsOf(journal, account), 'ended', endingSchema)[0]
}

export function standingOf(journal: Journal, account: Account, rules: Rules): Standing {
  const records = recordsOf(journal, account.id)
  return {
    isProp: rules.transfers === 'payouts' || account.kind === 'evaluation' || account.kind === 'funded',
    ended: endingOf(journal, account.id),
    excused: readValues(records, 'excused', daySchema)[0],
  }
}

/** Writes fields of an account's limits, and clears them on the accounts joined with it. */
export function writeLimits(
  journal: Journal,
  writer: Writer,
  account: string,
  values: Record<string, unknown>,
): void {
  const cleared = Object.fromEntries(Object.keys(values).map((name) => [name, null]))
  for (const record of recordsOf(journal, account))
    writer.set(record, record.id === account ? values : cleared)
}

/** Release 0.1 drops the rules that it does not know when it saves `rules`, so those have a field of their own. */
export function ruleFields(rules: Rules | null) {
  if (!rules) return { rules: null, holding: null }
  const { largestSize, flatOnWeekends, newsWindow, ...known } = rules
  const holding = { largestSize, flatOnWeekends, newsWindow }
  return { rules: known, holding: Object.values(holding).some(Boolean) ? holding : null }
}
