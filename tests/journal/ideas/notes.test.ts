import { expect, test } from 'vitest'
import { containing, where } from '../../../src-shared/journal/query/filter.ts'
import { copyingJournal } from '../../support/ideas.ts'
import { testJournal } from '../../support/journal.ts'

const PNG = new Uint8Array(Buffer.alloc(100).fill('\x89PNG\r\n\x1a\n', 0, 8, 'latin1'))

async function copiedIdea() {
  const journal = await copyingJournal()
  const { call, own, prop, hold } = journal
  const [first, second, copy] = [
    await hold(own, '10:00', '12:00'),
    await hold(own, '11:00', '12:00'),
    await hold(prop, '10:00:05', '12:00'),
  ]
  await hold(own, '3 10:00', '3 12:00')
  const count = async (filter) => (await call('statistics.summary', { filter })).trades
  return { ...journal, first, second, copy, count }
}

test('notes and pictures are shared by all positions, but a stop and a risk are not', async () => {
  const { call, note, texts, first, second, copy } = await copiedIdea()
  await note(copy, { rationale: 'Break of the range', 'tag:news': true, risk: '50', initialStop: '1.08' })
  const { hash } = await call('screenshots.add', { trade: second, name: 'chart.png', bytes: PNG })
  expect(Object.keys(await call('notes.get', { kind: 'trade', id: first })).sort()).toEqual([
    'rationale',
    `screenshot:${hash}`,
    'tag:news',
  ])
  expect((await call('trades.get', { id: first })).notes).toEqual({
    rationale: 'Break of the range',
    tags: ['news'],
  })

  await note(first, { rationale: 'Break of the range, on volume', 'tag:news': null })
  const removal = await call('screenshots.remove', { trade: copy, hash })
  expect(await texts(copy)).toEqual(['Break of the range, on volume'])
  expect(Object.keys(await call('notes.get', { kind: 'trade', id: second }))).toEqual(['rationale'])
  await call('trades.undo', removal)
  expect(await texts(first, `screenshot:${hash}`)).toHaveLength(1)
})

test('filters, groups and search by a note take all the positions', async () => {
  const { call, note, prop, second, count } = await copiedIdea()
  const { id: trend } = await call('ownFields.create', { name: 'Trend', type: 'choice', choices: ['Up'] })
  await note(second, { rationale: 'Patience', setup: 'Pullback', 'tag:news': true, rating: 4, [trend]: 'Up' })
  for (const filter of [
    where({ setup: 'Pullback' }),
    where({ tags: 'news' }),
    where({ rating: 4 }),
    where({ [trend]: 'Up' }),
    containing('notes', 'patience'),
  ]) {
    expect(await count(filter)).toBe(3)
    expect(await count([...filter, ...where({ account: prop })])).toBe(1)
    expect((await call('statistics.summary', { filter, count: 'ideas' })).trades).toBe(1)
  }
  expect(await count([{ field: 'setup', op: 'isEmpty', value: true }])).toBe(1)
})

test('two ideas that a later trade links keep both texts, and each setup keeps its own money', async () => {
  const { call, note, texts, own, hold } = await copyingJournal()
  const [early, late] = [
    await hold(own, '10:00', '11:00', { net: '1' }),
    await hold(own, '12:00', '13:00', { net: '20' }),
  ]
  await note(early, { rationale: 'Early', setup: 'Range' })
  await note(late, { rationale: 'Late', setup: 'Breakout' })
  const bridge = await hold(own, '10:30', '12:30', { net: '300' })
  expect([await texts(late), await texts(bridge)]).toEqual([
    ['Late', 'Early'],
    ['Early', 'Late'],
  ])
  const bySetup = async () =>
    (await call('query.run', { by: ['setup'] })).rows.map(({ group, total }) => [group[0], total]).sort()
  expect(await bySetup()).toEqual([
    ['Breakout', 20],
    ['Range', 301],
  ])

  await note(bridge, { rationale: 'Early\n\nLate', setup: 'Breakout' })
  expect(await texts(late)).toEqual(['Early\n\nLate'])
  expect(await bySetup()).toEqual([['Breakout', 321]])
})

