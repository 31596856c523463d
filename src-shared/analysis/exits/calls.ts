import { z } from 'zod'
import type { ExitFigures } from './exitFigures.ts'
import type { Ending } from './leftAlone.ts'
import type { BarProblem } from './measure.ts'
import type { ExitSummary } from './summary.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { analysisScope } from '../analytics/scope.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'

/** A price at an instant. */
export interface Point {
  at: number
  price: number
}

export interface TradeExits {
  firstStop?: Decimal
  target?: { price: Decimal; isLast: boolean }
  measured?: {
    figures: ExitFigures
    worst: Point
    best: Point
    /** A short's bars gave no spread. */
    bidOnly: boolean
    /** Or why it is not known: the trade lacks a stop or target either side of its entry, or the bars end first. */
    alone: Ending | 'no-bracket' | 'bars-end'
  }
  /** Why it is not measured. */
  problem?: BarProblem | 'open' | 'no-prices'
}

/** A symbol that an account has traded, with the broker's days of the first and last bar that is held of it. */
export interface BarSeries {
  account: string
  accountName: string
  symbol: string
  held?: { from: string; to: string; bars: number }
}

export interface BarsAdded {
  bars: number
  /** The closed trades that these bars gave figures to, or better ones. */
  measured: number
}

const series = z.object({ account: z.string(), symbol: z.string().min(1).max(100) })

export const exitCalls = {
  'exits.trade': reads([...TRADES, 'bars'], z.object({ id: z.string() })).gives<TradeExits>(),
  'exits.analyse': reads([...TRADES, 'bars'], analysisScope).gives<ExitSummary>(),
  'exits.series': reads([...TRADES, 'bars']).gives<BarSeries[]>(),
  /** Reads a bar export that was sent with `imports.begin` and `imports.append`. `imports.cancel` stops it. */
  'exits.importBars': writes(['bars', 'trade'], series.extend({ job: z.string() })).gives<
    BarsAdded & { hasSpread: boolean; misfits: number }
  >(),
  /** The figures that were made from them stay. */
  'exits.removeBars': writes(['bars'], series).gives<null>(),
  /** From MetaApi, for one trade or for all that lack bars. `hasMore` where it stopped before the last. */
  'candles.fetch': writes(
    ['bars', 'trade'],
    series.extend({ link: z.uuid(), trade: z.string().optional() }),
  ).gives<BarsAdded & { hasMore: boolean }>(),
}
