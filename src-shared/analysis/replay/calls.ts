import { z } from 'zod'
import { filterSchema } from '../../journal/query/filter.ts'
import { reads } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import { daySchema } from '../../platform/records/values.ts'
import { TIMEFRAMES } from '../../sources/chart/timeframes.ts'
import type { Quote, Replayed } from './standing.ts'

const instant = z.number().min(0).max(Date.UTC(2200, 0))
const series = z.object({ account: z.string(), symbol: z.string().min(1).max(100) })

export const replayCalls = {
  /** Every position of its idea, as they opened. */
  'replay.trade': reads(TRADES, z.object({ id: z.string() })).gives<Replayed[]>(),
  /** Every position that was open at some time of the day, as they opened. */
  'replay.day': reads(TRADES, z.object({ day: daySchema, filter: filterSchema })).gives<Replayed[]>(),
  /** Leaves out those that have no bar by then. */
  'replay.quotes': reads(['account', 'bars'], z.object({ series: z.array(series), until: instant })).gives<
    Quote[]
  >(),
  /** The instant one candle on, or back. Null where the bars end. */
  'replay.step': reads(
    ['account', 'bars'],
    series.extend({ timeframe: z.enum(TIMEFRAMES), from: instant, backwards: z.boolean().default(false) }),
  ).gives<number | null>(),
  /** A closed trade with bars and no entry grade. They come shuffled, so that one does not recall the next. */
  'replay.ungraded': reads(
    [...TRADES, 'bars'],
    z.object({ filter: filterSchema, passed: z.array(z.string()).default([]) }),
  ).gives<string | null>(),
}
