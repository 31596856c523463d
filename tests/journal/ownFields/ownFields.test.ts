import { expect, test } from 'vitest'
import { ownIdOf } from '../../../src-shared/journal/fields/ownIds.ts'
import { closing, manualJournal } from '../../support/journal.ts'

test("a field's id comes from its first name, by a recipe that never changes", () => {
  expect([' Higher  Timeframe', 'R:R', 'A+', 'Тренд'].map((name) => ownIdOf(name))).toEqual([
    'own:higher-timeframe',
    'own:r_r',
    'own:a+',
    'own:тренд',
  ])
})

test('a trade holds a value of each type, and refuses one of another', async () => {
  const { call, record, note } = await manualJournal()
  const types = { Trend: 'choice', Signals: 'choices', Sleep: 'number', Planned: 'yesNo', Context: 'text' }
  for (const [name, type] of Object.entries(types)) await call('ownFields.create', { name, type })
  const { id } = await record({ closings: [closing({ net: '10' })] })
  const single = { 'own:trend': 'Up', 'own:sleep': 0, 'own:planned': false, 'own:context': 'CPI day' }
  await note(id, { ...single, 'own:signals:RSI': true, 'own:signals:1:2 level': true })

  expect((await call('trades.get', { id })).notes).toEqual({ ...single, 'own:signals': ['1:2 level', 'RSI'] })
  await expect(note(id, { 'own:sleep': 'long' })).rejects.toThrow('expected number')
  await expect(note(id, { 'own:luck': 'much' })).rejects.toThrow('no note named')
})

test('a renamed field keeps its values, and its old name can be used for a new one', async () => {
  const { call } = await manualJournal()
  const { id } = await call('ownFields.create', { name: 'Trend', type: 'choice', choices: ['Up', 'Down'] })
  await expect(call('ownFields.create', { name: 'trend', type: 'text' })).rejects.toThrow('already a field')
  await expect(call('ownFields.update', { id, name: 'Setup' })).rejects.toThrow('already a field')
  await call('ownFields.update', { id, name: 'Bias' })
  await call('ownFields.create', { name: 'Trend', type: 'number' })

  expect(await call('ownFields.list', {})).toMatchObject([
    { id: 'own:trend', own: { name: 'Bias', type: 'choice' }, choices: [{ name: 'Up' }, { name: 'Down' }] },
    { id: 'own:trend~2', own: { name: 'Trend', type: 'number', sharing: 'private' } },
  ])
})

test('own fields are listed, filtered and grouped like any other', async () => {
  const { call, record, note } = await manualJournal()
  const types = { Trend: 'choice', Signals: 'choices', Sleep: 'number', Planned: 'yesNo', Context: 'text' }
  for (const [name, type] of Object.entries(types)) await call('ownFields.create', { name, type })
  await call('choices.add', { field: 'own:signals', name: 'RSI' })
  const rows = [
    ['EURUSD', 1, { 'own:trend': 'Up', 'own:signals:RSI': true, 'own:sleep': 5, 'own:planned': true }],
    [
      'GBPUSD',
      2,
      { 'own:trend': 'up', 'own:signals:RSI': true, 'own:signals:Pin': true, 'own:planned': false },
    ],
    ['AUDUSD', 4, { 'own:trend': 'Down', 'own:sleep': 8, 'own:context': 'CPI day' }],
  ] as const
  for (const [symbol, net, notes] of rows)
    await note((await record({ symbol, closings: [closing({ net: `${net}` })] })).id, notes)
  const netOf = async (field, op, value) =>
    Number((await call('statistics.summary', { filter: [{ field, op, value }] })).totals[0]?.net)

  expect(await netOf('own:trend', 'anyOf', ['Up'])).toBe(3)
  expect(await netOf('own:signals', 'noneOf', ['Pin'])).toBe(5)
  expect(await netOf('own:sleep', 'atLeast', 6)).toBe(4)
  expect(await netOf('own:planned', 'anyOf', [false])).toBe(2)
  expect(await netOf('own:context', 'contains', 'cpi')).toBe(4)
  expect((await call('fields.list', {})).find(({ id }) => id === 'own:signals')).toMatchObject({
    label: 'Signals',
    section: 'Your fields',
    values: [
      { value: 'RSI', count: 2 },
      { value: 'Pin', count: 1 },
    ],
    empty: 1,
  })
})
