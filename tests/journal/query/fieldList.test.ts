import { expect, test } from 'vitest'
import { inBands } from '../../../src-shared/journal/query/bands.ts'
import { where } from '../../../src-shared/journal/query/filter.ts'
import { analysedJournal } from '../../support/analysed.ts'

async function threeTrades() {
  const journal = await analysedJournal()
  const { add } = journal
  await add('03-02 09:00', '03-02 10:00', 100, {
    notes: { rating: 5, risk: '40', 'tag:a': true, 'tag:b': true },
  })
  await add('03-03 09:00', '03-03 10:00', -50, { side: 'SHORT', notes: { risk: '50', 'tag:A': true } })
  await add('03-03 11:00', '03-03 12:00', 7, { symbol: 'GOLD' })
  return journal
}

test('the list gives each field with its values, labels and counts', async () => {
  const { call } = await threeTrades()
  async function valuesOf(id, filter = []) {
    const { values, empty } = (await call('fields.list', { valuesOf: [id], filter })).find(
      (one) => one.id === id,
    )
    return [...values.map(({ value, label, count }) => `${value}|${label}|${count}`), empty]
  }
  expect(await valuesOf('side')).toEqual(['LONG|Long|2', 'SHORT|Short|1', 0])
  expect(await valuesOf('side', where({ symbol: 'gold' }))).toEqual(['LONG|Long|1', 'SHORT|Short|0', 0])
  expect(await valuesOf('tags')).toEqual(['a|a|2', 'b|b|1', 1])
  expect(await valuesOf('rating')).toEqual(['5|5 of 5|1', 2])
  expect(await valuesOf('r')).toEqual(['-1..0|-1R to 0R|1', '2..3|2R to 3R|1', 1])
  expect((await call('fields.list', { valuesOf: [] })).filter(({ values }) => values)).toEqual([])
})

test('every value that is listed, given back as a condition, finds as many trades as it counted', async () => {
  const { call, trades } = await threeTrades()
  const listed = (await call('fields.list', {})).filter(({ values }) => values)
  expect(listed.length).toBeGreaterThan(20)
  for (const { id, values, empty } of listed) {
    for (const { value, count } of values)
      expect([id, value, (await trades(where({ [id]: value }))).length]).toEqual([id, value, count])
    expect([id, (await trades([{ field: id, op: 'isEmpty', value: true }])).length]).toEqual([id, empty])
  }
})

test('bands are fitted with round numbers, and never mix gains with losses', () => {
  const bandsOf = (values) =>
    [...inBands({}, Float64Array.from(values))].map(([name, rows]) => `${name}: ${rows.length}`)
  const from = (start, step) => Array.from({ length: 60 }, (_, index) => start + index * step)
  expect(bandsOf(from(-290, 10))).toEqual([
    '..-200: 9',
    '-200..-100: 10',
    '-100..0: 10',
    '0..10: 1',
    '10..100: 9',
    '100..200: 10',
    '200..: 11',
  ])
  expect(bandsOf(from(2000, 10))).toEqual([
    '..2100: 10',
    '2100..2200: 10',
    '2200..2300: 10',
    '2300..2400: 10',
    '2400..2500: 10',
    '2500..: 10',
  ])
})

test('a wrong value of a closed list is refused with the right ones, and a label will do for a value', async () => {
  const { trades, netsOf } = await threeTrades()
  await expect(trades(where({ side: 'buy' }))).rejects.toThrow(
    /no value "buy". Its values are: LONG, SHORT\.$/,
  )
  await expect(trades(where({ weekday: 'Fri' }))).rejects.toThrow(/Monday, Tuesday/)
  expect(await netsOf(where({ side: 'short', backtest: 'no' }))).toEqual([-50])
})
