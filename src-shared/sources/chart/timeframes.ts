import { MINUTE } from '../../platform/time/zones.ts'

export const TIMEFRAMES = ['M1', 'M5', 'M15', 'H1', 'H4', 'D1'] as const
export type Timeframe = (typeof TIMEFRAMES)[number]

export const MINUTES: Record<Timeframe, number> = { M1: 1, M5: 5, M15: 15, H1: 60, H4: 240, D1: 1440 }

/** In milliseconds. */
export const lengthOf = (timeframe: Timeframe) => MINUTES[timeframe] * MINUTE

const MOST_CANDLES_IN_A_TRADE = 60

/** The shortest of those held that shows a span of time with room around it. */
export function timeframeFor(span: number, held: readonly Timeframe[]): Timeframe {
  return held.find((one) => span / lengthOf(one) <= MOST_CANDLES_IN_A_TRADE) ?? held.at(-1) ?? 'D1'
}
