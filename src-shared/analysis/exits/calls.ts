import { z } from 'zod'
import type { ExitFigures } from './exitFigures.ts'
import type { BarProblem } from './measure.ts'
import type { ExitSummary } from './summary.ts'
import type { Decimal } from '../../platform/money/decimal.ts'
import { analysisScope } from '../analytics/scope.ts'
import { reads } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'

/** A price at an instant. */
export interface Point {
  at: number
  price: number
}

/** How the first entry would have ended if left alone. With `neither`, where it stood when it was last followed. */
interface Ending extends Point {
  by: 'stop' | 'target' | 'neither'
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

export const exitCalls = {
  'exits.trade': reads([...TRADES, 'bars'], z.object({ id: z.string() })).gives<TradeExits>(),
  'exits.analyse': reads([...TRADES, 'bars'], analysisScope).gives<ExitSummary>(),
}
