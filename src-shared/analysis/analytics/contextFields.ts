// The fields that set a trade against the clock, its account's balance and the trades before it.
import { allRows, gather, sortedRows, split, type Rows } from '../../journal/columns/rows.ts'
import { PENDING, RESULTS } from '../../journal/columns/tradeColumns.ts'
import { FIELD } from '../../journal/fields/fields.ts'
import type { Groups, Source } from '../../journal/query/source.ts'
import { once } from '../../platform/caching/cached.ts'
import { weekdayAt } from '../../platform/time/days.ts'
import { DAY, HOUR, MINUTE, unitsOnClock } from '../../platform/time/zones.ts'
import type { DerivedColumns } from './derivedColumns.ts'
import { findPrevious } from './habits.ts'

const unknown = ({ hour }: DerivedColumns) => new Float64Array(hour.length).fill(Number.NaN)
const groupsAt = (places: Int32Array, names: readonly string[]) =>
  split(allRows(places.length), places, names)

/** Where the file gave no opening time, a trade has no place among the others. */
const timed = ({ hour }: DerivedColumns, rows: Rows) => rows.filter((row) => hour[row] !== -1)

const percents = once((derived: DerivedColumns) => {
  const { trades, closings } = derived.columns
  const values = unknown(derived)
  // Backwards, so that a trade ends up with the balance before its first closing.
  for (let index = closings.trade.length - 1; index >= 0; index--) {
    const [row = 0, balance = 0] = [closings.trade[index], derived.balances.own[index]]
    const isKnown = balance > 0 && trades.result[row] !== PENDING
    values[row] = isKnown ? Math.round(((trades.net[row] ?? 0) / balance) * 1e10) / 1e8 : Number.NaN
  }
  return values
})

const minutesHeld = once(({ columns: { trades }, hour }: DerivedColumns) =>
  trades.at.map((at, row) => {
    const span = at - (trades.openedAt[row] ?? 0)
    const isKnown = trades.result[row] !== PENDING && (span > 0 || (span === 0 && hour[row] !== -1))
    return isKnown ? span / MINUTE : Number.NaN
  }),
)

const numbersInDay = once((derived: DerivedColumns) => {
  const { openedAt, key } = derived.columns.trades
  const values = unknown(derived)
  for (const rows of derived.accounts.map((all) => timed(derived, all))) {
    // Trades that opened together go by the order in which they were stored, never by how they ended.
    const keyAt = (index: number) => key[rows[index] ?? 0] ?? 0
    let before = -1
    for (const index of sortedRows(gather(openedAt, rows), (a, b) => keyAt(a) - keyAt(b))) {
      const row = rows[index] ?? 0
      values[row] = derived.openDay[row] === derived.openDay[before] ? (values[before] ?? 0) + 1 : 1
      before = row
    }
  }
  return values
})

const resultsBefore = once(({ columns, accounts, hour }: DerivedColumns) => {
  const previous = new Int32Array(hour.length).fill(-1)
  for (const rows of accounts) findPrevious(columns, rows, previous)
  const results = previous.map((before, row) =>
    hour[row] === -1 ? -1 : (columns.trades.result[before] ?? -1),
  )
  return groupsAt(results, RESULTS)
})

/** The market's day turns at 17:00 in New York, when swap is charged. */
const heldOver = (isOver: (opened: number, closed: number) => boolean) =>
  once((derived: DerivedColumns): Groups => {
    const marketDays = (times: Float64Array) => unitsOnClock(times, 'America/New_York', DAY, 7 * HOUR)
    const [opened, minutes] = [marketDays(derived.columns.trades.openedAt), minutesHeld(derived)]
    const answers = marketDays(derived.columns.trades.at).map((closed, row) =>
      Number.isNaN(minutes[row]) ? -1 : Number(isOver(opened[row] ?? 0, closed)),
    )
    return groupsAt(answers, ['false', 'true'])
  })

const overnight = heldOver((opened, closed) => closed > opened)
/** The first Saturday after the opening ended before the close. */
const overWeekend = heldOver((opened, closed) => opened + (6 - weekdayAt(opened) || 7) < closed)

export function contextFields(derived: () => DerivedColumns): Source['fields'] {
  const reveals = ['outcome'] as const
  return {
    percent: {
      label: 'Percent of Balance',
      type: 'number',
      section: 'Result',
      unit: 'percent',
      bands: [-2, -1, -0.5, 0, 0.5, 1, 2],
      reveals,
      numbers: () => percents(derived()),
    },
    holdingTime: {
      label: 'Holding Time',
      type: 'number',
      section: 'Time',
      unit: 'minutes',
      bands: [1, 5, 15, 60, 240, 1440, 10_080],
      reveals,
      numbers: () => minutesHeld(derived()),
    },
    overnight: {
      label: 'Held Overnight',
      type: 'yesNo',
      section: 'Time',
      reveals,
      groups: () => overnight(derived()),
    },
    overWeekend: {
      label: 'Held Over a Weekend',
      type: 'yesNo',
      section: 'Time',
      reveals,
      groups: () => overWeekend(derived()),
    },
    numberInDay: {
      label: 'Number in Its Day',
      type: 'number',
      section: 'Behaviour',
      unit: 'count',
      bands: [2, 3, 4, 6, 11],
      reveals: [],
      numbers: () => numbersInDay(derived()),
    },
    previousResult: {
      label: 'Result of the Trade Before',
      type: 'choice',
      section: 'Behaviour',
      choices: RESULTS.slice(0, PENDING),
      isClosed: true,
      nameOf: FIELD.result.nameOf,
      reveals,
      groups: () => resultsBefore(derived()),
    },
  }
}
