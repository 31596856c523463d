import { expect, test } from 'vitest'
import { FIELDS } from '../../../src-shared/journal/fields/fields.ts'
import { during, where } from '../../../src-shared/journal/query/filter.ts'
import { analysedJournal } from '../../support/analysed.ts'

const is = (field, op, value) => ({ field, op, value })

/** Each net is a power of two, so a list of nets names its trades. 2 March is a Monday. */
async function fiveTrades() {
  const journal = await analysedJournal()
  const { add } = journal
  const first = { rating: 5, setup: 'Dip', rationale: 'Clean break', 'tag:a': true, 'tag:b': true }
  await add('03-02 09:00', '03-02 10:00', 1, { lots: '0.05', notes: first })
  await add('03-02 11:00', '03-02 12:00', -2, { lots: '0.1', notes: { rating: 2, 'tag:a': true } })
  await add('03-03 09:00', '03-03 10:00', 4, {
    lots: '0.5',
    side: 'SHORT',
    notes: { rating: 4, setup: 'Dip' },
  })
  await add('03-04 09:00', '03-04 10:00', -8, { lots: '1', symbol: 'GOLD' })
  await add('03-05 09:00', '03-05 10:00', 16, { lots: '2', symbol: 'XAUUSD', notes: { rating: 4 } })
  return journal
}

test('conditions on any field find the trades worked out by hand', async () => {
  const { netsOf } = await fiveTrades()
  const cases = [
    [[is('rating', 'atLeast', 4)], [1, 4, 16]],
    [[is('rating', 'anyOf', [2, 5])], [1, -2]],
    [[is('rating', 'noneOf', [4])], [1, -2, -8]],
    [[is('rating', 'below', 4)], [-2]],
    [[is('rating', 'isEmpty', true)], [-8]],
    [
      [is('lots', 'atLeast', 0.1), is('lots', 'atMost', 1)],
      [-2, 4, -8],
    ],
    [[is('lots', 'above', 0.1), is('lots', 'below', 1)], [4]],
    [[is('lots', 'atMost', 0.5), is('rating', 'atLeast', 4), is('side', 'noneOf', ['SHORT'])], [1]],
    [[is('symbol', 'anyOf', ['gold'])], [-8, 16]],
    [[is('tags', 'anyOf', ['A', 'b'])], [1, -2]],
    [[is('tags', 'noneOf', ['b'])], [-2, 4, -8, 16]],
    [[is('tags', 'anyOf', [])], []],
    [[is('setup', 'isEmpty', false)], [1, 4]],
    [[is('rationale', 'contains', 'N BRE')], [1]],
    [[is('weekday', 'noneOf', ['Monday', 'Thursday'])], [4, -8]],
    [
      [...during({ from: '2026-03-03' }), ...during({ from: '2026-03-01', to: '2026-03-04' })],
      [4, -8],
    ],
  ]
  for (const [filter, nets] of cases) expect([filter, await netsOf(filter)]).toEqual([filter, nets])
})

test('a filter follows an edit, and figures and tagging cover the same trades', async () => {
  const { trades, note, figures, call, netsOf } = await fiveTrades()
  const filter = [is('rating', 'atLeast', 4)]
  expect(await figures(filter)).toMatchObject({ trades: 3, net: 21 })
  await note((await trades())[3].id, { rating: 5 })
  expect(await figures(filter)).toMatchObject({ trades: 4, net: 13 })
  const edit = { field: 'tags', action: 'add', value: ['good'] }
  await call('notes.editMany', { trades: [], edit })
  await call('notes.editMany', { trades: { filter }, edit })
  expect(await netsOf(where({ tags: 'good' }))).toEqual([1, 4, -8, 16])
})

test('every field with an entry splits the trades into those with a value and those without', async () => {
  const { trades } = await fiveTrades()
  const all = await trades()
  for (const { id, read } of FIELDS)
    for (const isEmpty of [true, false]) {
      const expected = all.filter((trade) => (read(trade) === undefined) === isEmpty)
      expect([id, await trades([is(id, 'isEmpty', isEmpty)])]).toEqual([id, expected])
    }
})

test('a breakdown by two fields keeps the trades that have no value, so its cells add up', async () => {
  const { call, add } = await fiveTrades()
  await add('03-06 09:00')
  async function cellsOf(query) {
    const { rows } = await call('query.run', query)
    return rows.map(({ group, trades, total }) => [...group, trades, total])
  }
  expect(await cellsOf({})).toEqual([[5, 11]])
  expect(await cellsOf({ by: ['symbol', 'setup'] })).toEqual([
    ['EURUSD', 'Dip', 2, 5],
    ['EURUSD', null, 1, -2],
    ['XAUUSD', null, 2, 8],
  ])
  expect(await cellsOf({ by: ['rating'], filter: [is('lots', 'atLeast', 0.5)] })).toEqual([
    ['4', 2, 20],
    [null, 1, -8],
  ])
})

test('a condition that cannot be answered is refused', async () => {
  const { trades } = await fiveTrades()
  const cases = [
    [is('stars', 'anyOf', [5]), /no field named "stars".*rating/],
    [is('constructor', 'isEmpty', true), /no field named/],
    [is('symbol', 'atLeast', 1), /cannot be filtered with "atLeast"/],
    [is('lots', 'contains', '1'), /cannot be filtered with "contains"/],
    [is('lots', 'noneOf', ['big']), /takes numbers/],
    [is('forbiddenBy', 'anyOf', ['Fridays']), /not a trading rule/],
  ]
  for (const [condition, message] of cases)
    await expect(trades([condition])).rejects.toMatchObject({
      code: 'invalid-input',
      message: expect.stringMatching(message),
    })
})
