// Worked by hand, in pips. Each trade is entered at 50 with its first stop 20 pips away and its target 40.
import { describe, expect, test } from 'vitest'
import { price, tryRules } from '../../../src-shared/analysis/exitRules/trial.ts'
import { figuresOf } from '../../../src-shared/journal/trades/figures.ts'
import { DEFAULT_CLOCK } from '../../../src-shared/platform/time/brokerClock.ts'
import { courseOf } from '../../../src-shared/sources/prices/course.ts'
import { barsFrom, flat, pips } from '../../support/bars.ts'

const MONDAY = '2026-03-02T10:00:00'
const SPREAD = 2

/**
 * `rows` are the bars from 10:02, as a long sees them. A short gets their mirror image about 50, as asks, so that the
 * same answer holds only if it buys back at the bid plus the spread. One lot, $10 a pip, with $8 of commission.
 */
function tried(side, rules, rows, { closed = [1, 51], first = [50, 51, 49, 50] } = {}) {
  const way = side === 'LONG' ? 1 : -1
  const mirrored = (level) => 50 + way * (level - 50)
  const bids = ([open, high, low, close]) =>
    way > 0 ? [open, high, low, close] : [open, low, high, close].map((level) => mirrored(level) - SPREAD)
  const all = [first, ...flat(1, 50), ...rows].map((row) => row && bids(row))
  const bars = barsFrom(MONDAY, all, SPREAD / 1e4).map((bar) => ({ ...bar, at: Date.parse(`${bar.time}Z`) }))
  const at = (level) => String(pips(mirrored(level)))
  const [minute, exit] = closed
  const closing = { time: `2026-03-02T10:0${minute}:10`, lots: '1', price: at(exit), commission: '-8' }
  const facts = {
    side,
    openTime: MONDAY,
    openPrice: at(50),
    lots: '1',
    firstStop: at(30),
    firstTarget: at(90),
    closings: [{ ...closing, profit: String(10 * (exit - 50)) }],
  }
  const trade = { facts, notes: {}, source: 'statement', ...figuresOf(facts, {}) }
  const source = {
    between: (from, to) => bars.filter((bar) => bar.at >= from && bar.at <= to),
    daySpans: () => [],
  }
  const trial = tryRules(
    source,
    { trade, course: courseOf(trade, DEFAULT_CLOCK), clock: DEFAULT_CLOCK },
    rules,
  )
  const { walks, simulated } = price(trial, rules, 100_000)
  return walks.map(({ by, isAmbiguous }, place) => [
    isAmbiguous ? `${by}?` : by,
    Math.round(simulated[place] * 100) / 100,
  ])
}

const UP_TO_70 = [50, 70, 49, 66]
const HOLE = Array.from({ length: 10 }, () => null)

