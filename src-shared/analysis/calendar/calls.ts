import { z } from 'zod'
import type { Decimal } from '../../platform/money/decimal.ts'
import { daySchema } from '../../platform/records/values.ts'
import type { Day } from '../../platform/time/days.ts'
import { reads } from '../../platform/api/call.ts'
import { NOTES, TRADES } from '../../platform/records/kinds.ts'
import { countSchema } from '../../journal/query/count.ts'
import { filterSchema } from '../../journal/query/filter.ts'
import type { Unit } from '../../journal/columns/unit.ts'
import { unitChoiceSchema, type ChosenUnit } from '../../journal/query/units.ts'
import type { ListedTrade } from '../../journal/query/calls.ts'

/** Counts go by the day a position closed, and money by the day each part did. */
export interface Tally {
  trades: number
  /** One for each currency in which something closed. Any other unit has one at most. */
  nets: { unit: Unit; net: Decimal }[]
  /** Unless in money, how many of the trades the net is of, and in R how many of those are assumed. */
  covered?: number
  assumed?: number
}

export interface CalendarDay extends Tally {
  day: Day
  hasPlan: boolean
  hasReview: boolean
}

export interface CalendarWeek extends Tally {
  sunday: Day
  days: CalendarDay[]
  hasReview: boolean
}

/** Its weeks are whole. Its own tally leaves out their days in other months. */
export interface CalendarMonth extends Tally, Partial<Pick<ChosenUnit, 'unit' | 'markets'>> {
  month: string
  /** Those of its trades that are still open, and so stand on the day they opened. */
  openTrades: number
  weeks: CalendarWeek[]
  /** The latest day with a trade, in any month. */
  lastTraded: Day | null
}

export interface DayTrade extends ListedTrade {
  /** What its closings on this day netted. */
  netOnDay?: Decimal
  /** When it last closed a part on this day, or else opened. */
  timeOnDay: number
  /** False where only a part closed on this day, and the position counts on another. */
  countsOnDay: boolean
}

export const calendarCalls = {
  'calendar.month': reads(
    NOTES,
    unitChoiceSchema.omit({ currency: true }).extend({
      month: z.string().regex(/^(19[7-9]|2[01]\d)\d-(0[1-9]|1[0-2])$/, 'must be a month'),
      filter: filterSchema,
      count: countSchema,
    }),
  ).gives<CalendarMonth>(),
  /** Latest first, and 100 at most unless `all` are asked for. */
  'calendar.trades': reads(
    TRADES,
    z.object({ day: daySchema, filter: filterSchema, count: countSchema, all: z.boolean().optional() }),
  ).gives<{
    trades: DayTrade[]
    total: number
  }>(),
}
