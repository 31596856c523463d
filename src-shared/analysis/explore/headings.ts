import type { TradeFilter } from '../../journal/query/filter.ts'
import { counted } from '../../platform/text/words.ts'
import type { Grouping } from './grouping.ts'
import type { Side } from './sides.ts'

/** Of a row or a column. */
export interface Heading {
  /** Null for the trades that have no value. */
  label: string | null
  /** The groups that it holds: one, or all that had no room. */
  names: string[]
  conditions: TradeFilter
}

const MOST_ROWS = 60
const MOST_COLUMNS = 24

/** How many trades each group has. One that only had a part closed in it has 0. */
function countGroups(sides: Side[], index: number): Map<string | null, number> {
  const counts = new Map<string | null, number>()
  for (const { trades, closings, axes } of sides) {
    const axis = axes[index]
    const byPlace: number[] = []
    if (!axis) continue
    for (let next = 0; next < closings.length; next++)
      for (const place of axis.ofClosing(closings[next] ?? 0)) byPlace[place] ??= 0
    for (let next = 0; next < trades.length; next++)
      for (const place of axis.ofTrade(trades[next] ?? 0)) byPlace[place] = (byPlace[place] ?? 0) + 1
    byPlace.forEach((count, place) => {
      const name = axis.names[place] ?? null
      counts.set(name, (counts.get(name) ?? 0) + count)
    })
  }
  return counts
}

/** Where there are too many, the earliest stretches or the least traded groups share one, so no trade is left out. */
export function headingsOf(grouping: Grouping, sides: Side[], index: number): Heading[] {
  const [counts, most] = [countGroups(sides, index), index === 0 ? MOST_ROWS : MOST_COLUMNS]
  const names = grouping.inOrder([...counts.keys()].flatMap((name) => name ?? []))
  const leastFirst = grouping.step
    ? names
    : names.toSorted((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0))
  const joined = names.length > most ? leastFirst.slice(0, 1 - most) : []
  const isJoined = new Set(joined)
  const heading = (label: string | null, own: string[]) => ({
    label,
    names: own,
    conditions: grouping.conditionsOf(own),
  })
  const shown = names.flatMap((name) => (isJoined.has(name) ? [] : heading(grouping.labelOf(name), [name])))
  if (joined.length > 0 && grouping.step) shown.unshift(heading('Earlier', joined))
  else if (joined.length > 0) shown.push(heading(counted(joined.length, 'other'), joined))
  return counts.has(null) ? [...shown, heading(null, [])] : shown
}

export function placesAmong(headings: Heading[]): (name: string | null) => number {
  const places = new Map(headings.flatMap(({ names }, place) => names.map((name) => [name, place] as const)))
  return (name) => (name === null ? undefined : places.get(name)) ?? headings.length - 1
}
