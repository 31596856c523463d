import { expect, test } from 'vitest'
import { manualJournal } from '../support/journal.ts'

async function withSetup() {
  const journal = await manualJournal()
  const rules = [{ text: 'Trend agrees' }, { text: 'No news' }]
  const setup = await journal.call('playbook.save', { name: 'Pullback', rules })
  const taken = async (answers) => {
    const { id } = await journal.record()
    await journal.note(id, { setup: 'Pullback', ...answers })
    return id
  }
  return { ...journal, setup, taken }
}

test('counts how often each rule was kept and broken', async () => {
  const { taken, call } = await withSetup()
  await taken({ 'rule:Trend agrees': true, 'rule:No news': false })
  await taken({ 'rule:Trend agrees': true })
  expect(await call('playbook.ruleCounts', { filter: { setup: 'pullback' } })).toEqual([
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
