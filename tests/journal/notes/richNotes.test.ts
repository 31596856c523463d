import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { formatted } from '#shared/platform/markdown/reading.ts'
import { devicesOfAda } from '../../support/devices.ts'
import { manualJournal, testJournal } from '../../support/journal.ts'
import { LIVE, mentoring, SUNDAY, tradeRecord, upload } from '../../support/mentoring.ts'
import { askDatabase, testServer } from '../../support/server.ts'
import { picture, record } from '../../support/serverClient.ts'

const DAY = { kind: 'day', id: SUNDAY }
const PAGE = { kind: 'page', id: 'ideas' }
const shows = (hash) => formatted(`![](screenshot:${hash})`)
const RICH = formatted('## Bias', `- [x] **Patient**, as in [gold long](/trades/${LIVE}/7)`)
const PLAIN = 'Bias\n☑ Patient, as in gold long'

async function paste({ call }, filling) {
  return (await call('notes.addPicture', { bytes: new Uint8Array(picture(200, filling).bytes) })).hash
}
const has = ({ folder }, hash) => existsSync(join(folder, 'screenshots', hash))

test('search and a CSV get the words of a formatted note, and importing that CSV adds no version', async () => {
  const { call, note, record: enter, importFile } = await manualJournal()
  const { id } = await enter()
  await note(id, { rationale: RICH })
  await note({ kind: 'month', id: '2026-03' }, { review: RICH })
  await note(PAGE, { text: RICH })
  const { hits } = await call('notes.search', { text: 'patient' })
  expect(hits.map(({ kind }) => kind).toSorted()).toEqual(['month', 'page', 'trade'])
  for (const { excerpt } of hits) expect(excerpt.join('')).toContain(PLAIN.replace('\n', ' '))
  expect((await call('notes.search', { text: '5550001' })).total).toBe(0)

  const { bytes } = await call('exports.create', { format: 'csv', filter: [] })
  expect(new TextDecoder().decode(bytes)).toContain(PLAIN)
  await importFile(bytes)
  expect((await call('notes.get', { kind: 'trade', id })).rationale).toMatchObject([{ value: RICH }])
})

test('the pictures of every kind of note reach another computer, and go when their last note is erased', async () => {
  const server = await testServer('sqlite')
  const [a, b] = await devicesOfAda(server, 2)
  const trade = await a.record('Chart')
  const [own, shared, inSetup, inPage] = await Promise.all(['A', 'B', 'C', 'D'].map((one) => paste(a, one)))
  await a.note(trade, { rationale: `${shows(own)}\n${shows(shared)}` })
  await a.note(DAY, { plan: shows(shared) })
  await a.note({ ...DAY, kind: 'week' }, { review: shows(shared) })
  await a.note(PAGE, { text: shows(inPage) })
  await a.call('playbook.save', { name: 'Breakout', description: shows(inSetup), rules: [] })
  const held = async () => {
    for (const device of [a, b]) await device.sync()
    return [a, b].map((device) => [own, shared, inSetup, inPage].filter((hash) => has(device, hash)))
  }
  expect(await held()).toEqual([a, b].map(() => [own, shared, inSetup, inPage]))

  // Taken out of the text first, where only the record's name for it can lead to the file.
  await a.note(trade, { rationale: 'No pictures' })
  await a.discard(trade)
  await a.call('trades.emptyTrash', {})
  await a.call('notebook.delete', { id: PAGE.id })
  await a.call('notebook.erase', { id: PAGE.id })
  expect(await held()).toEqual([a, b].map(() => [shared, inSetup]))
  const stored = await askDatabase(server.env, 'select hash from screenshots')
  expect(stored.map(({ hash }) => hash).toSorted()).toEqual([shared, inSetup].toSorted())
})

test('a backup file takes the pictures that notes show, and only images can be pasted', async () => {
  const journal = testJournal()
  const [kept, dropped] = [await paste(journal, 'A'), await paste(journal, 'B')]
  await journal.note(DAY, { plan: shows(kept), review: shows(dropped) })
  await journal.note(DAY, { review: 'Gone' })
  expect(await journal.call('backups.packFile', {})).toMatchObject({ pictures: 1 })
  const bytes = new TextEncoder().encode('<svg xmlns="http://www.w3.org/2000/svg"/>')
  await expect(journal.call('notes.addPicture', { bytes })).rejects.toThrow('Only images')
})

test('a deleted page leaves search, comes back when written in, and is erased only while deleted', async () => {
  const { call, note } = testJournal()
  const found = async () => (await call('notes.search', { text: 'patient' })).total
  await note(PAGE, { text: RICH })
  await call('notebook.delete', { id: PAGE.id })
  expect([await call('notebook.pages', {}), await found()]).toMatchObject([
    [{ title: 'Bias', deleted: true }],
    0,
  ])
  await note(PAGE, { title: 'Ideas' })
  expect([await call('notebook.pages', {}), await found()]).toMatchObject([
    [{ title: 'Ideas', deleted: false }],
    1,
  ])
  await expect(call('notebook.erase', { id: PAGE.id })).rejects.toThrow('back in the notebook')
})

test('a mentor gets the words and pictures of a note, but no login and no picture that it no longer shows', async () => {
  const { ada, read, heard } = await mentoring(
    'sqlite',
    [tradeRecord(900001), record('day', SUNDAY, { plan: RICH })],
    {
      reflections: true,
    },
  )
  const [shown, removed, secret] = [await upload(ada, 'A'), await upload(ada, 'B'), await upload(ada, 'C')]
  await ada.push(
    record('trade', `${LIVE}/900001`, {
      rationale: `${RICH}\n${shows(shown.hash)}`,
      'own:diary': shows(secret.hash),
      ...Object.fromEntries([shown, removed, secret].map(({ hash }) => [`inNote:${hash}`, true])),
    }),
  )
  const [{ id }] = (await read('/journal')).trades
  expect(await read(`/trade?trade=${id}`)).toMatchObject({
    rationales: [`${PLAIN}\n(picture)`],
    screenshots: [shown.hash],
  })
  expect((await read(`/week?sunday=${SUNDAY}`)).reflections).toMatchObject([{ text: PLAIN }])
  expect(heard()).not.toContain('5550001')
})
