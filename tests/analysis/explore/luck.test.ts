import { describe, expect, test } from 'vitest'
import { pivotOf } from '../../../src-shared/analysis/explore/pivot.ts'
import { where } from '../../../src-shared/journal/query/filter.ts'
import { foundIn, NOISES, normal, simulatedSource, simulatedTrades } from '../../support/simulatedJournal.ts'

function pivot(source, by, { test = 'mean', filters = [[]] } = {}) {
  return pivotOf(
    filters.map((filter) => ({ source, filter })),
    { by, test, unit: 'r' },
  )
}

function marksIn({ tables, rows, columns }) {
  return tables.flatMap(({ cells }) =>
    cells.flatMap((line, row) =>
      line.flatMap((cell, column) =>
        cell?.standsOut
          ? [rows[row].names[0], columns[column]?.names[0], cell.standsOut].filter(Boolean).join(' ')
          : [],
      ),
    ),
  )
}

const [LONGS, SHORTS] = ['LONG', 'SHORT'].map((side) => where({ side }))

describe('on 200 seeded journals of 500 trades', () => {
  const journalsOf = (tradesOf) =>
    Array.from({ length: 200 }, (_, seed) => simulatedSource(tradesOf(seed + 1)))
  const shareOf = (journals, holds) => journals.filter(holds).length / journals.length

  test.each(Object.keys(NOISES))(
    'at most one in ten shows a marked cell or a sure gap in noise: %s',
    (noise) => {
      const journals = journalsOf(NOISES[noise])
      const shares = [
        [['symbol', 'setup']],
        [['symbol', 'side']],
        [['date:month']],
        [['side']],
        [['emotion', 'side'], { test: 'winRate' }],
        [['symbol'], { filters: [LONGS, SHORTS] }],
      ].map(([by, options]) => shareOf(journals, (source) => marksIn(pivot(source, by, options)).length > 0))
      for (const against of [SHORTS, [], where({ symbol: 'XAUUSD' })]) {
        const ranges = journals.map(
          (source) => pivot(source, ['side'], { filters: [LONGS, against] }).difference.mean.range,
        )
        shares.push(shareOf(ranges, (range) => range && (range.low > 0 || range.high < 0)))
      }
      expect(Math.max(...shares), `${shares}`).toBeLessThanOrEqual(0.1)
    },
    60_000,
  )

  test('a leak of 1R in one cell of ten is marked at least nine times in ten', () => {
    const leakOf = ({ symbol, side }) => Number(symbol === 'XAUUSD' && side === 'LONG')
    const journals = journalsOf((seed) =>
      simulatedTrades(seed, (trade, random) => normal(random) - leakOf(trade)),
    )
    const marks = journals.map((source) => marksIn(pivot(source, ['symbol', 'side'])))
    expect(shareOf(marks, (found) => found.includes('XAUUSD LONG worse'))).toBeGreaterThanOrEqual(0.9)
    expect(shareOf(marks, (found) => found.length > 1)).toBeLessThanOrEqual(0.1)
  })

  test('a gap of 0.3R between longs and shorts is seen at least four times in five', () => {
    const journals = journalsOf((seed) =>
      simulatedTrades(seed, ({ side }, random) => normal(random) + (side === 'LONG' ? 0.3 : 0)),
    )
    const isSeen = (source) =>
      pivot(source, ['symbol'], { filters: [LONGS, SHORTS] }).difference.mean.range.low > 0
    expect(shareOf(journals, isSeen)).toBeGreaterThanOrEqual(0.8)
  })
})

test('thin cells and groups that go by their result are never marked, and two halves are marked together', () => {
  const trades = simulatedTrades(3, ({ side }, random) => normal(random) + (side === 'LONG' ? 3 : 0))
  const source = simulatedSource(trades)
  expect(marksIn(pivot(source, ['side']))).toEqual(['LONG better', 'SHORT worse'])
  expect(marksIn(pivot(simulatedSource(trades.slice(0, 30)), ['side']))).toEqual([])
  expect(pivot(source, ['r'])).toMatchObject({ tested: 0, goesByResult: true })
})

test('the biggest leaks are named though nothing is proven, and a proven one is not named again', () => {
  const fewTrades = NOISES.normal(1)
    .slice(0, 30)
    .map((trade, index) => ({
      ...trade,
      setup: index < 4 ? 'Fade' : undefined,
      r: index < 4 ? -5 : 0.5,
    }))
  const { findings, leaks } = foundIn(fewTrades)
  expect(findings).toEqual([])
  expect(leaks[0]).toEqual({ by: 'setup', value: 'Fade', trades: 4, total: -20, mean: -5, restMean: 0.5 })
  expect(new Set(leaks.map(({ by }) => by)).size).toBe(3)

  const proven = foundIn(
    simulatedTrades(3, ({ symbol }, random) => normal(random) - (symbol === 'XAUUSD' ? 4 : 0)),
  )
  expect(proven.leaks.map(({ value }) => value)).not.toContain('XAUUSD')
  expect(foundIn(fewTrades.map((trade) => ({ ...trade, r: Math.abs(trade.r) }))).leaks).toEqual([])
})
