import { expect, test } from 'vitest'
import { exitsIn } from '../../../src-shared/analysis/exits/exitsIn.ts'

const of = (...values) => Float64Array.from(values)

test('exit figures in pips are before costs, and in percent are of the same balance as the trade', () => {
  // One lot of EURUSD makes 20 pips, $200, less $7 of costs, on $10,000. A second trade closes at its entry.
  const columns = {
    trades: { at: of(1, 2), net: of(193, -7) },
    closings: { trade: Int32Array.of(0, 0, 1), costs: of(-3, -4, -7) },
  }
  const exits = { mae: of(-50, -30), potential: of(343, 13) }
  const inPips = exitsIn({ unit: 'Forex pips', values: of(20, 0) }, columns, exits)
  expect([inPips('mae'), inPips('potential')]).toEqual([of(-5, Number.NaN), of(35, Number.NaN)])
  const inPercent = exitsIn({ unit: '%', values: of(1.93, -0.07) }, columns, exits)
  expect([...inPercent('mae'), ...inPercent('potential')]).toEqual(
    [-0.5, -0.3, 3.43, 0.13].map((value) => expect.closeTo(value)),
  )
})
