// Habits are read from the facts alone, so that a plain import shows them.
import {
  costsOf,
  kindAt,
  LOSS,
  PENDING,
  placesByKind,
  type TradeColumns,
} from '../../journal/columns/tradeColumns.ts'
import {
  allRows,
  among,
  countBelow,
  except,
  gather,
  only,
  split,
  type Rows,
} from '../../journal/columns/rows.ts'
import { MINUTE } from '../../platform/time/zones.ts'
import { meansHeld, type Timing } from './timing.ts'

export const HABITS = ['quickReentry', 'sizeUp', 'overtrading', 'heldLoser', 'pastStop'] as const
export type Habit = (typeof HABITS)[number]

export const QUICK_MINUTES = 15
export const LARGER = 1.25
const PAST_STOP = 1.1

export const HABIT_TEXTS: Record<Habit, { name: string; meaning: string }> = {
  quickReentry: {
    name: 'Re-entering quickly after a loss',
    meaning: `Opened within ${QUICK_MINUTES} minutes of a loss, with no other trade closed in between.`,
  },
  sizeUp: {
    name: 'Sizing up after a loss',
    meaning: 'Opened after a loss, at least a quarter larger than the last closed trade in that symbol.',
  },
  overtrading: {
    name: 'Overtrading days',
    meaning: 'Opened on a day with at least twice your usual number of trades, and at least three more.',
  },
  heldLoser: {
    name: 'Holding losers longer than winners',
    meaning: 'A loss that was held more than twice as long as your average winner.',
  },
  pastStop: {
    name: 'Losses beyond the first stop',
    meaning: 'Lost over 10% more than its initial risk, before costs.',
  },
}

/** Only a loss can show these, so that their trades net less than the rest proves nothing. */
export const isOfLosses = (habit: string) => habit === 'heldLoser' || habit === 'pastStop'

/** Notes in `previous`, for each of `rows`, the last of them that had closed when it opened. */
export function findPrevious({ trades }: TradeColumns, rows: Rows, previous: Int32Array): void {
  const closed = except(rows, trades.result, PENDING)
  const closedAt = gather(trades.at, closed)
  let passed = 0
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0
    const openedAt = trades.openedAt[row] ?? 0
    // Nearly always it is one of the last few to close.
    let place = passed - 1
    while (place >= 0 && passed - place < 16 && (closedAt[place] ?? 0) > openedAt) place -= 1
    if (passed - place >= 16) place = Math.min(place, countBelow(closedAt, openedAt + 1) - 1)
    previous[row] = place < 0 ? -1 : (closed[place] ?? -1)
    if (trades.result[row] !== PENDING) passed += 1
  }
}

function markBusyDays(openDay: Int32Array, rows: Rows, marks: Uint8Array): void {
  let first = Infinity
  let last = -Infinity
  for (let index = 0; index < rows.length; index++) {
    first = Math.min(first, openDay[rows[index] ?? 0] ?? 0)
    last = Math.max(last, openDay[rows[index] ?? 0] ?? 0)
  }
  const counts = new Int32Array(last - first + 1)
  for (let index = 0; index < rows.length; index++) {
    const place = (openDay[rows[index] ?? 0] ?? 0) - first
    counts[place] = (counts[place] ?? 0) + 1
  }
  const sorted = counts.filter((count) => count > 0).toSorted()
  const usual = ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2
  const limit = Math.max(2 * usual, usual + 3)
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0
    marks[row] = Number((counts[(openDay[row] ?? 0) - first] ?? 0) >= limit)
  }
}

/** One for each trade that shows the habit. */
type Marks = Record<Habit, Uint8Array>

/** For each trade, the last one to close before it opened: in its account, and in its symbol there. */
interface Previous {
  last: Int32Array
  lastAlike: Int32Array
}

function markAnswersToLoss(
  { trades }: TradeColumns,
  hour: Int32Array,
  { last, lastAlike }: Previous,
  marks: Marks,
) {
  const { result, lots, openedAt, at } = trades
  const { quickReentry, sizeUp } = marks
  for (let row = 0; row < last.length; row++) {
    const before = last[row] ?? -1
    if (hour[row] === -1 || before === -1 || result[before] !== LOSS) continue
    const opened = openedAt[row] ?? 0
    // Of trades that opened in the same minute, neither is an answer to the other.
    if ((openedAt[before] ?? 0) >= opened) continue
    const alike = lastAlike[row] ?? -1
    const size = alike === -1 ? 0 : (lots[alike] ?? 0)
    quickReentry[row] = Number(opened - (at[before] ?? 0) <= QUICK_MINUTES * MINUTE)
    sizeUp[row] = Number(size > 0 && (lots[row] ?? 0) >= size * LARGER - 1e-9)
  }
}

function markLosses(
  columns: TradeColumns,
  rows: Rows,
  { held, costs }: Record<'held' | 'costs', Float64Array>,
  marks: Marks,
) {
  const { result, net, r } = columns.trades
  const { heldLoser, pastStop } = marks
  const longHold = 2 * meansHeld(columns, held, rows).wins
  const losses = only(rows, result, LOSS)
  for (let index = 0; index < losses.length; index++) {
    const row = losses[index] ?? 0
    heldLoser[row] = Number((held[row] ?? 0) > longHold)
    if (kindAt(columns, row)?.assumed) continue
    pastStop[row] = Number((r[row] ?? 0) * (1 - (costs[row] ?? 0) / (net[row] ?? 1)) < -PAST_STOP - 1e-9)
  }
}

/** The trades that show each habit. `accounts` hold all the trades of each, so that no filter changes a habit. */
export function findHabits(
  columns: TradeColumns,
  { hour, held, openDay }: Timing,
  accounts: Rows[],
): Map<Habit, Rows> {
  const count = hour.length
  const mask = () => new Uint8Array(count)
  const marks = {
    quickReentry: mask(),
    sizeUp: mask(),
    overtrading: mask(),
    heldLoser: mask(),
    pastStop: mask(),
  }
  const previous = { last: new Int32Array(count).fill(-1), lastAlike: new Int32Array(count) }
  const symbols = placesByKind(columns, (kind) => kind.instrument)
  const costs = costsOf(columns)
  for (const rows of accounts) {
    findPrevious(columns, rows, previous.last)
    for (const alike of split(rows, symbols.places, symbols.names).values())
      findPrevious(columns, alike, previous.lastAlike)
    markBusyDays(openDay, rows, marks.overtrading)
    markLosses(columns, rows, { held, costs }, marks)
  }
  markAnswersToLoss(columns, hour, previous, marks)
  const every = allRows(count)
  return new Map(HABITS.map((habit) => [habit, among(every, marks[habit])]))
}
