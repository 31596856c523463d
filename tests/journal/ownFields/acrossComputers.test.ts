import { expect, test } from 'vitest'
import { fieldsOf } from '../../../src-shared/journal/ownFields/entries.ts'
import { devicesOfAda, syncAll, tablesOf } from '../../support/devices.ts'
import { testJournal } from '../../support/journal.ts'
import { testServer } from '../../support/server.ts'

const ownOf = async ({ call }) => fieldsOf(await call('ownFields.list', {})).own

async function twoComputers() {
  const devices = await devicesOfAda(await testServer('sqlite'), 2)
  const [home, laptop] = devices
  const ids = [await home.record('One'), await home.record('Two', { side: 'SHORT' })]
  await syncAll(devices)
  return { devices, home, laptop, ids }
}

test('one name defined on both is one field, with both lists of choices and the stricter sharing', async () => {
  const { devices, home, laptop } = await twoComputers()
  await home.call('ownFields.create', {
    name: 'Trend',
    type: 'choice',
    choices: ['Up', 'Down'],
    sharing: 'shared',
  })
  await laptop.call('ownFields.create', { name: 'trend ', type: 'choice', choices: ['Up', 'Flat'] })
  await syncAll(devices)
  expect(await ownOf(home)).toMatchObject([
    { type: 'choice', choices: ['Up', 'Down', 'Flat'], reveals: ['outcome', 'private'] },
  ])
  expect(tablesOf(laptop.folder)).toEqual(tablesOf(home.folder))
})

test.each([
  ['number', 7, 'choice', 'A', 'choice', ['7', 'A']],
  ['yesNo', false, 'number', 0, 'choice', ['No', '0']],
  ['yesNo', true, 'text', 'Mostly', 'text', ['Yes', 'Mostly']],
  ['choice', 'A', 'choices', 'B', 'choices', [['A'], ['B']]],
])('a %s (%s) on one and a %s (%s) on the other become a %s', async (first, a, second, b, type, values) => {
  const { devices, home, laptop, ids } = await twoComputers()
  const { id: field } = await home.call('ownFields.create', { name: 'Grade', type: first })
  await laptop.call('ownFields.create', { name: 'Grade', type: second })
  await home.note(ids[0], { [field]: a })
  await laptop.note(ids[1], second === 'choices' ? { [`${field}:${b}`]: true } : { [field]: b })
  await home.call('fields.list', {})
  await syncAll(devices)

  const [entry, ...more] = await ownOf(home)
  expect([entry.type, more]).toEqual([type, []])
  expect(await Promise.all(ids.map(async (id) => entry.read(await home.call('trades.get', { id }))))).toEqual(
    values,
  )
  for (const [index, value] of values.entries()) {
    const filter = [{ field, op: 'anyOf', value: [value].flat() }]
    expect((await home.call('trades.page', { filter })).trades).toMatchObject([{ id: ids[index] }])
  }
})

test('two fields that come to have one name are told apart', async () => {
  const { devices, home, laptop } = await twoComputers()
  const { id } = await home.call('ownFields.create', { name: 'Bias', type: 'choice' })
  await syncAll(devices)
  await home.call('ownFields.update', { id, name: 'Trend' })
  await laptop.call('ownFields.create', { name: 'Trend', type: 'text' })
  await syncAll(devices)
  expect((await ownOf(laptop)).map(({ label }) => label)).toEqual(['Trend', 'Trend (2)'])
})

test('two texts written at once are a conflict, both are found, and the one given up can be brought back', async () => {
  const { devices, home, laptop, ids } = await twoComputers()
  const [id] = ids
  const { id: field } = await home.call('ownFields.create', { name: 'Context', type: 'text' })
  await syncAll(devices)
  await home.note(id, { [field]: 'Inflation day' })
  await laptop.note(id, { [field]: 'Thin market' })
  await syncAll(devices)
  expect((await home.call('notes.conflicts', {})).total).toBe(1)
  for (const text of ['inflation', 'one thin'])
    expect((await home.call('notes.search', { text })).total).toBe(1)
  expect((await home.call('notes.search', { text: 'thin' })).hits[0].excerpt).toContain('Thin')

  await home.note(id, { [field]: 'Inflation day' })
  expect((await home.call('notes.conflicts', {})).total).toBe(0)
  expect((await home.call('notes.earlier', { kind: 'trade', id, field })).texts).toMatchObject([
    { text: 'Thin market' },
  ])
})

test('what was typed on a trade that the other erased is recovered', async () => {
  const { devices, home, laptop, ids } = await twoComputers()
  await laptop.call('ownFields.create', { name: 'Context', type: 'text' })
  await laptop.call('ownFields.create', { name: 'Sleep', type: 'number' })
  await home.discard(ids[0])
  await home.call('trades.emptyTrash', {})
  await laptop.note(ids[0], { 'own:context': 'Thin market', 'own:sleep': 6 })
  await syncAll(devices)
  expect(await home.call('notes.recovered', {})).toMatchObject([
    { texts: ['Thin market'], notes: { 'own:sleep': 6 } },
  ])
})

test('fields, choices and values come back from a JSON export, and from a backup after Purge All', async () => {
  const { home, ids } = await twoComputers()
  await home.call('ownFields.create', { name: 'Signals', type: 'choices', choices: ['RSI', 'Pin'] })
  await home.call('choices.add', { field: 'emotion', name: 'Bored' })
  await home.note(ids[0], { 'own:signals:Pin': true })
  const signals = async ({ call }) => (await call('trades.get', { id: ids[0] })).notes['own:signals']

  const copy = testJournal()
  await copy.importFile((await home.call('exports.create', { format: 'json' })).bytes)
  expect(await copy.call('ownFields.list', {})).toEqual(await home.call('ownFields.list', {}))
  expect(await signals(copy)).toEqual(['Pin'])

  const { backup } = await home.call('trades.purge', {})
  await home.call('backups.restore', { name: backup })
  expect(await signals(home)).toEqual(['Pin'])
})
