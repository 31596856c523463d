import { describe, expect, test } from 'vitest'
import { fieldsOf } from '../../../src-shared/journal/ownFields/entries.ts'
import { devicesOfAda, syncAll, tablesOf } from '../../support/devices.ts'
import { closing, manualJournal } from '../../support/journal.ts'
import { testServer } from '../../support/server.ts'

const SYMBOLS = ['EURUSD', 'GBPUSD', 'AUDUSD', 'NZDUSD']

const offered = async ({ call }, field) =>
  fieldsOf(await call('ownFields.list', {})).notes.find(({ id }) => id === field)?.choices
const valuesOf = ({ call }, ids, field) =>
  Promise.all(ids.map(async (id) => (await call('trades.get', { id })).notes[field]))

async function journalWith(...notes) {
  const journal = await manualJournal()
  const ids = []
  for (const [index, values] of notes.entries()) {
    const { id } = await journal.record({ symbol: SYMBOLS[index], closings: [closing({ net: '10' })] })
    await journal.note(id, values)
    ids.push(id)
  }
  return { ...journal, ids }
}

test('two tags are merged, in Trash too, and Undo parts them as they were', async () => {
  const journal = await journalWith(
    { 'tag:NFP': true },
    { 'tag:nfp': true, 'tag:news': true },
    { 'tag:news': true },
    { 'tag:NFP': true },
  )
  const { call, trades, ids } = journal
  await call('trades.delete', await call('trades.get', { id: ids[3] }))
  await call('views.create', { name: 'Quiet', filter: [{ field: 'tags', op: 'noneOf', value: ['NFP'] }] })
  const change = await call('choices.rename', { field: 'tags', from: 'NFP', to: 'news' })
  expect(await call('views.list', {})).toMatchObject([{ filter: [{ value: ['news'] }] }])
  expect(await valuesOf(journal, ids, 'tags')).toEqual([['news'], ['news'], ['news'], ['news']])
  expect(await trades()).toHaveLength(3)

  expect(await call('trades.undo', change)).toEqual({ changedSince: 0 })
  expect(await call('views.list', {})).toMatchObject([{ filter: [{ value: ['NFP'] }] }])
  expect(await valuesOf(journal, ids, 'tags')).toEqual([['NFP'], ['news', 'nfp'], ['news'], ['NFP']])
  expect(await trades()).toHaveLength(3)
})

test("an own field's choice keeps its place when renamed, and its trades when retired", async () => {
  const journal = await journalWith()
  const { call, record, note } = journal
  const { id: field } = await call('ownFields.create', {
    name: 'Trend',
    type: 'choice',
    choices: ['Up', 'Flat'],
  })
  const { id } = await record()
  await note(id, { [field]: 'Up' })
  await call('choices.add', { field, name: 'Down' })
  await call('choices.rename', { field, from: 'Up', to: 'Rising' })
  await call('choices.rename', { field, from: 'Flat', to: 'FLAT' })
  expect(await offered(journal, field)).toEqual(['Rising', 'FLAT', 'Down'])
  await call('choices.retire', { field, name: 'rising' })
  expect(await offered(journal, field)).toEqual(['FLAT', 'Down'])
  expect(await valuesOf(journal, [id], field)).toEqual(['Rising'])
  await call('choices.add', { field, name: 'Rising' })
  expect(await offered(journal, field)).toEqual(['Rising', 'FLAT', 'Down'])
  await expect(call('choices.rename', { field: 'lesson', from: 'a', to: 'b' })).rejects.toThrow('no list')
})

