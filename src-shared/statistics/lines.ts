// What statistics are worked out from: one small line for each position and each closing.
import type { Result, Side } from '../trades/facts.ts'

/** A trade's notes, as far as it can be grouped by them. Labels that differ only in case are spelt alike. */
export interface Marks {
  setup: string[]
  emotion: string[]
  tag: string[]
  mistake: string[]
  kept: string[]
  broken: string[]
}

export const HABITS = ['quickReentry', 'sizeUp', 'overtrading', 'heldLoser', 'pastStop'] as const
export type Habit = (typeof HABITS)[number]

export const SESSIONS = ['Asia', 'London', 'London and New York', 'New York'] as const
export type Session = (typeof SESSIONS)[number]

export interface TradeLine {
  key: number
  account: string
  /** To order trades of the same second: 0 for a ticket that is no number, -1 for none. */
  ticket: number
  symbol: string
  instrument: string
  side: Side | null
  lots: number
  openedAt: number
  /** When the position closed or, while any part is open, when it opened. */
  at: number
  result: Result
  net: number | null
  r: number | null
  costs: number
  byHand: boolean
  trashed: boolean
  /** Null for a trade with no notes. */
  marks: Marks | null

  // The rest depend on the display zone and on other trades. They are filled in before an analysis.
  /** Days since 1970 in the display zone: of `at`, and of the opening. */
  day: number
  openDay: number
  /** Of the opening. Null where the file gave no time for it. */
  hour: number | null
  session: Session | null
  mood: string | null
  habits: readonly Habit[]
}

/** A move of the running result. */
export interface Step {
  at: number
  amount: number
}

export interface ClosingLine extends Step {
  trade: TradeLine
  costs: number

  // These too are filled in before an analysis.
  day: number
  /** Just before it closed: its account's balance, and that of all accounts in its currency. 0 if unknown. */
  balance: number
  jointBalance: number
}

/** Both lists are in time order. */
export interface Lines {
  trades: readonly TradeLine[]
  closings: readonly ClosingLine[]
}

export const NO_HABITS: readonly Habit[] = []

/** The first index at which `hasReached` holds, in a list where it then holds to the end. */
export function firstReaching<One>(list: ArrayLike<One>, hasReached: (one: One) => boolean): number {
  let [low, high] = [0, list.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    const one = list[middle]
    if (one !== undefined && hasReached(one)) high = middle
    else low = middle + 1
  }
  return low
}
