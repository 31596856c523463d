import type { Missed } from '#shared/discipline/missed/missed.ts'
import type { TypedTrade } from '#shared/journal/trades/manual.ts'
import { round } from '#shared/platform/money/decimal.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { SAMPLE_SETUPS } from './sampleHabits.ts'
import { MARKETS } from './sampleTrades.ts'

const [PULLBACK, BREAKOUT] = SAMPLE_SETUPS

const STORIES = [
  { reason: 'Hesitated', setup: PULLBACK.name, note: 'Every rule was met. I waited for one more candle.' },
  { reason: 'Away from the screen', setup: BREAKOUT.name },
  { reason: 'Hesitated', setup: BREAKOUT.name },
  { reason: 'Afraid after a loss', setup: PULLBACK.name, note: 'Still thinking about the last one.' },
  { reason: 'News was due', setup: PULLBACK.name },
]

/** Each begins where a sample trade ended, since only there are its bars and their price known. */
export function writeSampleMissed(writer: Writer, trades: { trade: TypedTrade }[]): void {
  const chosen = trades.slice(-100, -8).filter((_, index) => index % 8 === 0)
  for (const [index, { trade }] of chosen.entries()) {
    const { account, symbol, closings } = trade
    const [closing, market] = [closings.at(-1), MARKETS.find((one) => one.symbol === symbol)]
    const story = STORIES[index % STORIES.length]
    if (!closing?.price || !market || !story) continue
    const away = (stops: number) =>
      round(Number(closing.price) + (index % 3 ? 1 : -1) * stops * market.stop, market.places)
    const terms: Missed = {
      ...story,
      account,
      symbol,
      at: Date.parse(closing.time),
      entry: closing.price,
      stop: away(-1),
      target: away(1.5),
    }
    writer.update('missed', `sample-${index}`, { terms })
  }
}
