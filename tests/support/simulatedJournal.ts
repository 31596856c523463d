// Journals whose truth is known, analysed with no database so that hundreds take seconds.
import { USUAL_HOURS } from '../../src-shared/journal/settings/sessionHours.ts'
import { findingsOf } from '../../src-shared/analysis/analytics/analysis.ts'
import { deriveColumns } from '../../src-shared/analysis/analytics/derivedColumns.ts'
import { LOSS, WIN } from '../../src-shared/journal/columns/tradeColumns.ts'
import { pick, seededRandom } from '../../src-shared/analysis/statistics/random.ts'
import { allRows } from '../../src-shared/journal/columns/rows.ts'
import { DAY, HOUR, MINUTE } from '../../src-shared/platform/time/zones.ts'
import { columnFields } from '../../src-shared/journal/query/source.ts'
import { groupsOf } from '../../src-shared/journal/query/grouping.ts'
import { NOTES } from '../../src-shared/journal/fields/fields.ts'

const MONDAY = Date.UTC(2025, 0, 6)
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday']

export const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())

/** Each name equally often, in random order. */
function dealt(names, count, random) {
  const cards = Array.from({ length: count }, (_, index) => [random(), names[index % names.length]])
  return cards.sort(([a], [b]) => a - b).map(([, name]) => name)
}

/** A year of trading. Only `resultOf` can tie a result to anything else. */
export function simulatedTrades(seed, resultOf, count = 500) {
  const random = seededRandom(seed * 1_000_003)
  const symbols = dealt(['EURUSD', 'GBPUSD', 'USDJPY', 'AUDUSD', 'XAUUSD'], count, random)
  const emotions = dealt(['Calm', 'Confident', 'Anxious', 'Patient', 'FOMO'], count, random)
  return dealt(WEEKDAYS, count, random).map((weekday, index) => {
    const day = Math.floor(random() * 50) * 7 + WEEKDAYS.indexOf(weekday)
    const trade = {
      weekday,
      symbol: symbols[index],
      emotion: emotions[index],
      side: pick(['LONG', 'SHORT'], random),
      setup: pick(['Pullback', 'Breakout', 'Range', 'News'], random),
      tag: pick(['a', 'b', 'c', undefined], random),
      mistake: pick(['Late', 'Early', undefined, undefined], random),
      lots: pick([0.5, 1, 1.5], random),
      openedAt: MONDAY + day * DAY + Math.floor((6 + random() * 12) * HOUR),
      held: Math.floor((5 + random() * 200) * MINUTE),
    }
    return { ...trade, r: resultOf(trade, random) }
  })
}

/** Results with one mean throughout, in the shapes that fool a plain t-test. */
export const NOISES = {
  normal: (seed) => simulatedTrades(seed, (_, random) => normal(random)),
  'small wins and rare big losses': (seed) =>
    simulatedTrades(seed, (_, random) => (random() < 0.9 ? 0.2 : -1.8) * (0.8 + 0.4 * random())),
  'heavy tails': (seed) => simulatedTrades(seed, (_, random) => normal(random) * Math.exp(normal(random))),
  'one symbol that swings five times as far': (seed) =>
    simulatedTrades(seed, ({ symbol }, random) => normal(random) * (symbol === 'XAUUSD' ? 5 : 1)),
  'every trade taken in four tickets': (seed) =>
    simulatedTrades(seed, (_, random) => normal(random), 125).flatMap((trade) => [
      trade,
      trade,
      trade,
      trade,
    ]),
}

const ACCOUNT = {
  id: 'a',
  currency: 'USD',
  kind: 'real',
  deleted: false,
  pool: 'USD',
  startingBalance: 0,
  cash: [],
}

export function simulatedSource(given) {
  const trades = given
    .map((trade) => ({ ...trade, at: trade.openedAt + trade.held }))
    .sort((a, b) => a.at - b.at)
  const rows = allRows(trades.length)
  const column = (name) => Float64Array.from(trades, (trade) => trade[name])
  const marked = (name) => {
    const lists = Map.groupBy(
      rows.filter((row) => trades[row][name]),
      (row) => trades[row][name],
    )
    return new Map([...lists].map(([label, list]) => [label, Int32Array.from(list)]))
  }
  const columns = {
    kinds: trades.map(({ symbol, side }) => ({
      account: 'a',
      symbol,
      instrument: symbol,
      side,
      trashed: false,
    })),
    trades: {
      ...Object.fromEntries(['lots', 'openedAt', 'at', 'r'].map((name) => [name, column(name)])),
      key: Float64Array.from(rows),
      kind: rows,
      result: Int32Array.from(trades, ({ r }) => (r > 0 ? WIN : LOSS)),
      net: column('r'),
    },
    closings: { trade: rows, at: column('at'), amount: column('r'), costs: new Float64Array(rows.length) },
    rowOfKey: rows,
  }
  const source = { columns, fields: columnFields(columns, () => ACCOUNT), zone: 'UTC', now: MONDAY }
  for (const { id, type, mark } of NOTES) if (mark) source.fields[id] = { type, groups: () => marked(mark) }
  return source
}

export function foundIn(given) {
  const source = simulatedSource(given)
  const { columns } = source
  const rows = allRows(given.length)
  const derived = deriveColumns(columns, {
    sessionHours: USUAL_HOURS,
    zone: 'UTC',
    purseOf: () => ACCOUNT,
    moods: new Map(),
    groupsOf: (field) => groupsOf(source, field),
  })
  return findingsOf(
    derived,
    { columns, trades: rows, closings: rows },
    { unit: 'R', values: columns.trades.r },
  )
}
