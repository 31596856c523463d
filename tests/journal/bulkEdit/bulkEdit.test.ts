import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { where } from '../../../src-shared/journal/query/filter.ts'
import { manualJournal } from '../../support/journal.ts'

async function threeTrades() {
  const journal = await manualJournal()
  const { call, record } = journal
  const ids = [
    (await record()).id,
    (await record({ symbol: 'XAUUSD' })).id,
    (await record({ side: 'SHORT' })).id,
  ]
  return {
    ...journal,
    ids,
    edit: (field, action, value?, trades: unknown = ids) =>
      call('notes.editMany', { trades, edit: { field, action, value } }),
    valuesOf: (field) => Promise.all(ids.map(async (id) => (await call('trades.get', { id })).notes[field])),
  }
}

test('tags go on chosen trades or on a whole filter, and come off whatever their case', async () => {
  const { ids, edit, valuesOf } = await threeTrades()
  await edit('tags', 'add', ['London'], [ids[0]])
  const euros = { filter: where({ symbol: 'EURUSD' }) }
  expect(await edit('tags', 'add', ['london'], euros)).toMatchObject({ changed: 1 })
  await edit('tags', 'add', ['news'], [ids[1], ids[2]])
  expect(await valuesOf('tags')).toEqual([['London'], ['news'], ['london', 'news']])
  await edit('tags', 'remove', ['LONDON'])
  expect(await valuesOf('tags')).toEqual([undefined, ['news'], ['news']])
  expect(await edit('tags', 'clear')).toMatchObject({ changed: 2 })
})

test('a value is set, filled in or cleared, and Undo gives each trade its own back', async () => {
  const { call, note, ids, edit, valuesOf } = await threeTrades()
  await call('ownFields.create', { name: 'Sleep', type: 'number' })
  await note(ids[0], { 'own:sleep': 0 })
  await edit('own:sleep', 'fill', 7, ids.slice(0, 2))
  expect(await valuesOf('own:sleep')).toEqual([0, 7, undefined])
  const set = await edit('own:sleep', 'set', 8)
  const cleared = await edit('own:sleep', 'clear')
  expect(await valuesOf('own:sleep')).toEqual([undefined, undefined, undefined])
  await call('trades.undo', cleared)
  await call('trades.undo', set)
  expect(await valuesOf('own:sleep')).toEqual([0, 7, undefined])
})

test('Undo leaves what was typed since, and a trade that was deleted since stays in Trash', async () => {
  const { call, note, trades, ids, edit, valuesOf } = await threeTrades()
  await edit('emotion', 'set', 'Calm')
  const change = await edit('emotion', 'set', 'FOMO')
  await note(ids[0], { emotion: 'Greedy' })
  await call('trades.delete', await call('trades.get', { id: ids[1] }))
  expect(await call('trades.undo', change)).toEqual({ changedSince: 1 })
  expect(await valuesOf('emotion')).toEqual(['Greedy', 'Calm', 'Calm'])
  expect(await edit('emotion', 'set', 'Patient')).toMatchObject({ changed: 2 })
  expect(await trades()).toHaveLength(2)
})

test('a typed text is only ever added to, and a second version of it stays', async () => {
  const { call, note, ids, edit, valuesOf } = await threeTrades()
  const subject = { kind: 'trade', id: ids[0] }
  for (const value of ['Wait', 'Hold'])
    await call('notes.save', { subject, edits: [{ field: 'lesson', value, seen: [], head: randomUUID() }] })
  await note(ids[1], { lesson: 'x'.repeat(29_999) })
  await expect(edit('lesson', 'set', 'News')).rejects.toThrow('takes append or fill')
  await expect(edit('lesson', 'clear')).rejects.toThrow('takes append or fill')

  expect(await edit('lesson', 'append', 'News')).toMatchObject({ changed: 2, unfit: 1 })
  const versions = (await call('notes.get', subject)).lesson.map(({ value }) => value)
  expect([
    ['Hold\n\nNews', 'Wait'],
    ['Hold', 'Wait\n\nNews'],
  ]).toContainEqual(versions.toSorted())
  expect(await edit('lesson', 'fill', 'Other')).toMatchObject({ changed: 0 })
  expect((await valuesOf('lesson'))[2]).toBe('News')
})

test('a rule is answered only under its setup, and the answer goes and returns with the setup', async () => {
  const { call, ids, edit, valuesOf } = await threeTrades()
  await call('playbook.save', { name: 'Breakout', rules: [{ text: 'Wait for the close' }] })
  await edit('setup', 'set', 'Breakout', [ids[0]])
  expect(await edit('brokenRules', 'add', ['Wait for the close'])).toMatchObject({ changed: 1, unfit: 2 })
  const change = await edit('setup', 'set', 'Range')
  expect((await valuesOf('brokenRules'))[0]).toBeUndefined()
  await call('trades.undo', change)
  expect(await valuesOf('brokenRules')).toEqual([['Wait for the close'], undefined, undefined])
})

test('a risk is set in bulk, and a value that an editor would refuse is refused', async () => {
  const { call, ids, edit } = await threeTrades()
  await edit('risk', 'set', '50')
  expect((await call('trades.get', { id: ids[0] })).risk).toBe(50)
  await expect(edit('rating', 'set', 6)).rejects.toThrow('Rating:')
  await expect(edit('tags', 'add', ['x'.repeat(61)])).rejects.toThrow('over 60 characters')
  await expect(edit('net', 'set', '5')).rejects.toThrow('cannot be edited')
})