test('deleting the position that holds the notes leaves them with the idea, also once Trash is emptied', async () => {
  const { call, note, texts, discard, first, second, copy } = await copiedIdea()
  await note(first, { rationale: 'Why', 'tag:news': true, risk: '50' })
  await call('trades.undo', await discard(first))
  expect(await texts(second)).toEqual(['Why'])

  await discard(first)
  await call('ideas.join', { ids: [second, copy] })
  await call('trades.emptyTrash', {})
  expect((await call('trades.get', { id: copy })).notes).toEqual({ rationale: 'Why', tags: ['news'] })
})

test('an edit of many trades changes each idea once, wherever its note is held', async () => {
  const { call, note, texts, first, second, copy, count } = await copiedIdea()
  await note(copy, { rationale: 'Why', 'tag:news': true })
  const edit = (change) => call('notes.editMany', { trades: [first, second], edit: change })
  expect((await edit({ field: 'rationale', action: 'append', value: 'More' })).changed).toBe(2)
  expect(await texts(first)).toEqual(['Why\n\nMore'])
  await edit({ field: 'tags', action: 'remove', value: ['news'] })
  expect(await count(where({ tags: 'news' }))).toBe(0)
  await edit({ field: 'risk', action: 'set', value: '10' })
  expect((await call('statistics.summary', {})).tradesWithR).toBe(2)
})

test('a chosen row of ideas stands for its positions in the list', async () => {
  const { call, own, first } = await copiedIdea()
  const edit = { field: 'risk', action: 'set', value: '10' }
  const changed = async (trades) =>
    (await call('notes.editMany', { trades: { ...trades, count: 'ideas' }, edit })).changed
  expect(await changed({ filter: where({ account: own }), only: [first] })).toBe(2)
  // Only the idea nets over 25, and its copy is the one position that has no risk yet.
  expect(await changed({ filter: [{ field: 'net', op: 'above', value: 25 }] })).toBe(1)
})

test("a change of setup sets aside the idea's answers, on whichever position they were given", async () => {
  const { call, note, texts, first, second } = await copiedIdea()
  const setup = await call('playbook.save', {
    name: 'Pullback',
    description: '',
    rules: [{ text: 'Trend is up' }],
    seen: [],
  })
  await note(first, { setup: 'Pullback' })
  await note(second, { 'rule:Trend is up': true })
  expect(await call('playbook.ruleCounts', {})).toEqual([{ rule: 'Trend is up', kept: 3, broken: 0 }])
  await note(second, { setup: 'Range' })
  expect(await texts(first, 'rule:Trend is up')).toEqual([])
  await note(first, { setup: 'Pullback' })
  expect(await texts(first, 'rule:Trend is up')).toEqual([true])

  await call('playbook.save', { ...setup, name: 'Dip', rules: [{ ...setup.rules[0], text: 'H4 is up' }] })
  expect((await call('trades.get', { id: second })).notes).toEqual({ setup: 'Dip', keptRules: ['H4 is up'] })
})

test("deleting an account leaves an idea's notes with its copies", async () => {
  const { call, note, texts, ideaOf, own, first, second, copy } = await copiedIdea()
  await note(first, { rationale: 'Why' })
  await note(second, { lesson: 'Too large' })
  await call('accounts.delete', { id: own })
  await call('trades.emptyTrash', {})
  expect([await ideaOf(copy), await texts(copy), await texts(copy, 'lesson')]).toEqual([
    [copy],
    ['Why'],
    ['Too large'],
  ])
})

test("every exported row has its idea's notes, also where they were written in another account", async () => {
  const { call, note, prop, first, second, copy } = await copiedIdea()
  const { id: field } = await call('ownFields.create', { name: 'Trend', type: 'choice', choices: ['Upward'] })
  await call('notes.editMany', {
    trades: [first, second, copy],
    edit: { field, action: 'set', value: 'Upward' },
  })
  await note(first, { rationale: 'Break of the range', risk: '50' })
  const exported = async (filter) => (await call('exports.create', { format: 'csv', filter })).bytes
  expect(
    Buffer.from(await exported([]))
      .toString()
      .match(/Break of the range.*Upward/g),
  ).toHaveLength(3)

  const other = testJournal()
  await other.importFile(await exported(where({ account: prop })))
  expect((await other.trades()).map(({ notes }) => notes)).toEqual([
    { rationale: 'Break of the range', [field]: 'Upward' },
  ])
})
