import { expect, test } from 'vitest'
import { chanceOf } from '../../../src-shared/discipline/programmes/chance.ts'
import { testJournal } from '../../support/journal.ts'
import { money, statusAt } from '../../support/limits.ts'
import { boughtProgramme } from '../../support/programmes.ts'

const RULES = {
  initialBalance: '100000',
  reset: { zone: 'UTC', shiftHours: 0 },
  breach: 'touch',
  transfers: 'payouts',
  target: money(2000),
  maxLoss: { amount: money(2000), trails: false },
}
const repeated = (length, result, lowest = Math.min(0, result)) =>
  Array.from({ length }, () => ({ result: String(result), lowest: String(lowest) }))
/** Six days in ten win 1,000, and four lose it. */
const DAYS = [...repeated(12, 1000), ...repeated(8, -1000)]
const oddsUnder = (changes, days = DAYS, trades = []) =>
  chanceOf(statusAt('2026-02-11T12:00Z', { ...RULES, ...changes }, { trades }), days).odds
/** Three standard errors of 5,000 runs. */
const near = (percent, exact) => expect(Math.abs(percent - 100 * exact)).toBeLessThan(2.1)

// The gambler's ruin: from f steps above the floor and t below the target, it is (1 - r^f) / (1 - r^(f + t)), r = 4/6.
test('two steps from each end, the chance is 9/13, at half the risk 81/97, and at double 3/5', () => {
  const [half, present, double] = oddsUnder({})
  near(half.target, 81 / 97)
  near(present.target, 9 / 13)
  near(double.target, 3 / 5)
  near(present.floor, 4 / 13)
  expect(double.days).toBe(1)
  // 20 days put the share of winning days anywhere from 45% to 75%, 8 times in 10.
  expect(double.range[0]).toBeLessThan(52)
  expect(double.range[1]).toBeGreaterThan(68)
  expect(oddsUnder({})).toEqual([half, present, double])
})

test('it starts from the present balance, and a floor that may be touched is a step further', () => {
  near(oddsUnder({}, DAYS, [['2026-02-10T09:00Z', -1000]])[1].target, 27 / 65)
  near(oddsUnder({ breach: 'below' })[1].target, 171 / 211)
})

test('a trailing floor follows each new high', () => {
  // Each new high comes before a fall of two steps with p = 0.6 + 0.4 x 0.6 x p, or 15/19. It takes two.
  near(oddsUnder({ maxLoss: { amount: money(2000), trails: true } })[1].target, (15 / 19) ** 2)
})

test('a dip within a winning day can breach the daily limit', () => {
  const dailyLoss = { amount: money(1500), from: 'balance', of: 'initial' }
  const [half, present] = oddsUnder({ dailyLoss }, [...repeated(10, 1000), ...repeated(10, 1000, -1500)])
  expect(half.target).toBe(100)
  near(present.target, 1 / 4)
})

test('days that go nowhere reach neither end', () => {
  expect(oddsUnder({}, repeated(20, 1))[1]).toMatchObject({ target: 0, floor: 0, days: undefined })
})

test("nothing comes of 19 days, and a programme's earlier logins lend theirs", async () => {
  const journal = testJournal()
  const { link, end, close } = await boughtProgramme(journal)
  const chance = (account) => journal.call('programmes.chance', { account })
  const first = await link(0)
  await close(first, Object.fromEntries(Array.from({ length: 19 }, (_, day) => [day + 1, 500])))
  expect(await chance(first)).toEqual({ days: 19, odds: [] })
  await end(first, 'passed')
  expect(await chance(first)).toBeNull()

  const second = await link(1)
  await close(second, { 25: 500 })
  const { days, odds } = await chance(second)
  expect([days, odds[1]]).toEqual([20, { scale: 1, target: 100, floor: 0, range: [100, 100], days: 9 }])
})
