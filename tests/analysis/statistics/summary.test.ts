import { expect, test } from 'vitest'
import { createClient } from '../../../src-shared/platform/api/client.ts'
import { runningTotal } from '../../../src-shared/analysis/statistics/curve.ts'
import { closing, manualJournal, testJournal } from '../../support/journal.ts'

test('the figures of six trades are those worked by hand', async () => {
  const { record, figures, call } = await manualJournal()
  const results = [
    ['100', '50'],
    ['-30', '30'],
    ['-90.5', undefined],
    ['0', '10'],
    ['200', '50'],
  ]
  for (const [hour, [net, risk]] of results.entries())
    await record({ closings: [closing({ time: `2026-03-02T1${hour}:30:00Z`, net })] }, { risk })
  await record()
  expect(await figures()).toMatchObject({
    trades: 6,
    closedTrades: 5,
    wins: 2,
    losses: 2,
    breakevens: 1,
    winRate: 40,
    // (2 - 1 + 0 + 4) / 4
    expectancy: 1.25,
    tradesWithR: 4,
    net: 179.5,
    grossProfit: '300',
    grossLoss: '-120.5',
    profitFactor: expect.closeTo(2.4896, 4),
    maxDrawdown: '120.5',
  })
  const curveIn = async (unit) => (await call('statistics.curve', { unit })).points.map(({ total }) => total)
  expect((await call('statistics.summary', { unit: 'r' })).measured).toEqual([
    { unit: 'R', total: 5, covered: 4 },
  ])
  expect(await curveIn('money')).toEqual([0, 100, 70, -20.5, -20.5, 179.5])
  expect(await curveIn('r')).toEqual([0, 2, 1, 1, 5])
})

test('an empty journal, and one of wins alone, have no ratio to show', async () => {
  const { record, figures } = await manualJournal()
  expect(await figures()).toMatchObject({ trades: 0, winRate: null, expectancy: null })
  await record({ closings: [closing({ net: '5' })] })
  expect(await figures()).toMatchObject({ winRate: 100, profitFactor: null, maxDrawdown: '0' })
})

test('currencies are never added', async () => {
  const { record, call } = await manualJournal()
  const yen = await call('accounts.create', { name: 'Yen', currency: 'JPY' })
  await record({ closings: [closing({ net: '10' })] })
  await record({ account: yen.id, closings: [closing({ net: '1500' })] })
  expect((await call('statistics.summary', {})).totals).toMatchObject([
    { currency: 'JPY', net: '1500' },
    { currency: 'USD', net: '10' },
  ])
})

test('a long curve is thinned, and keeps its extremes and its end', () => {
  const spikes = { 33_333: -5000, 33_334: 5000, 70_001: 9000, 70_002: -9000, 99_999: 7 }
  const at = Float64Array.from({ length: 100_000 }, (_, index) => index)
  const totals = runningTotal({ at, amounts: at.map((index) => spikes[index] ?? 0) }).map(
    (point) => point.total,
  )
  expect(totals.length).toBeLessThanOrEqual(600)
  expect([Math.min(...totals), Math.max(...totals), totals.at(-1)]).toEqual([-5000, 9000, 7])
})

test("the sample journal has trades, and none of them reaches the trader's own", async () => {
  const { core, figures, call } = testJournal()
  const sample = await createClient(core, 'sample')('statistics.summary', {})
  expect(sample.closedTrades).toBeGreaterThan(50)
  expect(await figures()).toMatchObject({ trades: 0 })
  expect(await call('accounts.list', {})).toEqual([])
})
