import { addDays, dateOf, weekOf } from '../../platform/time/days.ts'
import type { MissedView } from './calls.ts'
import { directionOf } from './missed.ts'

/** What missed trades are filtered and grouped by. */
export const FACETS = {
  Reason: ({ reason }) => reason,
  Symbol: ({ instrument }) => instrument,
  Side: (missed) => (directionOf(missed) > 0 ? 'Long' : 'Short'),
  Setup: ({ setup }) => setup || 'No setup',
  Session: ({ session }) => session,
  Weekday: ({ day }) => dateOf(day).format('dddd'),
  Week: ({ day }) => `Week to ${dateOf(addDays(weekOf(day), 6)).format('D MMM YYYY')}`,
  Month: ({ day }) => dateOf(day).format('MMMM YYYY'),
} satisfies Record<string, (missed: MissedView) => string>

export type Facet = keyof typeof FACETS
export type Chosen = Partial<Record<Facet, string>>

/** Safe, since the object is a literal with no other keys. */
export const FACET_NAMES = Object.keys(FACETS) as Facet[]

/** "hesitated" and "Hesitated" are one reason. */
const keyOf = (name: string) => name.toLowerCase()

export function matches(missed: MissedView, chosen: Chosen): boolean {
  return FACET_NAMES.every((facet) => !chosen[facet] || keyOf(FACETS[facet](missed)) === keyOf(chosen[facet]))
}

/** One with no R is counted, and adds nothing. */
export function tallyOf(list: MissedView[]) {
  const rs = list.flatMap(({ outcome }) => outcome.r ?? [])
  const total = rs.length > 0 ? rs.reduce((sum, r) => sum + r) : undefined
  return {
    count: list.length,
    priced: rs.length,
    wins: rs.filter((r) => r > 0).length,
    total,
    mean: total === undefined ? undefined : total / rs.length,
  }
}

/** Periods stay in the list's order. Other groups come largest first. */
export function groupMissed(list: MissedView[], facet: Facet) {
  const nameOf = FACETS[facet]
  const groups = [...Map.groupBy(list, (one) => keyOf(nameOf(one))).values()].flatMap((some) =>
    some[0] ? { name: nameOf(some[0]), ...tallyOf(some) } : [],
  )
  return facet === 'Week' || facet === 'Month' ? groups : groups.sort((a, b) => b.count - a.count)
}