describe.each(['LONG', 'SHORT'])('a %s', (side) => {
  // prettier-ignore
  test.each([
    ['reaches a target of 1.5R', { target: 1.5 }, [[50, 79, 49, 75], [75, 80, 74, 76]], 'target', 292],
    ['misses it by a pip, and is stopped', { target: 1.5 }, [[50, 79, 49, 60], [60, 61, 30, 33]], 'stop', -208],
    ['is stopped by a bar that touches both', { target: 1.5 }, [[50, 85, 30, 84]], 'stop?', -208],
    ['gaps through its stop, beyond doubt', { target: 1.5 }, [[22, 85, 20, 84]], 'stop', -288],
    ['gaps through its target, and gets the target', { target: 1.5 }, [[96, 99, 95, 97]], 'target', 292],
    ['keeps its own target when the rule has none', {}, [[50, 90, 49, 88]], 'target', 392],

    ['is closed at break-even', { breakEven: 1 }, [[50, 60, 49, 60], [60, 70, 59, 66], [66, 67, 45, 46]], 'stop', -8],
    ['has no break-even short of the level', { breakEven: 1 }, [[50, 69, 49, 60], [60, 61, 30, 31]], 'stop', -208],
    ['gaps through break-even', { breakEven: 1 }, [[55, 70, 54, 66], [44, 46, 43, 45]], 'stop', -68],
    ['touches the level and the entry in one bar', { breakEven: 1 }, [UP_TO_70], 'stop?', -8],
    ['touches its target too in that bar', { breakEven: 1 }, [[50, 90, 49, 88]], 'stop?', -8],
    ['closes that bar beyond the entry', { breakEven: 1 }, [[55, 70, 44, 45]], 'stop', -8],
    ['goes on to its target from break-even', { breakEven: 1 }, [[55, 70, 54, 66], [66, 90, 51, 88]], 'target', 392],

    ['takes half at 1R and the rest at 2R', { target: 2, partAt: 1 }, [UP_TO_70, [66, 90, 65, 88]], 'target', 292],
    ['takes both in one bar', { target: 2, partAt: 1 }, [[50, 90, 49, 88]], 'target', 292],
    ['takes 25% at 1R, and is stopped', { partAt: 1, partPercent: 25 }, [UP_TO_70, [66, 67, 30, 31]], 'stop', -108],
    ['takes no part in a bar that touches the stop', { partAt: 1 }, [[50, 70, 30, 60]], 'stop?', -208],
    ['takes half and breaks even', { partAt: 1, breakEven: 1 }, [[55, 70, 54, 66], [66, 67, 50, 52]], 'stop', 92],
    ['takes no part beyond its own target', { partAt: 3 }, [[50, 115, 49, 114]], 'target', 392],

    ['trails 1R behind its best, past its own target', { trail: 1 },
      [[50, 65, 49, 65], [65, 80, 64, 80], [80, 95, 79, 94], [94, 94, 76, 80], [80, 82, 70, 71]], 'stop', 242],
    ['trails into the range of the same bar', { trail: 1 }, [[50, 80, 49, 79]], 'stop?', 92],
    ['trails no further than the first stop', { trail: 2 }, [[50, 55, 49, 50], [50, 51, 30, 31]], 'stop', -208],

    ['closes at the open after 3 minutes', { minutes: 3 }, [[50, 95, 49, 60], [61, 62, 20, 21]], 'time', 102],
    ['closes at the next open after quiet minutes', { minutes: 3 }, [UP_TO_70, null, [64, 65, 63, 64]], 'time', 132],
    ['is stopped before its time', { minutes: 3 }, [[50, 51, 30, 40], [61, 62, 60, 61]], 'stop', -208],

    ['survives with twice the stop, at half the size', { stop: 2 }, [[50, 51, 11, 40], [40, 90, 39, 88]], 'target', 196],
    ['loses 1R with twice the stop', { stop: 2 }, [[50, 51, 10, 12]], 'stop', -204],
    ['loses 1R with half the stop, and twice the costs', { stop: 0.5 }, [[50, 51, 40, 45]], 'stop', -216],
    ['counts its target from the tighter stop', { stop: 0.5, target: 2 }, [UP_TO_70], 'target', 384],

    ['stays open when its bars end', { target: 1.5 }, [UP_TO_70], 'bars-end', 152],
    ['is not followed across missing bars', { target: 1.5 }, [UP_TO_70, ...HOLE, [66, 99, 65, 98]], 'bars-end', 152],
  ])('%s', (_, rule, rows, by, net) => {
    expect(tried(side, [rule], rows)).toEqual([[by, net]])
  })

  test('counts only the close in the minute of its entry', () => {
    expect(tried(side, [{ target: 1 }], [UP_TO_70], { first: [20, 99, 10, 50] })).toEqual([['target', 192]])
  })

  test('has its real slippage at its real stop, and a tighter stop fills before it', () => {
    const rules = [{ target: 1 }, { stop: 0.5, target: 1 }, { stop: 2, target: 1 }]
    const rows = [
      [50, 51, 26, 27],
      [27, 90, 26, 88],
    ]
    expect(tried(side, rules, rows, { closed: [2, 28] })).toEqual([
      ['stop', -228],
      ['stop', -216],
      ['target', 196],
    ])
  })

  test('ends under several rules at once as it does under each', () => {
    const rules = [{ target: 0.5 }, { trail: 1 }, { breakEven: 0.5 }, { minutes: 4 }, { stop: 2, target: 4 }]
    const rows = [
      [52, 62, 51, 61],
      [61, 68, 60, 62],
      [62, 63, 55, 56],
      [56, 57, 47, 48],
    ]
    expect(tried(side, rules, rows)).toEqual([
      ['target', 92],
      ['stop', -28],
      ['stop', -8],
      ['time', 112],
      ['bars-end', -14],
    ])
  })
})
