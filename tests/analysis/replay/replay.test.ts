import { expect, test } from 'vitest'
import { standingsAt, totalsOf } from '../../../src-shared/analysis/replay/standing.ts'
import { TIMEFRAMES } from '../../../src-shared/sources/chart/timeframes.ts'
import { AROUND_BOUGHT, barsFrom, BOUGHT, flat, mt5Bars } from '../../support/bars.ts'
import { exit, position } from '../../support/history.ts'
import { ACCOUNT, journalOf } from '../exits/withBars.ts'

const id = `${ACCOUNT}/10`
const series = { account: ACCOUNT, symbol: 'EURUSD' }
/** The broker's 10:00 is 08:00 UTC. */
const at = (minute, second = 0) => Date.UTC(2026, 2, 2, 8, minute, second)

async function replaying(positions = [BOUGHT], bars = AROUND_BOUGHT) {
  const journal = await journalOf(positions)
  await journal.importBars(mt5Bars(bars))
  const standings = async (replayed, until) =>
    standingsAt(replayed, await journal.call('replay.quotes', { series: [series], until }), until)
  return { ...journal, standings }
}

test("the running result follows the last whole bar, and ends on the broker's net", async () => {
  const { call, standings } = await replaying()
  const replayed = await call('replay.trade', { id })
  const results = []
  for (const until of [at(0), at(0, 30), at(1), at(2), at(2, 59), at(3), at(4, 20), at(30)])
    results.push((await standings(replayed, until)).map(({ result }) => result))
  expect(results).toEqual([[], [undefined], [20], [-60], [-60], [200], [93], [93]])
})

test('a short is valued at the ask, and a part counts once it has closed', async () => {
  const exits = [
    exit({ time: '2026.03.02 10:01:40', lots: 0.4, price: 1.0844, profit: 24 }),
    exit({ time: '2026.03.02 10:04:20', lots: 0.6, price: 1.086, profit: -60 }),
  ]
  const { call, standings } = await replaying([position(10, { side: 'sell', exits })])
  const replayed = await call('replay.trade', { id })
  expect(await standings(replayed, at(1))).toMatchObject([{ openLots: '1', floating: -30, result: -30 }])
  expect(await standings(replayed, at(3))).toMatchObject([{ openLots: '0.6', floating: -126, result: -102 }])
})

test('a later entry changes neither the size nor the price until it is made', () => {
  const fills = [
    { at: 10, isEntry: true, lots: '1', price: 100 },
    { at: 30, isEntry: true, lots: '3', price: 104 },
  ]
  const held = { ...series, side: 'LONG', openedAt: 10, closedAt: null, unitValue: 10, fills }
  const then = (until) => standingsAt([held], [{ ...series, at: until, bid: 105, spread: 1 }], until)
  expect(then(20)).toMatchObject([{ openLots: '1', floating: 50 }])
  expect(then(40)).toMatchObject([{ openLots: '4', floating: 80 }])
})

test('two journals that differ only after the cursor show the same, in every timeframe', async () => {
  const lead = barsFrom('2026-03-02T09:00:00', flat(60, 50), 0.0001)
  const crash = barsFrom('2026-03-02T10:03:00', [[70, 70, 10, 30], ...flat(5, 30)], 0.0001)
  const lost = { ...BOUGHT, exits: [exit({ time: '2026.03.02 10:03:50', price: 1.083, profit: -200 })] }
  const shown = []
  for (const [trade, later] of [
    [BOUGHT, AROUND_BOUGHT.slice(3)],
    [lost, crash],
  ]) {
    const { call, standings } = await replaying([trade], [...lead, ...AROUND_BOUGHT.slice(0, 3), ...later])
    const until = at(3, 30)
    const wanted = { ...series, at: until, before: 100, after: 100, until }
    const [{ position: _, ...standing }] = await standings(await call('replay.trade', { id }), until)
    const windows = await Promise.all(
      TIMEFRAMES.map((timeframe) => call('chart.candles', { ...wanted, timeframe })),
    )
    shown.push({ standing, windows })
  }
  expect(shown[0].windows.at(-1).candles).toMatchObject([{ high: 1.0875, low: 1.0825, close: 1.087 }])
  expect(shown[1]).toEqual(shown[0])
})

test("a step goes to a candle's edge, over a gap, and nowhere past the bars", async () => {
  const bars = [...AROUND_BOUGHT, ...barsFrom('2026-03-02T13:00:00', flat(3, 50), 0.0001)]
  const { call } = await replaying([BOUGHT], bars)
  const step = (timeframe, from, backwards?) => call('replay.step', { ...series, timeframe, from, backwards })
  expect(await step('M1', at(0, 30))).toBe(at(1))
  expect(await step('M5', at(1))).toBe(at(5))
  expect(await step('M5', at(10))).toBe(at(185))
  expect(await step('M5', at(185))).toBeNull()
  expect(await step('M5', at(180), true)).toBe(at(5))
  expect(await step('H1', at(3), true)).toBe(at(0))
})

test("a day holds whatever was open in it, and totals only the day's closings", async () => {
  const overnight = position(20, {
    symbol: 'GBPUSD',
    openTime: '2026.02.27 10:00:00',
    exits: [
      exit({ time: '2026.02.27 12:00:00', lots: 0.5, profit: 250 }),
      exit({ time: '2026.03.02 09:00:00', lots: 0.5, profit: 250, swap: -3 }),
    ],
  })
  const tomorrow = { symbol: 'AUDUSD', exits: [exit({ time: '2026.03.03 14:00:00' })] }
  const { call, standings } = await replaying([
    BOUGHT,
    overnight,
    position(30, { ...tomorrow, openTime: '2026.03.02 20:00:00' }),
    position(40, { ...tomorrow, openTime: '2026.03.03 10:00:00' }),
  ])
  const replayed = await call('replay.day', { day: '2026-03-02' })
  expect(replayed.map(({ instrument }) => instrument)).toEqual(['GBPUSD', 'EURUSD', 'AUDUSD'])
  expect(totalsOf(await standings(replayed, at(3)), Date.UTC(2026, 2, 2))).toEqual([
    { currency: 'USD', closed: '247', floating: 200 },
  ])
})

test('blind mode offers a closed trade with bars until it is graded, and Analytics groups by the grade', async () => {
  const { call, note } = await replaying(
    [BOUGHT, position(20, { symbol: 'GBPUSD' })],
    [...barsFrom('2026-03-02T09:50:00', flat(10, 50), 0.0001), ...AROUND_BOUGHT],
  )
  expect(await call('replay.ungraded', {})).toBe(id)
  expect(await call('replay.ungraded', { passed: [id] })).toBeNull()
  await note(id, { entryGrade: 4 })
  expect(await call('replay.ungraded', {})).toBeNull()
  expect(await call('review.count', {})).toBe(2)
  const { rows } = await call('query.run', { by: ['entryGrade'] })
  expect(rows).toMatchObject([{ labels: ['4 of 5'], trades: 1 }, { trades: 1 }])
})
