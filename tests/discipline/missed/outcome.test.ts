import { expect, test } from 'vitest'
import { outcomeOf } from '../../../src-shared/discipline/missed/outcome.ts'
import { DEFAULT_CLOCK } from '../../../src-shared/platform/time/brokerClock.ts'
import { barsFrom, flat, pips } from '../../support/bars.ts'

const SWING = [
  [50, 52, 48, 50],
  [50, 51, 40, 42],
  [42, 70, 41, 68],
  [68, 72, 66, 70],
  [70, 71, 20, 25],
]
const GAP = [
  [50, 51, 49, 50],
  [60, 62, 59, 61],
  [61, 90, 60, 88],
]

/** The bars begin when it was seen, and their spread is one pip. */
function outcome(rows, levels, at = Date.UTC(2026, 2, 2, 8, 0, 20)) {
  const bars = barsFrom('2026-03-02T10:00:00', rows, 0.0001).map((bar) => ({
    ...bar,
    at: Date.parse(`${bar.time}Z`),
  }))
  const source = {
    between: (from, to) => bars.filter((bar) => bar.at >= from && bar.at <= to),
    daySpans: () => [],
  }
  const [entry, stop, target] = levels.map((level) => String(pips(level)))
  return outcomeOf(source, DEFAULT_CLOCK, { at, entry, stop, target })
}

test.each([
  ['a long reaches its target', SWING, [50, 30, 70], 'target', 1],
  ['a limit order waits, fills, and is stopped', SWING, [44, 24, 84], 'stop', -1],
  ['the target comes before the entry', SWING, [35, 15, 65], 'unfilled', undefined],
  ['a buy needs the ask to reach it', SWING, [40, 30, 60], 'unfilled', undefined],
  ['a short waits and wins', SWING, [70, 80, 30], 'target', 4],
  ['the ask stops a short', SWING, [50, 70.5, 30], 'stop', -1],
  ['the minute that fills it also stops it', SWING, [45, 41, 60], 'stop', -1],
  ['a gap fills it at a worse price', GAP, [55, 45, 85], 'target', 2.4],
  ['the bars end first', SWING, [50, 10, 100], 'bars-end', undefined],
  [
    'bars are missing while it waits',
    [SWING[0], ...Array(30), ...SWING],
    [44, 24, 84],
    'bars-end',
    undefined,
  ],
  ['the entry waits for one day', [...flat(1440, 50), ...SWING], [44, 24, 84], 'unfilled', undefined],
  ['with no target it is held for a day', [SWING[0], ...flat(1500, 60)], [50, 30], 'time', 0.5],
])('%s', (_, rows, levels, by, r) => {
  const found = outcome(rows, levels)
  expect([found.by, found.r]).toEqual([by, r])
})

test('bars that begin later do not price it', () => {
  expect(outcome(SWING, [50, 30, 70], Date.UTC(2026, 2, 2, 7))).toEqual({ by: 'no-bars' })
})
