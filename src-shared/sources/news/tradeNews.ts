// The highest impact that each trade met.
import { untimedRows } from '../../journal/columns/openingTimes.ts'
import { allRows, countBelow, split, type Rows } from '../../journal/columns/rows.ts'
import { PENDING, splitByKind, type TradeColumns } from '../../journal/columns/tradeColumns.ts'
import { DAY, MINUTE } from '../../platform/time/zones.ts'
import { concerns, currenciesOf } from './currencies.ts'
import { IMPACTS, type NewsEvent } from './event.ts'

export const NEWS_VALUES = [...IMPACTS, 'none'] as const
const [HIGH, NONE, UNKNOWN] = [0, IMPACTS.length, -1]
const MARGIN = 5 * MINUTE

export interface Calendar {
  events: NewsEvent[]
  /** The UTC days since 1970 that it has every event of, in order. */
  days: number[]
}

/** Whether some rising values hold one in a span, ends included. */
function hasBetween(values: ArrayLike<number>, from: number, to: number): boolean {
  return (values[countBelow(values, from)] ?? Infinity) <= to
}

/** Both ends are included. */
export function covers(days: number[], from: number, to: number): boolean {
  const [first, last] = [Math.floor(from / DAY), Math.floor(to / DAY)]
  const place = countBelow(days, first)
  return days[place] === first && days[place + last - first] === last
}

function levelsOf(events: NewsEvent[]) {
  return IMPACTS.map((impact) => {
    const timesOf = (test: (event: NewsEvent) => boolean) =>
      Float64Array.from(
        events.filter((event) => event.impact === impact && test(event)),
        ({ at }) => at,
      ).sort()
    return {
      typed: timesOf(({ id }) => id !== undefined),
      timed: timesOf(({ timing }) => timing === 'timed'),
      allDay: timesOf(({ timing }) => timing === 'day'),
      tentative: timesOf(({ timing }) => timing === 'tentative'),
    }
  })
}

/** A place in NEWS_VALUES, or UNKNOWN where something higher may have come unseen. */
function placeOf(levels: ReturnType<typeof levelsOf>, isCovered: boolean, from: number, to: number): number {
  const dayBefore = from - DAY + 1
  let place = HIGH
  for (const { typed, timed, allDay, tentative } of levels) {
    const isMet =
      hasBetween(timed, from, to) ||
      hasBetween(allDay, dayBefore, to) ||
      hasBetween(tentative, from, to - DAY)
    if (isMet) return isCovered || place === HIGH || hasBetween(typed, from, to) ? place : UNKNOWN
    if (hasBetween(tentative, dayBefore, to)) return UNKNOWN
    place += 1
  }
  return isCovered ? NONE : UNKNOWN
}

/** A trade is in no group where its currencies, its hours or the calendar of its time are not known. */
export function groupByNews(
  columns: TradeColumns,
  { events, days }: Calendar,
  now: number,
): Map<string, Rows> {
  if (events.length + days.length === 0) return new Map()
  const { openedAt, at, result } = columns.trades
  const [rows, places] = [allRows(at.length), new Int32Array(at.length).fill(UNKNOWN)]
  const currencies = [...new Set(events.map(({ currency }) => currency))]
  for (const [symbol, ofSymbol] of splitByKind(columns, rows, ({ instrument }) => instrument)) {
    if (currenciesOf(symbol).length === 0) continue
    const own = new Set(currencies.filter((currency) => concerns({ currency }, symbol)))
    const levels = levelsOf(events.filter(({ currency }) => own.has(currency)))
    for (const row of ofSymbol) {
      const from = (openedAt[row] ?? 0) - MARGIN
      const to = result[row] === PENDING ? Math.max(now, from + 2 * MARGIN) : (at[row] ?? 0) + MARGIN
      places[row] = placeOf(levels, covers(days, from, to), from, to)
    }
  }
  for (const untimed of untimedRows(columns)) for (const row of untimed) places[row] = UNKNOWN
  return split(rows, places, NEWS_VALUES)
}
