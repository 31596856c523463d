// Habits are read from the facts alone, so that a plain import shows them.
import { LOSS, PENDING, splitByKind, WIN, type Book } from '../statistics/book.ts'
import { countBelow, except, gather, keep, only, type Rows } from '../statistics/rows.ts'
import { MINUTE } from '../time/zones.ts'
import type { Timing } from './timing.ts'

export const HABITS = ['quickReentry', 'sizeUp', 'overtrading', 'heldLoser', 'pastStop'] as const
export type Habit = (typeof HABITS)[number]

const QUICK_MINUTES = 15
const LARGER = 1.25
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
function findPrevious({ trades }: Book, rows: Rows, previous: Int32Array): void {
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

function onBusyDays(openDay: Int32Array, rows: Rows): Rows {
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
  return keep(rows, (row) => (counts[(openDay[row] ?? 0) - first] ?? 0) >= limit)
}

/** NaN if none of the rows has this result and a holding time. */
export function meanHeld({ trades }: Book, held: Float64Array, rows: Rows, result?: number): number {
  let total = 0
  let count = 0
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0
    const time = held[row] ?? 0
    if (Number.isNaN(time) || (result !== undefined && trades.result[row] !== result)) continue
    total += time
    count += 1
  }
  return total / count
}

function costsOf({ trades, closings }: Book): Float64Array {
  const costs = new Float64Array(trades.at.length)
  for (let index = 0; index < closings.trade.length; index++) {
    const row = closings.trade[index] ?? 0
    costs[row] = (costs[row] ?? 0) + (closings.costs[index] ?? 0)
  }
  return costs
}

function joined(lists: Rows[]): Rows {
  const rows = new Int32Array(lists.reduce((count, list) => count + list.length, 0))
  lists.reduce((start, list) => (rows.set(list, start), start + list.length), 0)
  return lists.length > 1 ? rows.toSorted() : rows
}

/** The trades that show each habit. `accounts` hold all the trades of each, so that no filter changes a habit. */
export function findHabits(book: Book, { hour, held, openDay }: Timing, accounts: Rows[]): Map<Habit, Rows> {
  const { result, lots, openedAt, at, net, r } = book.trades
  const [last, lastAlike] = [new Int32Array(at.length), new Int32Array(at.length)]
  const costs = costsOf(book)
  const found = accounts.map((rows): Record<Habit, Rows> => {
    findPrevious(book, rows, last)
    for (const alike of splitByKind(book, rows, (kind) => kind.instrument).values())
      findPrevious(book, alike, lastAlike)
    const afterLoss = keep(rows, (row) => {
      const before = last[row] ?? -1
      if (hour[row] === -1 || before === -1 || result[before] !== LOSS) return false
      // Of trades that opened in the same minute, neither is an answer to the other.
      return (openedAt[before] ?? 0) < (openedAt[row] ?? 0)
    })
    const losses = only(rows, result, LOSS)
    const longHold = 2 * meanHeld(book, held, rows, WIN)
    return {
      quickReentry: keep(
        afterLoss,
        (row) => (openedAt[row] ?? 0) - (at[last[row] ?? 0] ?? 0) <= QUICK_MINUTES * MINUTE,
      ),
      sizeUp: keep(afterLoss, (row) => {
        const before = lots[lastAlike[row] ?? -1] ?? 0
        return before > 0 && (lots[row] ?? 0) >= before * LARGER - 1e-9
      }),
      overtrading: onBusyDays(openDay, rows),
      heldLoser: keep(losses, (row) => (held[row] ?? 0) > longHold),
      pastStop: keep(
        losses,
        (row) => (r[row] ?? 0) * (1 - (costs[row] ?? 0) / (net[row] ?? 1)) < -PAST_STOP - 1e-9,
      ),
    }
  })
  return new Map(HABITS.map((habit) => [habit, joined(found.map((own) => own[habit]))]))
}
