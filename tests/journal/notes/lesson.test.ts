import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { manualJournal, testJournal } from '../../support/journal.ts'
import { LIVE, mentoring, tradeRecord } from '../../support/mentoring.ts'
import { restorableServer } from '../../support/restorableServer.ts'

const LESSON = 'Wait for the candle to close,\nthen enter'

async function withLesson() {
  const journal = await manualJournal()
  await journal.record({ symbol: 'GBPUSD' })
  const { id } = await journal.record({})
  await journal.note(id, { lesson: LESSON })
  return { ...journal, id }
}

const lessons = async ({ trades }) => (await trades()).flatMap(({ notes }) => notes.lesson ?? [])
const found = async ({ call }, text) => (await call('notes.search', { text })).hits.map(({ id }) => id)

async function exportedRows({ call }) {
  const { bytes } = await call('exports.create', { format: 'csv' })
  return Papa.parse(new TextDecoder().decode(bytes), { header: true, skipEmptyLines: true })
}

test('a lesson is searched, and one that is typed over can be brought back', async () => {
  const journal = await withLesson()
  const { id, call, note } = journal
  expect(await found(journal, 'candle')).toEqual([id])
  await note(id, { lesson: 'Size down' })
  expect(await found(journal, 'candle')).toEqual([])
  const { texts } = await call('notes.earlier', { kind: 'trade', id, field: 'lesson' })
  expect(texts.map(({ text }) => text)).toEqual([LESSON])
  await expect(note(id, { lesson: 'x'.repeat(30_001) })).rejects.toThrow('over 30,000 characters')
})

test('its column is added to an export after those that people already rely on', async () => {
  const { data, meta } = await exportedRows(await withLesson())
  // The first release's export has 35 columns, and ends with these.
  expect(meta.fields.slice(31, 35)).toEqual(['Rationale', 'Comment', 'Pipbook ID', 'Pipbook details'])
  expect(meta.fields.slice(35)).toContain('Lesson')
  expect(Object.fromEntries(data.map((row) => [row.Symbol, row.Lesson]))).toEqual({
    EURUSD: LESSON,
    GBPUSD: '',
  })
})

test.each(['csv', 'xlsx', 'json'])('it comes back from a %s export', async (format) => {
  const { bytes } = await (await withLesson()).call('exports.create', { format })
  const copy = testJournal()
  await copy.importFile(bytes)
  expect(await lessons(copy)).toEqual([LESSON])
})

test("it is imported from a column of the trader's own sheet", async () => {
  const journal = await manualJournal()
  await journal.importFile(
    'Date,Symbol,Net,Notes,Lessons learned\n2026-03-02,US30,12.50,Breakout,Hold longer\n',
  )
  expect(await journal.trades()).toMatchObject([{ notes: { rationale: 'Breakout', lesson: 'Hold longer' } }])
})

test('it syncs, and two written at once are both kept, searched and exported', async () => {
  const [desk, laptop] = await devicesOfAda(await restorableServer(), 2)
  const id = await desk.record('Breakout')
  await desk.note(id, { lesson: 'First thought' })
  await syncAll([desk, laptop])
  expect(await lessons(laptop)).toEqual(['First thought'])

  await desk.note(id, { lesson: 'Patience' })
  await laptop.note(id, { lesson: 'Smaller' })
  await syncAll([desk, laptop])
  expect((await desk.call('notes.conflicts', {})).total).toBe(1)
  expect([await found(desk, 'patience'), await found(desk, 'smaller')]).toEqual([[id], [id]])
  const { data } = await exportedRows(desk)
  expect(data[0].Lesson.split('\n\n').toSorted()).toEqual(['Patience', 'Smaller'])
})

test('a blind review hides it, and the mentor of a shared account reads it after the grade', async () => {
  const { ada, asMentee, asMentor, read, readEverything, heard } = await mentoring('sqlite', [])
  await ada.push(tradeRecord(1, {}, { lesson: 'HINDSIGHT' }))
  const sent = await asMentee('POST /reviews', {
    trade: `${LIVE}/1`,
    plan: 'Buy the retest',
    screenshots: [],
  })
  await readEverything()
  expect(heard()).toContain('Buy the retest')
  expect(heard()).not.toContain('HINDSIGHT')

  await asMentor(`POST /reviews/${sent.body.id}/grade`, { grade: 'B', remark: '' })
  expect(JSON.stringify(await read('/reviews'))).not.toContain('HINDSIGHT')
  const [{ id }] = (await read('/journal')).trades
  expect(await read(`/trade?trade=${id}`)).toMatchObject({ lesson: 'HINDSIGHT' })
})
