import { describe, expect, test } from 'vitest'
import { outlookOf } from '../../../src-shared/analysis/statistics/outlook.ts'
import { allRows } from '../../../src-shared/journal/columns/rows.ts'
import { meanRange, sampleOf, winRateRange } from '../../../src-shared/analysis/statistics/sample.ts'
import { chanceOfT, limitOfT } from '../../../src-shared/analysis/statistics/studentT.ts'
import { analysedJournal } from '../../support/analysed.ts'
import { foundIn, NOISES, normal, simulatedTrades } from '../../support/simulatedJournal.ts'

const near = (value, digits = 3) => expect.closeTo(value, digits)
const rangeOf = (values, days) =>
  meanRange(sampleOf(Float64Array.from(values), Int32Array.from(days), allRows(values.length)))

test("Student's t agrees with the printed tables", () => {
  expect([1, 2, 5, 10, 30, 120].map(limitOfT)).toEqual(
    [12.706, 4.303, 2.571, 2.228, 2.042, 1.98].map((t) => near(t)),
  )
  expect([chanceOfT(3.646, 30), chanceOfT(-4.032, 5), chanceOfT(0, 7)]).toEqual([
    near(0.001, 5),
    near(0.01, 4),
    near(1, 6),
  ])
})

test("a win rate's interval is Wilson's", () => {
  expect(winRateRange(17, 25)).toEqual({ low: near(48.41, 1), high: near(82.79, 1) })
  expect(winRateRange(10, 10)).toEqual({ low: near(72.25, 1), high: near(100) })
})

test("copies of a trade do not narrow the win rate's interval", async () => {
  const { add, analyse } = await analysedJournal()
  for (let day = 10; day < 20; day++)
    for (let copy = 0; copy < 3; copy++) await add(`03-${day} 10:00`, `03-${day} 11:00`, day % 2 ? 50 : -50)
  // Thirty positions, and ten results. The squared error by day is 0.25 / 9, as for 9 / 29 x 30 lone trades.
  const { all } = await analyse()
  expect(all).toMatchObject({
    trades: 30,
    wins: 15,
    winRateRange: { low: near(22.98, 1), high: near(77.02, 1) },
  })
})

test("a mean's interval widens when the trades of a day share their luck", () => {
  // Mean 3, standard error 0.7071, t 2.776.
  expect(rangeOf([1, 2, 3, 4, 5], [1, 2, 3, 4, 5])).toEqual({ low: near(1.037), high: near(4.963) })
  // The same five results twice each say no more.
  expect(rangeOf([1, 1, 2, 2, 3, 3, 4, 4, 5, 5], [1, 1, 2, 2, 3, 3, 4, 4, 5, 5])).toEqual({
    low: near(1.037),
    high: near(4.963),
  })
  expect(rangeOf([1, 2, 3], [1, 1, 1])).toBeNull()
})

test('the outlook of a fair coin is what chance gives', () => {
  const { losingStreak, drawdown, chanceOfLoss } = outlookOf(
    Float64Array.from({ length: 30 }, (_, at) => (at % 2) * 2 - 1),
  )
  // In 100 tosses, a run of 6 has a chance of 55%, of 9 of 8.8% and of 10 of 4.4%. A loss has one of 46%.
  expect(losingStreak.usual).toBe(6)
  expect([9, 10]).toContain(losingStreak.bad)
  expect([10, 11, 12]).toContain(drawdown.usual)
  expect(Math.abs(chanceOfLoss - 46)).toBeLessThan(5)
  expect(outlookOf(new Float64Array(30).fill(-2))).toEqual({
    drawdown: { usual: 200, bad: 200 },
    losingStreak: { usual: 100, bad: 100 },
    chanceOfLoss: 100,
    inARow: 1,
  })
  expect(outlookOf(new Float64Array(29))).toBeNull()
})

test('losses that come twenty at a time are expected to go on doing so', () => {
  const baskets = Float64Array.from({ length: 800 }, (_, at) => (Math.floor(at / 20) % 2) * 2 - 1)
  const { losingStreak, drawdown } = outlookOf(baskets)
  expect(losingStreak.usual).toBeGreaterThanOrEqual(20)
  expect(drawdown.usual).toBeGreaterThanOrEqual(20)
})

describe('on 200 seeded journals of 500 trades', () => {
  const shareWhere = (holds) =>
    Array.from({ length: 200 }, (_, seed) => holds(seed + 1)).filter(Boolean).length / 200

  test.each(Object.keys(NOISES))('at most one in ten shows a finding in pure noise: %s', (noise) => {
    const share = shareWhere((seed) => foundIn(NOISES[noise](seed)).findings.length > 0)
    expect(share).toBeLessThanOrEqual(0.1)
  })

  test.each([
    ['symbol', 'XAUUSD'],
    ['emotion', 'FOMO'],
    ['weekday', 'Friday'],
  ])('a leak of 0.5R on the 100 trades of one %s is found at least four times in five', (by, value) => {
    const share = shareWhere((seed) => {
      const trades = simulatedTrades(
        seed,
        (trade, random) => normal(random) - (trade[by] === value ? 0.5 : 0),
      )
      expect(trades.filter((trade) => trade[by] === value)).toHaveLength(100)
      return foundIn(trades).findings.some(
        (one) => one.by === by && one.value === value && one.mean < one.restMean,
      )
    })
    expect(share).toBeGreaterThanOrEqual(0.8)
  })
})

test('one bad symbol does not make the others look good', () => {
  const { findings } = foundIn(
    simulatedTrades(3, ({ symbol }, random) => normal(random) - (symbol === 'XAUUSD' ? 4 : 0)),
  )
  expect(findings).toMatchObject([
    { by: 'symbol', value: 'XAUUSD', trades: 100, mean: near(-4, 0), restMean: near(0, 0) },
  ])
})

test('a second finding among the symbols says that the first is not in its comparison', () => {
  const shifts = { XAUUSD: -8, EURUSD: -3 }
  const { findings } = foundIn(
    simulatedTrades(3, ({ symbol }, random) => normal(random) + (shifts[symbol] ?? 0)),
  )
  expect(findings).toMatchObject([
    { value: 'XAUUSD', apart: [] },
    { value: 'EURUSD', apart: ['XAUUSD'], restMean: near(0, 0) },
  ])
})

test('losers that are held three times as long are a finding', () => {
  const trades = NOISES.normal(4).map((trade) => ({ ...trade, held: trade.held * (trade.r < 0 ? 3 : 1) }))
  const { losers, winners } = foundIn(trades).findings.find(({ kind }) => kind === 'holding')
  expect(losers / winners).toBeCloseTo(3, 0)
})
