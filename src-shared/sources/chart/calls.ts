import { z } from 'zod'
import type { TradeView } from '../../journal/trades/calls.ts'
import type { Side } from '../../journal/trades/facts.ts'
import { reads, writes } from '../../platform/api/call.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import type { BrokerClock } from '../../platform/time/brokerClock.ts'
import { MOST_CANDLES, type CandleWindow, type DayRange } from './candles.ts'
import { TIMEFRAMES, type Timeframe } from './timeframes.ts'

export interface ChartFill {
  at: number
  price: number
  lots: Decimal
}

/** Fills that have no price on record are left out. */
export interface ChartPosition extends Pick<
  TradeView,
  'id' | 'instrument' | 'openedAt' | 'closedAt' | 'net' | 'currency'
> {
  account: string
  side?: Side
  entries: ChartFill[]
  closings: ChartFill[]
}

export interface TradeOnChart {
  /** Every position of its idea, itself first. */
  idea: ChartPosition[]
  /** The others that opened or closed on the day that it opened, in its account. */
  others: ChartPosition[]
}

export interface BarsHeld {
  /** Those that can be drawn for the span. */
  timeframes: Timeframe[]
  /** Only where the bars cover all of it. */
  previousDay?: DayRange
  clock: BrokerClock
}

const instant = z.number().min(0).max(Date.UTC(2200, 0))
const count = z.number().int().min(0).max(MOST_CANDLES)
const series = z.object({ account: z.string(), symbol: z.string().min(1).max(100) })

export const chartCalls = {
  'chart.held': reads(['account', 'bars'], series.extend({ from: instant, to: instant })).gives<BarsHeld>(),
  /**
   * `before` candles that precede the one of `at`, and `after` from that one on. With `until`, they are made only of
   * bars that had closed by then.
   */
  'chart.candles': reads(
    ['account', 'bars'],
    series.extend({
      timeframe: z.enum(TIMEFRAMES),
      at: instant,
      before: count,
      after: count,
      until: instant.optional(),
    }),
  ).gives<CandleWindow>(),
  'chart.trade': reads(TRADES, z.object({ id: z.string() })).gives<TradeOnChart>(),
  /** Opens the site of the chart library's maker, as its licence asks. False where there is no browser to open. */
  'chart.openCredit': writes([]).gives<boolean>(),
}
