import { contractOf } from '#shared/journal/instruments/symbols.ts'
import { round } from '#shared/platform/money/decimal.ts'
import { pick, seededRandom } from '#shared/analysis/statistics/random.ts'
import { utcTime } from '#shared/platform/time/brokerClock.ts'
import { DAY, HOUR, MINUTE } from '#shared/platform/time/zones.ts'
import type { TypedClosing, TypedTrade } from '#shared/journal/trades/manual.ts'
import type { Notes } from '#shared/journal/fields/notes.ts'
import { priceAround } from './priceAround.ts'
import { SAMPLE_SETUPS } from './sampleHabits.ts'

export const SAMPLE_DAYS = 180

export const MARKETS = [
  { symbol: 'EURUSD', price: 1.085, stop: 0.002, places: 5, lots: 0.5 },
  { symbol: 'GBPUSD', price: 1.27, stop: 0.0025, places: 5, lots: 0.4 },
  { symbol: 'USDJPY', price: 150, stop: 0.3, places: 3, lots: 0.5 },
  { symbol: 'AUDUSD', price: 0.66, stop: 0.0016, places: 5, lots: 0.6 },
  { symbol: 'XAUUSD', price: 2400, stop: 10, places: 2, lots: 0.1 },
] as const

const PLANNED = {
  winChance: 0.58,
  emotions: ['Calm', 'Confident', 'Disciplined', 'Patient'],
  rationales: [
    'Pullback to the 4-hour trend line, entered on the rejection candle.',
    'London broke the Asian range and held the retest.',
    "Failed push through yesterday's extreme; target at the other side of the range.",
    'Waited for the news spike to settle, then went with the daily trend.',
  ],
} as const

const IMPULSIVE = {
  winChance: 0.2,
  emotions: ['FOMO', 'Anxious', 'Greedy', 'Excited'],
  rationales: ['It was already running and I did not want to miss it.'],
} as const

const REVENGE = {
  winChance: 0.18,
  emotions: ['Anxious', 'Greedy'],
  rationales: ['Wanted the last loss back. No real setup.'],
} as const

const [PULLBACK, BREAKOUT] = SAMPLE_SETUPS
const [pullback, breakout, range, afterNews] = PLANNED.rationales
const [[chased], [revenge]] = [IMPULSIVE.rationales, REVENGE.rationales]

const LABELS: Record<string, Notes> = {
  [pullback]: { setup: PULLBACK.name, keptRules: [...PULLBACK.rules], rating: 5 },
  [breakout]: { setup: BREAKOUT.name, keptRules: [...BREAKOUT.rules], rating: 4 },
  [range]: { tags: ['range'], rating: 3 },
  [afterNews]: { setup: PULLBACK.name, keptRules: [...PULLBACK.rules], tags: ['news'], rating: 4 },
  [chased]: {
    setup: BREAKOUT.name,
    keptRules: BREAKOUT.rules.slice(0, 1),
    brokenRules: BREAKOUT.rules.slice(1),
    mistakes: ['Chased the entry'],
    rating: 2,
  },
  [revenge]: { mistakes: ['Revenge trade', 'No setup'], rating: 1 },
}

type Habit = typeof PLANNED | typeof IMPULSIVE | typeof REVENGE

/** The sample trader plans with the daily trend, and chases against it. */
function ownNotes(openedAt: number, habit: Habit): Notes {
  const [ofDay, ofTrade] = [Math.floor(openedAt / DAY), Math.floor(openedAt / MINUTE)]
  const trends =
    habit === PLANNED ? ['With', 'With', 'With', 'Flat', 'Against'] : ['Against', 'Against', 'Flat']
  return { 'own:daily-trend': trends[ofTrade % trends.length], 'own:hours-slept': 5 + ((ofDay * 3) % 8) / 2 }
}

function sampleTrade(account: string, openedAt: number, habit: Habit, now: number, random: () => number) {
  const usual = pick(MARKETS, random)
  const market = { ...usual, lots: habit === REVENGE ? usual.lots * 1.4 : usual.lots }
  const direction = random() < 0.55 ? 1 : -1
  const entry = priceAround(market, openedAt) + (random() - 0.5) * market.stop
  const stop = market.stop * (0.8 + random() * 0.4)
  const priceAt = (r: number) => round(entry + direction * stop * r, market.places)
  const closing = (after: number, lots: number, r: number): TypedClosing => ({
    time: utcTime(openedAt + after),
    lots: round(lots, 2),
    price: priceAt(r),
    commission: round(lots * 7, 2),
  })

  const overshoot = habit === PLANNED ? 0.3 : 0.6
  const r = random() < habit.winChance ? 0.6 + random() * 1.4 : -(0.75 + random() * overshoot)
  const held = (20 + random() * (r < -1.1 ? 700 : 240)) * MINUTE
  const closings =
    r > 1.6
      ? [closing(held / 2, market.lots / 2, 1), closing(held, market.lots / 2, 2)]
      : [closing(held, market.lots, r)]
  const trade: TypedTrade = {
    account,
    symbol: market.symbol,
    side: direction > 0 ? 'LONG' : 'SHORT',
    lots: round(market.lots, 2),
    openTime: utcTime(openedAt),
    openPrice: priceAt(0),
    target: priceAt(2),
    contract: contractOf(market.symbol, {}),
    closings: openedAt + held > now - HOUR ? [] : closings,
  }
  const [emotion, rationale] = [pick(habit.emotions, random), pick(habit.rationales, random)]
  const notes: Notes = {
    initialStop: priceAt(-1),
    emotion,
    rationale,
    ...LABELS[rationale],
    ...ownNotes(openedAt, habit),
  }
  return { trade, notes, lostAt: r < 0 ? openedAt + held : undefined }
}

/** A sample trade that happens to overlap an earlier one is part of its idea, and so gets only a stop of its own. */
function withoutRivalNotes<Made extends { trade: TypedTrade; notes: Notes }>(trades: Made[]): Made[] {
  const overlap = (a: TypedTrade, b: TypedTrade) =>
    a.symbol === b.symbol &&
    a.side === b.side &&
    [a, b].every(({ openTime }) => [a, b].every(({ closings }) => openTime < (closings.at(-1)?.time ?? '9')))
  return trades.map((made, place) =>
    trades.slice(0, place).some(({ trade }) => overlap(trade, made.trade))
      ? { ...made, notes: { initialStop: made.notes.initialStop } }
      : made,
  )
}

/** Six months of an invented trader with an edge and habits of chasing and revenge, ending with an open trade. */
export function sampleTrades(account: string, now: number) {
  const random = seededRandom(7)
  const trades = []
  const today = Math.floor(now / DAY) * DAY
  for (let day = today - SAMPLE_DAYS * DAY; day < today; day += DAY) {
    if (new Date(day).getUTCDay() % 6 === 0) continue
    for (let count = Math.floor(random() * 3.6); count > 0; count--) {
      const habit = random() < 0.85 ? PLANNED : IMPULSIVE
      const made = sampleTrade(account, day + (7 + random() * 8) * HOUR, habit, now, random)
      trades.push(made)
      if (made.lostAt && made.lostAt < day + 17 * HOUR && random() < 0.5)
        trades.push(sampleTrade(account, made.lostAt + (2 + random() * 10) * MINUTE, REVENGE, now, random))
    }
  }
  return withoutRivalNotes([...trades, sampleTrade(account, now - 50 * MINUTE, PLANNED, now, random)])
}
