import { expect, test } from 'vitest'
import { analysedJournal } from '../../support/analysed.ts'

async function fourTrades() {
  const journal = await analysedJournal()
  const { add, call } = journal
  const trades = [
    await add('03-02 09:00', '03-02 10:00', 1, { notes: { rating: 5, 'tag:b': true, 'tag:z': true } }),
    await add('03-03 09:00', '03-03 10:00', 2, { notes: { rating: 2, lesson: 'Wait longer' } }),
    await add('03-04 09:00', '03-04 10:00', 3, {
      symbol: 'GOLD',
      notes: { 'tag:c': true, lesson: 'Size down' },
    }),
    await add('03-05 09:00', '03-05 10:00', 4, { side: 'SHORT' }),
  ]
  const nets = async (input) => (await call('trades.page', input)).trades.map(({ net }) => Number(net))
  return { ...journal, nets, ids: trades.map(({ id }) => id) }
}

test('any field sorts, with equals newest first and empty values last', async () => {
  const { nets, call } = await fourTrades()
  const sorted = (by, descending) => nets({ sort: { by, descending } })
  expect(await sorted('rating', true)).toEqual([1, 2, 4, 3])
  expect(await sorted('rating', false)).toEqual([2, 1, 4, 3])
  expect(await sorted('tags', false)).toEqual([1, 3, 4, 2])
  expect(await sorted('lesson', false)).toEqual([3, 2, 4, 1])
  expect(await sorted('symbol', true)).toEqual([3, 4, 2, 1])
  expect(await sorted('weekday', false)).toEqual([1, 2, 3, 4])
  await expect(sorted('gone', true)).rejects.toThrow('no field named "gone"')

  const columns = (await call('fields.list', { valuesOf: [] })).flatMap(({ id, sorts }) => (sorts ? id : []))
  for (const by of columns)
    expect((await nets({ columns, sort: { by, descending: true } })).toSorted()).toEqual([1, 2, 3, 4])
})

test('a page has the values of the columns asked for', async () => {
  const { call } = await fourTrades()
  const { trades } = await call('trades.page', {
    columns: ['rating', 'tags', 'account', 'weekday', 'lesson'],
  })
  expect(trades.map(({ values }) => values.lesson)).toEqual([
    undefined,
    'Size down',
    'Wait longer',
    undefined,
  ])
  expect([trades[0].values, trades[3].values]).toEqual([
    { account: 'By hand', weekday: 'Thursday' },
    { account: 'By hand', weekday: 'Monday', rating: 5, tags: 'b, z' },
  ])
})

test('a list is read and selected from any place', async () => {
  const { nets, call, ids } = await fourTrades()
  expect(await nets({ start: 1, pageSize: 2 })).toEqual([3, 2])
  expect(await call('trades.page', { start: 50, pageSize: 3 })).toMatchObject({ start: 1, total: 4 })
  expect(new Set(await call('selection.ids', { start: 1, end: 3 }))).toEqual(new Set([ids[1], ids[2]]))
  expect(await call('selection.ids', { start: 3, end: 50 })).toEqual([ids[0]])
})

test('"lacks" keeps the trades without a text, those with none among them', async () => {
  const { nets } = await fourTrades()
  const lacking = (field, value) => nets({ filter: [{ field, op: 'lacks', value }] })
  expect(await lacking('lesson', 'WAIT')).toEqual([4, 3, 1])
  expect(await lacking('notes', 'size')).toEqual([4, 2, 1])
  expect(await lacking('symbol', 'gold')).toEqual([4, 2, 1])
})
