// Habits are read from the facts alone, so that a plain import shows them.
import { firstReaching, NO_HABITS, type Habit, type TradeLine } from '../statistics/lines.ts'
import { MINUTE } from '../time/zones.ts'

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

/** In milliseconds. Null for an open trade, or where the file gave one time for both ends. */
export function holdingTime({ at, openedAt }: TradeLine): number | null {
  return at > openedAt ? at - openedAt : null
}

/** Of the trades that closed before `trade` did, in order, the last that had closed when it opened. */
function closedBefore(closed: TradeLine[], trade: TradeLine): TradeLine | undefined {
  // Nearly always it is one of the last few.
  for (let index = closed.length - 1; index >= Math.max(0, closed.length - 8); index--)
    if ((closed[index]?.at ?? 0) <= trade.openedAt) return closed[index]
  return closed[firstReaching(closed, ({ at }) => at > trade.openedAt) - 1]
}

function busyDays(trades: readonly TradeLine[]): Set<number> {
  const counts = new Map<number, number>()
  for (const { openDay } of trades) counts.set(openDay, (counts.get(openDay) ?? 0) + 1)
  const sorted = Int32Array.from(counts.values()).toSorted()
  const usual = ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2
  const limit = Math.max(2 * usual, usual + 3)
  return new Set([...counts].flatMap(([day, count]) => (count >= limit ? [day] : [])))
}

function winnersHoldingTime(trades: readonly TradeLine[]): number {
  let [total, count] = [0, 0]
  for (const trade of trades) {
    const held = trade.result === 'WIN' && holdingTime(trade)
    if (!held) continue
    total += held
    count += 1
  }
  return count > 0 ? total / count : Infinity
}

function lostPastStop({ r, net, costs }: TradeLine): boolean {
  return r !== null && net !== null && net < 0 && (r * (net - costs)) / net < -PAST_STOP - 1e-9
}

/** Fills in the habits of one account's trades, all of them and in time order, so that no filter changes one. */
export function findHabits(trades: readonly TradeLine[]): void {
  const busy = busyDays(trades)
  const longHold = 2 * winnersHoldingTime(trades)
  const closed: TradeLine[] = []
  const closedIn = new Map<string, TradeLine[]>()
  for (const trade of trades) {
    let alike = closedIn.get(trade.instrument)
    if (!alike) closedIn.set(trade.instrument, (alike = []))
    let habits = NO_HABITS
    const last = trade.hour === null ? undefined : closedBefore(closed, trade)
    if (last?.result === 'LOSS') {
      if (trade.openedAt - last.at <= QUICK_MINUTES * MINUTE) habits = [...habits, 'quickReentry']
      const usualLots = closedBefore(alike, trade)?.lots
      if (usualLots && trade.lots >= usualLots * LARGER - 1e-9) habits = [...habits, 'sizeUp']
    }
    if (busy.has(trade.openDay)) habits = [...habits, 'overtrading']
    if (trade.result === 'LOSS' && (holdingTime(trade) ?? 0) > longHold) habits = [...habits, 'heldLoser']
    if (lostPastStop(trade)) habits = [...habits, 'pastStop']
    trade.habits = habits
    if (trade.result === 'PENDING') continue
    closed.push(trade)
    alike.push(trade)
  }
}
