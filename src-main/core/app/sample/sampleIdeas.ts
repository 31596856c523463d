// A basket that was added to as it lost, and one trade that was copied to the prop accounts.
import type { Notes } from '#shared/journal/fields/notes.ts'
import { noteFields } from '#shared/journal/fields/storedNotes.ts'
import { contractOf } from '#shared/journal/instruments/symbols.ts'
import { manualFacts, type TypedTrade } from '#shared/journal/trades/manual.ts'
import { factsField } from '#shared/journal/trades/ranking.ts'
import { round } from '#shared/platform/money/decimal.ts'
import { manualId } from '#shared/platform/records/ids.ts'
import { utcTime } from '#shared/platform/time/brokerClock.ts'
import { isWeekend } from '#shared/platform/time/days.ts'
import { DAY, HOUR, MINUTE } from '#shared/platform/time/zones.ts'
import type { Writer } from '../../platform/storage/writer.ts'
import { priceAround } from './priceAround.ts'
import { SAMPLE_SETUPS } from './sampleHabits.ts'
import { MARKETS } from './sampleTrades.ts'

const [, GBPUSD, , , XAUUSD] = MARKETS
const [PULLBACK] = SAMPLE_SETUPS

/** `entry` and `exit` are in usual stops from the first entry, in the trade's favour. All have the same stop. */
const IDEAS = [
  {
    market: GBPUSD,
    side: 'SHORT',
    weekdaysAgo: 2,
    exit: -1,
    positions: [0, 1, 2, 3].map((step) => ({
      account: 'sample',
      after: step * 12 * MINUTE,
      lots: 0.2,
      entry: -0.2 * step,
    })),
    notes: {
      rationale: 'Sold the top of the range, and sold again each time it went against me.',
      emotion: 'Anxious',
      mistakes: ['Too large'],
      rating: 1,
      lesson: 'Four tickets, one mistake. Never add to a loser.',
    },
  },
  {
    market: XAUUSD,
    side: 'LONG',
    weekdaysAgo: 1,
    exit: 1.5,
    positions: [
      { account: 'sample', after: 0, lots: 0.1, entry: 0 },
      { account: 'sample-funded', after: 1000, lots: 0.25, entry: 0.01 },
      { account: 'sample-running', after: 2000, lots: 0.12, entry: 0.02 },
    ],
    notes: {
      rationale: 'Gold held the 4-hour trend line overnight. Copied to both prop accounts.',
      emotion: 'Calm',
      setup: PULLBACK.name,
      keptRules: [...PULLBACK.rules],
      rating: 5,
    },
  },
] satisfies { notes: Notes; [more: string]: unknown }[]

export function writeSampleIdeas(writer: Writer, now: number): void {
  const weekdays = [1, 2, 3, 4].map((back) => Math.floor(now / DAY) - back).filter((day) => !isWeekend(day))
  for (const { market, side, weekdaysAgo, exit, positions, notes } of IDEAS) {
    // Before the hours of the sample's other trades, so that none of those joins in.
    const began = (weekdays[weekdaysAgo - 1] ?? 0) * DAY + 4 * HOUR
    const priceAt = (r: number) =>
      round(priceAround(market, began) + (side === 'LONG' ? r : -r) * market.stop, market.places)
    for (const [place, { account, after, lots, entry }] of positions.entries()) {
      const trade: TypedTrade = {
        account: manualId(account),
        symbol: market.symbol,
        side: side === 'LONG' ? 'LONG' : 'SHORT',
        lots: String(lots),
        openTime: utcTime(began + after),
        openPrice: priceAt(entry),
        contract: contractOf(market.symbol, {}),
        closings: [
          {
            time: utcTime(began + 95 * MINUTE),
            lots: String(lots),
            price: priceAt(exit),
            commission: round(lots * 7, 2),
          },
        ],
      }
      writer.update('trade', manualId(`sample-${market.symbol}-${place}`), {
        ...noteFields({ ...(place === 0 && notes), initialStop: priceAt(-1) }),
        [factsField('manual')]: manualFacts(trade, 'USD'),
      })
    }
  }
}
