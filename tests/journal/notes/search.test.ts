import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { manualJournal } from '../../support/journal.ts'

async function searchable() {
  const journal = await manualJournal()
  const search = async (text) => (await journal.call('notes.search', { text })).hits
  return { ...journal, search }
}

test('finds words in trades, days, weeks, reflections and the playbook', async () => {
  const { record, note, call, search } = await searchable()
  await record({}, { rationale: 'A clean breakout above the high' })
  await note({ kind: 'day', id: '2026-03-02' }, { plan: 'Only breakouts' })
  await note({ kind: 'week', id: '2026-03-01' }, { review: 'Breakouts failed' })
  await call('challenge.save', { run: 1, day: 1, response: 'I chase breakouts' })
  await call('playbook.save', { name: 'Range', rules: [{ text: 'Never a breakout' }] })
  const hits = await search('breakout')
  expect(hits.map(({ kind }) => kind).toSorted()).toEqual(['day', 'reflection', 'setup', 'trade', 'week'])
  expect(hits.find(({ kind }) => kind === 'trade').excerpt.slice(0, 2)).toEqual(['A clean ', 'breakout'])
})

test.each([
  ['CAFE', 1],
  ['pati', 1],
  ['wait patience', 1],
  ['wait greed', 0],
  ['"to wait"', 1],
  ['"wait to"', 0],
  ['損切', 1],
  ['切損', 0],
  ['стоп', 1],
  ['wait OR greed', 0],
  ['"(NEAR * - ^ text:', 0],
  ['  ', 0],
])('%s matches %i', async (text, count) => {
  const { record, search, trades } = await searchable()
  await record({}, { rationale: 'No patience to wait at the café. 早めの損切り. Стоп близко' })
  expect(await search(text)).toHaveLength(count)
  if (text.trim()) expect(await trades({ search: text })).toHaveLength(count)
})

test('follows an edit, a delete and a restore', async () => {
  const { record, note, call, search } = await searchable()
  const { id } = await record({}, { rationale: 'first' })
  await note(id, { rationale: 'second' })
  expect([await search('first'), (await search('second')).length]).toEqual([[], 1])
  await call('trades.delete', await call('trades.get', { id }))
  expect(await search('second')).toEqual([])
  await call('trades.restore', { id })
  expect(await search('second')).toHaveLength(1)
})

test('the words of an erased note leave the file, index included', async () => {
  const { record, call, folder } = await searchable()
  await record({ side: 'SHORT' }, { rationale: 'another note' })
  await call('trades.delete', await record({}, { rationale: 'zxqvsecretword' }))
  await call('trades.emptyTrash', {})
  const file = readFileSync(join(folder, 'journal.db'))
  expect([file.includes('another note'), file.includes('secretword')]).toEqual([true, false])
})
