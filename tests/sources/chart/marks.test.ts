import { expect, test } from 'vitest'
import { marksUntil, pricesOf } from '../../../src-renderer/sources/chart/marks.ts'
import { tradeMarks } from '../../../src-renderer/sources/chart/tradeMarks.ts'
import { ACCOUNT, journalOf } from '../../analysis/exits/withBars.ts'

const at = (minute) => Date.UTC(2026, 2, 2, 8, minute)

test('a replay is given no price, label or colour from after its limit', async () => {
  const { call } = await journalOf()
  const id = `${ACCOUNT}/10`
  const stopMoves = [
    { at: at(1), stop: '1.083' },
    { at: at(3), stop: '1.0847' },
  ]
  const trade = { ...(await call('trades.get', { id })), stopMoves }
  const marks = tradeMarks(trade, await call('chart.trade', { id }), trade.closedAt)
  const known = (minute) => marksUntil(marks, at(minute))
  const prices = (minute) => new Set(known(minute).flatMap(pricesOf))

  expect(known(0)).toEqual([])
  expect(prices(2)).toEqual(new Set([1.085, 1.083, 1.089]))
  expect(known(2).flatMap(({ label }) => label ?? [])).toEqual(['Buy 1.00', 'Entry', 'Stop', 'Target'])
  expect(known(4).filter(({ tone }) => tone === 'gain')).toEqual([])
  expect(prices(5)).toEqual(new Set([1.085, 1.083, 1.089, 1.0847, 1.086, 1.0875]))
})
