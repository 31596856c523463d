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
