import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { mergeRecords } from '../../../src-shared/platform/records/merge.ts'
import { writeFields } from '../../../src-shared/platform/records/write.ts'
import { isTrashed } from '../../../src-shared/journal/trades/trash.ts'
import { manualJournal, testJournal } from '../../support/journal.ts'
import { killedMidway } from '../../support/killed.ts'
import { filterOf } from '../../support/filters.ts'

async function withSetup(ports) {
  const journal = await manualJournal('USD', ports)
  const rules = [{ text: 'Trend agrees' }, { text: 'No news' }]
  const setup = await journal.call('playbook.save', { name: 'Pullback', rules })
  // Years apart, so that each is an idea of its own.
  let year = 2000
  const taken = async (answers) => {
    const { id } = await journal.record({ openTime: `${year++}-03-02T10:00:00Z` })
    await journal.note(id, { setup: 'Pullback', ...answers })
    return id
  }
  return { ...journal, setup, taken }
}

test('counts how often each rule was kept and broken', async () => {
  const { taken, call } = await withSetup()
  await taken({ 'rule:Trend agrees': true, 'rule:No news': false })
  await taken({ 'rule:Trend agrees': true })
  expect(await call('playbook.ruleCounts', { filter: filterOf({ setup: 'pullback' }) })).toEqual([
    { rule: 'No news', kept: 0, broken: 1 },
    { rule: 'Trend agrees', kept: 2, broken: 0 },
  ])
})

test('trades follow a new name and new wording, and keep their answer to a rule that is dropped', async () => {
  const { taken, call, setup } = await withSetup()
  const id = await taken({ 'rule:Trend agrees': false, 'rule:No news': true })
  await call('playbook.save', {
    ...setup,
    name: 'Dip',
    rules: [{ ...setup.rules[0], text: 'H4 trend agrees' }],
  })
  expect((await call('trades.get', { id })).notes).toMatchObject({
    setup: 'Dip',
    brokenRules: ['H4 trend agrees'],
    keptRules: ['No news'],
  })
})

test('a renaming that fails at the trades is completed by saving again', async () => {
  const { taken, call, setup, folder } = await withSetup({ logError() {} })
  const id = await taken({})
  const run = (sql) => new Sqlite(join(folder, 'journal.db')).exec(sql).close()
  const rename = () => call('playbook.save', { ...setup, name: 'Dip' })
  run(
    "create trigger refuse before update on records when old.kind = 'trade' begin select raise(abort, 'no room'); end",
  )
  await expect(rename()).rejects.toThrow('no room')
  run('drop trigger refuse')
  await rename()
  expect((await call('trades.get', { id })).notes.setup).toBe('Dip')
  expect(await call('playbook.list', {})).toMatchObject([{ name: 'Dip' }])
})

test('a renaming that is killed is finished at the next start, each trade once', async () => {
  const { core, folder, importFile, rows, setup, trades, note } = await withSetup()
  const lines = Array.from({ length: 2100 }, (_, index) => `2026-03-02,EURUSD,${index + 1},Pullback`)
  await importFile(['Date,Symbol,Profit,Setup', ...lines].join('\n'))
  for (const { id } of (await trades()).filter((_, index) => index % 300 === 0))
    await note(id, { 'rule:Trend agrees': true, 'rule:No news': false })
  const [first, second] = setup.rules
  const swapped = [
    { ...first, text: second.text },
    { ...second, text: first.text },
  ]
  await core.close()
  const renamed = "select 1 from trade_marks where label = 'Dip'"
  await killedMidway(folder, 'playbook.save', { ...setup, name: 'Dip', rules: swapped }, renamed)
  expect(rows(renamed)).toHaveLength(2000)

  const again = testJournal(folder)
  expect(await again.call('playbook.list', {})).toMatchObject([{ name: 'Dip' }])
  expect(await again.figures({ setup: 'Dip' })).toMatchObject({ trades: 2100 })
  expect(await again.call('playbook.ruleCounts', { filter: [] })).toEqual([
    { rule: 'No news', kept: 7, broken: 0 },
    { rule: 'Trend agrees', kept: 0, broken: 7 },
  ])
})

async function renamedInTrash() {
  const journal = await withSetup()
  const { call, setup, taken, rows } = journal
  const id = await taken({ 'rule:No news': true })
  await call('trades.delete', await call('trades.get', { id }))
  const stored = () => ({
    kind: 'trade',
    id,
    fields: JSON.parse(rows("select fields from records where kind = 'trade'")[0].fields),
  })
  const before = stored()
  await call('playbook.save', { ...setup, name: 'Dip', rules: [{ ...setup.rules[1], text: 'Calm day' }] })
  return { ...journal, id, before, after: stored() }
}

test('a trade in Trash follows a renaming, and stays there until it is restored', async () => {
  const { call, id, trades } = await renamedInTrash()
  const notes = { setup: 'Dip', keptRules: ['Calm day'] }
  expect([await trades(), await trades({ trashed: true })]).toMatchObject([[], [{ notes }]])
  await call('trades.restore', { id })
  expect(await trades({ setup: 'Dip' })).toMatchObject([{ notes }])
})

