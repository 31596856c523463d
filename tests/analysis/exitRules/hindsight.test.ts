import { expect, test } from 'vitest'
import { addToDay, describeHindsight, judge } from '../../../src-shared/analysis/exitRules/hindsight.ts'
import { CELLS } from '../../../src-shared/analysis/exitRules/rule.ts'
import { price, tryRules } from '../../../src-shared/analysis/exitRules/trial.ts'
import { figuresOf } from '../../../src-shared/journal/trades/figures.ts'
import { DEFAULT_CLOCK } from '../../../src-shared/platform/time/brokerClock.ts'
import { DAY, HOUR } from '../../../src-shared/platform/time/zones.ts'
import { courseOf } from '../../../src-shared/sources/prices/course.ts'
import { randomMarket, sourceOver } from '../../support/randomMarket.ts'

function verdictOn(seed, { barsAfter = Infinity, ...market }) {
  const { bars, trades } = randomMarket(seed, { entries: 90, ...market })
  const days = new Map()
  for (const facts of trades) {
    const trade = { facts, notes: {}, source: 'statement', ...figuresOf(facts, {}) }
    const course = courseOf(trade, DEFAULT_CLOCK)
    const source = sourceOver(bars, course.end + barsAfter)
    addToDay(days, price(tryRules(source, { trade, course, clock: DEFAULT_CLOCK }, CELLS), CELLS, 100_000))
  }
  return judge(days)
}

const verdicts = (journals, market) =>
  Array.from({ length: journals }, (_, seed) => verdictOn(seed + 1, market))
const helped = (all) => all.filter(({ verdict }) => verdict === 'helps')

test.each([
  ['trades apart', {}],
  ['longs in baskets of three, which share one move', { copies: 3, alwaysLong: true }],
  ['bars that end an hour after each closing', { barsAfter: HOUR }],
])(
  'on random walks at most 10% of journals are told that a rule helps: %s',
  { timeout: 120_000 },
  (_, market) => {
    const all = verdicts(60, market)
    // Hindsight finds a better rule in most of them, and the later trades must see through it.
    expect(all.filter(({ rule }) => rule).length).toBeGreaterThan(45)
    expect(helped(all).length).toBeLessThanOrEqual(6)
  },
)

test(
  'a trader who cuts winners short of a real drift is told that a farther target helps',
  { timeout: 60_000 },
  () => {
    const found = helped(verdicts(10, { entries: 200, edge: 1.5 }))
    expect(found.length).toBeGreaterThanOrEqual(8)
    for (const { rule } of found) expect(rule.target).toBeGreaterThanOrEqual(1.5)
  },
)

/** Four trades a day. `gainOf` gives what a cell gains on each of a day's trades, in R. */
function judged(dayCount, gainOf) {
  const days = new Map()
  for (let trade = 0; trade < 4 * dayCount; trade++) {
    const day = Math.floor(trade / 4)
    const simulated = CELLS.map((rule) => 100 * gainOf(rule, day))
    addToDay(days, { course: { entry: { at: day * DAY } }, walks: [], actual: 0, risk: 100, simulated })
  }
  return judge(days)
}

test('the cell is chosen on the earlier trades alone, and reported on the later ones', () => {
  const early = { stop: 1, target: 2 }
  const gainOf = ({ stop, target }, day) =>
    stop === 1 && target === 2 ? (day < 5 ? 0.5 : [-0.3, -0.1, -0.2, -0.2, -0.2][day - 5]) : day < 5 ? 0 : 3
  const hindsight = judged(10, gainOf)
  // The five days' means have a standard error of 0.0316, and t is 2.776.
  expect(hindsight).toMatchObject({
    verdict: 'hurts',
    rule: early,
    earlier: { trades: 20, mean: 0.5 },
    later: {
      trades: 20,
      from: '1970-01-06',
      mean: expect.closeTo(-0.2),
      low: expect.closeTo(-0.2878, 4),
      high: expect.closeTo(-0.1122, 4),
    },
  })
  expect(describeHindsight(hindsight).detail).toContain(
    '-0.20R a trade against them (95% interval -0.29R to -0.11R)',
  )
})

test.each([
  ['rBin', '-1', 'picked-by-result'],
  ['exits.losersMfe', 2, 'picked-by-result'],
  ['habit', 'heldLoser', 'picked-by-result'],
  ['habit', 'quickReentry', 'too-few'],
  ['exits.measured', 1, 'too-few'],
])('the trades behind the chart of %s at %s are %s', (field, value, verdict) => {
  expect(judge(new Map(), [{ field, op: 'anyOf', value: [value] }])).toEqual({ verdict })
})

test('nothing is said of too few trades, and no cell is chosen that lost', () => {
  expect([judged(0, () => 1), judged(9, () => 1)]).toEqual([{ verdict: 'too-few' }, { verdict: 'too-few' }])
  expect(judged(10, (_, day) => (day < 5 ? -0.1 : 1)).verdict).toBe('none-better')
})
