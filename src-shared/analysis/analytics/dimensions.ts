import { capitalised } from '../../platform/text/words.ts'
import { HABIT_TEXTS, HABITS } from './habits.ts'
import { CLOSED, where, type TradeFilter } from '../../journal/query/filter.ts'

// prettier-ignore
export const DIMENSIONS = [
  'symbol', 'side', 'weekday', 'hour', 'session', 'r', 'habit', 'mood', 'setup', 'tag', 'emotion', 'mistake', 'rules',
  'brokenRule',
] as const

/** A field that Analytics has a breakdown by. */
export type Dimension = (typeof DIMENSIONS)[number]

/** The dimensions that Analytics works out itself. */
export const DERIVED = ['weekday', 'hour', 'session', 'r', 'habit', 'mood', 'rules'] as const

/** The AI's tools and stored conversations use the dimensions' names, so four differ from their fields' ids. */
export function fieldOf(by: Dimension): string {
  return by === 'r' ? 'rBin' : by === 'tag' || by === 'mistake' || by === 'brokenRule' ? `${by}s` : by
}

/** The trades of one row of a breakdown. */
export function inGroup(by: Dimension, value: string): TradeFilter {
  return [...where({ [fieldOf(by)]: value }), ...CLOSED]
}

export const WEEKDAYS = [
  'Sunday',
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
] as const
export const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`)

/** Half an R wide and centred on each half, so that a stop hit with a little slippage stays with -1R. */
export const R_BINS = Array.from({ length: 17 }, (_, index) => String(index / 2 - 3))

/** A place in R_BINS, or -1 for an R that is not known. */
export function binOf(r: number): number {
  return Number.isNaN(r) ? -1 : Math.max(0, Math.min(R_BINS.length - 1, Math.floor(r * 2 + 6.5)))
}

/** Whether one trade can be in several groups of the dimension. */
export function overlaps(by: Dimension): boolean {
  return ['habit', 'tag', 'mistake', 'brokenRule'].includes(by)
}

/** A group's name in a list of its dimension. */
export function groupName(by: Dimension, value: string): string {
  const habit = by === 'habit' && HABITS.find((one) => one === value)
  if (habit) return HABIT_TEXTS[habit].name
  if (by === 'rules') return value === 'kept' ? 'All rules kept' : 'A rule broken'
  if (by === 'mood') return capitalised(value)
  if (by !== 'r') return value
  const end = value === R_BINS[0] ? ' or less' : value === R_BINS.at(-1) ? ' or more' : ''
  return `${Number(value) > 0 ? '+' : ''}${value}R${end}`
}

/** A group's trades, as the subject of a sentence. */
export function tradesOfGroup(by: Dimension, value: string): string {
  const habits: Record<string, string> = {
    quickReentry: 'Trades opened soon after a loss',
    sizeUp: 'Trades sized up after a loss',
    overtrading: 'Trades on overtrading days',
    heldLoser: 'Losers held too long',
    pastStop: 'Losses beyond the first stop',
  }
  const subjects: Record<Dimension, string> = {
    symbol: `${value} trades`,
    side: value === 'LONG' ? 'Long trades' : 'Short trades',
    weekday: `Trades opened on a ${value}`,
    hour: `Trades opened in the hour from ${value}`,
    session: `Trades opened in the ${value} ${value.includes(' and ') ? 'overlap' : 'session'}`,
    habit: habits[value] ?? value,
    mood: `Trades on days when you felt ${value}`,
    r: `Trades that made about ${groupName(by, value)}`,
    setup: `Trades with the setup "${value}"`,
    tag: `Trades tagged "${value}"`,
    emotion: `Trades with the emotion "${value}"`,
    mistake: `Trades with the mistake "${value}"`,
    rules: value === 'kept' ? 'Trades that kept all their rules' : 'Trades that broke a rule',
    brokenRule: `Trades that broke "${value}"`,
  }
  return subjects[by]
}
