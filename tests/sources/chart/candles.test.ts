import { expect, test } from 'vitest'
import { ACCOUNT, journalOf } from '../../analysis/exits/withBars.ts'
import { AROUND_BOUGHT, barsFrom, BOUGHT, flat, pips } from '../../support/bars.ts'
import { exit, position } from '../../support/history.ts'

const SERIES = { account: ACCOUNT, symbol: 'EURUSD' }
/** The broker's clock is UTC+2 until 8 March 2026, and UTC+3 from then. */
const utc = (time) => Date.parse(`2026-${time}Z`)
const candle = (time, ...prices) => {
  const [open, high, low, close] = prices.map(pips)
  return { at: utc(time), open, high, low, close }
}

async function chartOf(...bars) {
  const { keep, call } = await journalOf()
  await keep(bars.flat())
  return {
    window: (timeframe, at, more) =>
      call('chart.candles', { ...SERIES, timeframe, at: utc(at), before: 9, after: 9, ...more }),
    held: (from, to = from) => call('chart.held', { ...SERIES, from: utc(from), to: utc(to) }),
  }
}

test('a candle opens with its first bar and closes with its last, read forwards or backwards', async () => {
  const { window } = await chartOf(AROUND_BOUGHT)
  const expected = [candle('03-02T08:00', 50, 80, 25, 60), candle('03-02T08:05', 60, 91, 58, 88)]
  expect((await window('M5', '03-02T08:02')).candles).toEqual(expected)
  expect((await window('M5', '06-01T00:00')).candles).toEqual(expected)
})

test("H4 and D1 are cut on the broker's clock, in winter and in summer", async () => {
  const midnight = (day) =>
    barsFrom(`2026-${day}T23:59:00`, [
      [10, 12, 9, 11],
      [20, 22, 19, 21],
    ])
  const { window } = await chartOf(midnight('03-02'), midnight('03-09'))
  const opens = async (timeframe) => (await window(timeframe, '03-05T00:00')).candles.map(({ at }) => at)
  expect(await opens('D1')).toEqual(['03-01T22:00', '03-02T22:00', '03-08T21:00', '03-09T21:00'].map(utc))
  expect(await opens('H4')).toEqual(['03-02T18:00', '03-02T22:00', '03-09T17:00', '03-09T21:00'].map(utc))
})

test('a window holds whole candles, and says on which sides there are more', async () => {
  const { window } = await chartOf(
    barsFrom('2026-03-02T10:00:00', [...flat(14, 50), [50, 70, 50, 66], ...flat(15, 60)]),
  )
  expect(await window('M5', '03-02T08:12', { before: 1, after: 1 })).toMatchObject({
    candles: [candle('03-02T08:05', 50, 51, 49, 50), candle('03-02T08:10', 50, 70, 49, 66)],
    hasEarlier: true,
    hasLater: true,
  })
  expect(await window('M5', '03-02T08:12', { before: 2, after: 4 })).toMatchObject({
    hasEarlier: false,
    hasLater: false,
  })
})

test.each(['M5', 'M15', 'H1'])(
  'with a limit, the last %s candle holds only bars that had closed',
  async (timeframe) => {
    const { window } = await chartOf(AROUND_BOUGHT)
    // The bar of 08:04 reaches 80, and is still open.
    for (const at of ['03-01T00:00', '03-02T08:00', '04-01T00:00'])
      expect(await window(timeframe, at, { until: utc('03-02T08:04:59') })).toMatchObject({
        candles: [candle('03-02T08:00', 50, 75, 25, 62)],
        hasLater: false,
      })
    expect((await window(timeframe, '03-02T08:00', { until: utc('03-02T08:00:59') })).candles).toEqual([])
  },
)

test('with a limit inside an hourly bar, its candle is made of the minutes that had closed', async () => {
  const { keep, call } = await journalOf()
  await keep(AROUND_BOUGHT)
  await keep(barsFrom('2026-03-02T10:00:00', [[50, 99, 10, 95]]), 'EURUSD', 60)
  const wanted = { ...SERIES, timeframe: 'H1', at: utc('03-02T08:00'), before: 0, after: 1 }
  const until = async (time) => (await call('chart.candles', { ...wanted, until: utc(time) })).candles
  expect(await until('03-02T08:04:59')).toEqual([candle('03-02T08:00', 50, 75, 25, 62)])
  expect(await until('03-02T09:00:00')).toEqual([candle('03-02T08:00', 50, 99, 10, 95)])
})

test("bars of another day are not taken for the trade's", async () => {
  const { held } = await chartOf(AROUND_BOUGHT)
  expect((await held('03-02T08:00', '03-02T08:04')).timeframes).toEqual(['M1', 'M5', 'M15', 'H1', 'H4', 'D1'])
  expect((await held('03-02T12:00', '03-02T13:00')).timeframes).toEqual([])
})

test("Monday's previous day is Friday, and a part of a day gives no high or low", async () => {
  const friday = barsFrom('2026-02-27T00:00:00', [...flat(700, 50), [50, 95, 5, 50], ...flat(730, 50)])
  const { held } = await chartOf(friday, AROUND_BOUGHT)
  expect((await held('03-02T08:00')).previousDay).toEqual({
    high: pips(95),
    low: pips(5),
    knownAt: utc('02-27T22:00'),
  })
  expect((await held('03-03T08:00')).previousDay).toBeUndefined()
})

test("a trade comes with its idea's fills and the other trades of its day", async () => {
  const at = (day, from, to) => ({
    openTime: `2026.03.${day} ${from}:00`,
    exits: [exit({ time: `2026.03.${day} ${to}:00` })],
  })
  const { call } = await journalOf([
    BOUGHT,
    position(11, { ...at('02', '10:02', '10:04'), openPrice: 1.0845 }),
    position(12, { ...at('02', '15:00', '16:00'), symbol: 'GBPUSD' }),
    position(13, at('02', '12:00', '13:00')),
    position(14, at('03', '12:00', '13:00')),
  ])
  const { idea, others } = await call('chart.trade', { id: `${ACCOUNT}/11` })
  expect(idea.map(({ entries }) => entries)).toEqual([
    [{ at: utc('03-02T08:02'), price: 1.0845, lots: '1' }],
    [{ at: utc('03-02T08:00:30'), price: 1.085, lots: '1' }],
  ])
  expect(others.map(({ id }) => id)).toEqual([`${ACCOUNT}/13`, `${ACCOUNT}/12`])
  expect(await call('trades.values', { id: `${ACCOUNT}/13`, fields: ['numberInDay', 'session'] })).toEqual({
    numberInDay: 3,
    session: 'London',
  })
})