test('a renamed emotion keeps its digit, weight, rule and plan, and an added one can be given a weight', async () => {
  const journal = await journalWith({ emotion: 'Nervous' }, { emotion: 'Revenge' }, { emotion: 'Bored' })
  const { call, account } = journal
  await call('analytics.adopt', { rule: { kind: 'skip', by: 'emotion', value: 'Nervous' } })
  const order = { symbol: 'EURUSD', entry: '1.085', stop: '1.08', lots: '1', risk: '500' }
  await call('companion.savePlan', { account, ...order, emotion: 'Nervous' })
  await call('choices.add', { field: 'emotion', name: 'Revenge', countsAs: 'Greedy' })
  await call('choices.add', { field: 'emotion', name: 'Bored' })
  await call('choices.rename', { field: 'emotion', from: 'Nervous', to: 'Jittery' })

  const emotions = await offered(journal, 'emotion')
  expect([emotions[1], ...emotions.slice(10)]).toEqual(['Jittery', 'Revenge', 'Bored'])
  // Nervous weighs 30 and Greedy 100.
  expect((await call('analytics.analyse', {})).scores.fearAndGreed).toBe(65)
  expect(await call('analytics.commitments', {})).toMatchObject([{ rule: { value: 'Jittery' } }])
  expect(await call('companion.plans', {})).toMatchObject([{ emotion: 'Jittery' }])
})

describe('with a second computer that is offline', () => {
  async function twoComputers() {
    const devices = await devicesOfAda(await testServer('sqlite'), 2)
    const [home, laptop] = devices
    const ids = [await home.record('One'), await home.record('Two', { side: 'SHORT' })]
    await home.note(ids[0], { 'tag:NFP': true, emotion: 'Calm' })
    await syncAll(devices)
    return { devices, home, laptop, ids }
  }

  test.each(['home', 'laptop'])('what it gave the old name follows, when %s syncs first', async (first) => {
    const { home, laptop, ids } = await twoComputers()
    await home.call('choices.rename', { field: 'tags', from: 'NFP', to: 'jobs' })
    await home.call('choices.rename', { field: 'tags', from: 'jobs', to: 'news' })
    await laptop.note(ids[1], { 'tag:nfp': true })
    await syncAll(first === 'home' ? [home, laptop, home] : [laptop, home, laptop])
    expect(await valuesOf(home, ids, 'tags')).toEqual([['news'], ['news']])
    expect(tablesOf(laptop.folder)).toEqual(tablesOf(home.folder))
  })

  test('its other choice for a trade shows first, beside the renamed one', async () => {
    const { devices, home, laptop, ids } = await twoComputers()
    laptop.line.skew = 1000
    home.line.skew = 5000
    await laptop.note(ids[0], { emotion: 'FOMO' })
    await home.call('choices.rename', { field: 'emotion', from: 'Calm', to: 'Serene' })
    await syncAll(devices)
    const { emotion } = await home.call('notes.get', { kind: 'trade', id: ids[0] })
    expect(emotion.map(({ value }) => value)).toEqual(['FOMO', 'Serene'])
  })

  test('an old name that is used again on purpose stays', async () => {
    const { devices, home, laptop, ids } = await twoComputers()
    await home.call('choices.rename', { field: 'tags', from: 'NFP', to: 'news' })
    await home.sync()
    await home.note(ids[1], { 'tag:NFP': true })
    await syncAll(devices)
    expect(await valuesOf(laptop, ids, 'tags')).toEqual([['news'], ['NFP']])
  })

  test('a renaming that was undone is not made again', async () => {
    const { devices, home, laptop, ids } = await twoComputers()
    const change = await home.call('choices.rename', { field: 'tags', from: 'NFP', to: 'news' })
    await syncAll(devices)
    await home.call('trades.undo', change)
    await syncAll(devices)
    expect(await valuesOf(laptop, ids, 'tags')).toEqual([['NFP'], undefined])
  })

  test('two tags that each merged into the other end as one', async () => {
    const { devices, home, laptop, ids } = await twoComputers()
    await home.note(ids[1], { 'tag:news': true })
    await syncAll(devices)
    await home.call('choices.rename', { field: 'tags', from: 'NFP', to: 'news' })
    await laptop.call('choices.rename', { field: 'tags', from: 'news', to: 'NFP' })
    await syncAll([...devices, ...devices])
    expect(await valuesOf(home, ids, 'tags')).toEqual([['NFP'], ['NFP']])
    expect(tablesOf(laptop.folder)).toEqual(tablesOf(home.folder))
  })
})
