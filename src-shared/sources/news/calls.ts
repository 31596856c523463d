import { z } from 'zod'
import type { Undoable } from '../../journal/trades/calls.ts'
import { reads, writes } from '../../platform/api/call.ts'
import type { Day } from '../../platform/time/days.ts'
import { instantSchema, typedEventSchema, type NewsEvent } from './event.ts'

export interface News {
  /** In time order. One with no hour belongs to the trader's day of the same date. */
  events: NewsEvent[]
  /** The trader's days in the span that have a calendar from start to end. */
  days: Day[]
  /** Whether all of the span has one. If not, an empty list does not mean that there was no news. */
  isCovered: boolean
}

export interface NewsImported {
  events: number
  from: Day
  to: Day
  /** False where Pipbook already had just this. */
  isChanged: boolean
}

/** A week's calendar is about 7 KB. */
export const LARGEST_CALENDAR = 5_000_000

export const newsCalls = {
  /** `to` is excluded. */
  'news.list': reads(
    ['news', 'settings'],
    z.object({ from: instantSchema, to: instantSchema }),
  ).gives<News>(),
  'news.add': writes(['news'], z.object({ event: typedEventSchema })).gives<Undoable>(),
  'news.remove': writes(['news'], z.object({ id: z.string() })).gives<Undoable>(),
  /** Forex Factory's CSV. It replaces what an earlier file said of the same weeks. */
  'news.importFile': writes(
    ['news'],
    z.object({ text: z.string().max(LARGEST_CALENDAR) }),
  ).gives<NewsImported>(),
}