test('a renaming does not put back in Trash what another computer has restored', async () => {
  const { before, after } = await renamedInTrash()
  const restored = writeFields(before, { trashed: null }, () => {})
  expect([isTrashed([after]), isTrashed([mergeRecords(after, restored)])]).toEqual([true, false])
})

test('a plan that waits for its trade follows a renaming', async () => {
  const { call, setup, account } = await withSetup()
  const order = { account, symbol: 'EURUSD', entry: '1.1', stop: '1.09', lots: '1', risk: '1000' }
  await call('companion.savePlan', {
    ...order,
    setup: 'Pullback',
    checklist: [{ rule: 'No news', kept: true }],
  })
  await call('playbook.save', { ...setup, name: 'Dip', rules: [{ ...setup.rules[1], text: 'Calm day' }] })
  expect(await call('companion.plans', {})).toMatchObject([
    { setup: 'Dip', checklist: [{ rule: 'Calm day', kept: true }] },
  ])
})

test('a rule added elsewhere meanwhile is kept', async () => {
  const { call, setup } = await withSetup()
  await call('playbook.save', { ...setup, rules: [...setup.rules, { text: 'Added there' }] })
  const saved = await call('playbook.save', { ...setup, description: 'Edited here' })
  expect(saved.rules.map(({ text }) => text)).toEqual(['Trend agrees', 'No news', 'Added there'])
})

test('a name or a rule cannot stand twice, and a retired setup keeps its name', async () => {
  const { call, setup } = await withSetup()
  await call('playbook.retire', { id: setup.id, retired: true })
  await expect(call('playbook.save', { name: 'PULLBACK', rules: [] })).rejects.toThrow('a retired setup')
  await expect(call('playbook.save', { name: 'New', rules: [{ text: 'a' }, { text: 'A' }] })).rejects.toThrow(
    'twice',
  )
  expect(await call('playbook.list', {})).toMatchObject([{ name: 'Pullback', retired: true }])
})

async function withTwoWordings() {
  const journal = await withSetup()
  const { call, setup, taken } = journal
  const [first, second] = setup.rules
  for (const text of ['H4 agrees', 'D1 agrees'])
    await call('playbook.save', { ...setup, rules: [{ ...first, text }, second] })
  const trades = [await taken({ 'rule:H4 agrees': true }), await taken({ 'rule:D1 agrees': true })]
  const [contested] = await call('playbook.list', {})
  const answers = () =>
    Promise.all(trades.map(async (id) => (await call('trades.get', { id })).notes.keptRules))
  return { call, contested, id: first.id, answers }
}

test.each(['H4 agrees', 'D1 agrees'])(
  'a rule reworded in two places shows both wordings, and all its trades follow "%s"',
  async (text) => {
    const { call, contested, id, answers } = await withTwoWordings()
    expect(Object.keys(contested.rivals.rules)).toEqual([id])
    expect(contested.rivals.rules[id].toSorted()).toEqual(['D1 agrees', 'H4 agrees'])
    const saved = await call('playbook.save', { ...contested, rules: [{ id, text }] })
    expect([saved.rivals, await answers()]).toEqual([undefined, [[text], [text]]])
  },
)

test('two wordings that are both kept each keep their trades', async () => {
  const { call, contested, id, answers } = await withTwoWordings()
  await call('playbook.save', { ...contested, rules: [{ id, text: 'H4 agrees' }, { text: 'D1 agrees' }] })
  expect(await answers()).toEqual([['H4 agrees'], ['D1 agrees']])
})

test('a rule that was only moved in two places has one wording', async () => {
  const { call, setup } = await withSetup()
  await call('playbook.save', setup)
  expect((await call('playbook.save', { ...setup, rules: setup.rules.toReversed() })).rivals).toBeUndefined()
})

test('the trades under either of two names follow the one that is kept', async () => {
  const { call, setup, taken } = await withSetup()
  for (const name of ['Dip', 'Retest']) await call('playbook.save', { ...setup, name })
  const trades = [await taken({ setup: 'Dip' }), await taken({ setup: 'Retest' })]
  await call('playbook.save', (await call('playbook.list', {}))[0])
  const [{ name }] = await call('playbook.list', {})
  for (const id of trades) expect((await call('trades.get', { id })).notes.setup).toBe(name)
})

test('a setup that has taken the other of two names keeps its trades', async () => {
  const { call, setup, taken } = await withSetup()
  for (const name of ['Dip', 'Retest']) await call('playbook.save', { ...setup, name })
  const [contested] = await call('playbook.list', {})
  const [, name] = contested.rivals.name
  await call('playbook.save', { name, rules: [] })
  const id = await taken({ setup: name })
  await call('playbook.save', contested)
  expect((await call('trades.get', { id })).notes.setup).toBe(name)
})
