import { HOUR } from '../../../src-shared/time/zones.ts'
import type { Journal } from '../storage/journal.ts'
import type { Tables } from '../storage/tables.ts'

/** Two files' clocks can be this far apart. */
export const CLOCK_SLACK = 14 * HOUR

/** The cash entries of joined accounts, oldest first. A deposit that each of them lists counts once. */
export function cashRows({ db }: Journal, accounts: string[]): Tables['cash_entries'][] {
  const rows = db.all(
    db.query
      .selectFrom('cash_entries')
      .selectAll()
      .where('account', 'in', accounts)
      .orderBy('at')
      .orderBy('key'),
  )
  if (accounts.length < 2) return rows
  const counted = new Map<number, { at: number; listedBy: Set<string> }[]>()
  return rows.filter(({ account, amount, at }) => {
    const recent = (counted.get(amount) ?? []).filter((entry) => at - entry.at <= CLOCK_SLACK)
    const twin = recent.find(({ listedBy }) => !listedBy.has(account))
    twin?.listedBy.add(account)
    counted.set(amount, twin ? recent : [...recent, { at, listedBy: new Set([account]) }])
    return !twin
  })
}
