import { HABITS, type TradeLine } from '../statistics/lines.ts'
import { weekdayAt } from '../time/days.ts'
import { HABIT_TEXTS } from './habits.ts'

export const FACT_DIMENSIONS = ['symbol', 'side', 'weekday', 'hour', 'session', 'habit', 'mood', 'r'] as const
export const NOTE_DIMENSIONS = ['setup', 'tag', 'emotion', 'mistake', 'rules', 'brokenRule'] as const

/** A way to group closed trades. */
export type Dimension = (typeof FACT_DIMENSIONS | typeof NOTE_DIMENSIONS)[number]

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

function binOf(r: number): string | undefined {
  return R_BINS[Math.max(0, Math.min(R_BINS.length - 1, Math.round(r * 2) + 6))]
}

/** The group that a trade falls in, or its groups where it can be in several. */
export function groupsOf(trade: TradeLine, by: Dimension): string | readonly string[] | null | undefined {
  switch (by) {
    case 'symbol':
      return trade.instrument
    case 'side':
      return trade.side
    case 'weekday':
      return WEEKDAYS[weekdayAt(trade.openDay)]
    case 'hour':
      return trade.hour === null ? null : HOURS[trade.hour]
    case 'session':
      return trade.session
    case 'habit':
      return trade.habits
    case 'mood':
      return trade.mood
    case 'r':
      return trade.r === null ? null : binOf(trade.r)
    case 'rules':
      return trade.marks?.broken.length ? 'broken' : trade.marks?.kept.length ? 'kept' : null
    case 'brokenRule':
      return trade.marks?.broken
    default:
      return trade.marks?.[by]
  }
}

/** Whether a trade can be in several of its groups. */
export function overlaps(by: Dimension): boolean {
  return ['habit', 'tag', 'mistake', 'brokenRule'].includes(by)
}

export function isInGroup(trade: TradeLine, by: Dimension, value: string): boolean {
  const groups = groupsOf(trade, by)
  const wanted = value.toLowerCase()
  return typeof groups === 'string'
    ? groups.toLowerCase() === wanted
    : (groups?.some((group) => group.toLowerCase() === wanted) ?? false)
}

/** A group's name in a list of its dimension. */
export function groupName(by: Dimension, value: string): string {
  const habit = by === 'habit' && HABITS.find((one) => one === value)
  if (habit) return HABIT_TEXTS[habit].name
  if (by === 'rules') return value === 'kept' ? 'All rules kept' : 'A rule broken'
  if (by === 'mood') return value.charAt(0).toUpperCase() + value.slice(1)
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
