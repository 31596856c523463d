import { expect, test } from 'vitest'
import { capturedJournal } from '../../support/captured.ts'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { asAt, exit, history, position } from '../../support/history.ts'
import { manualJournal, testJournal } from '../../support/journal.ts'
import { accountRecord, LIVE, mentoring, OTHER, tradeRecord } from '../../support/mentoring.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { testServer } from '../../support/server.ts'

const id = 'mt5:5550001'
const later = (ticket, day) =>
  position(ticket, {
    openTime: `2026.03.${day} 10:00:00`,
    exits: [exit({ time: `2026.03.${day} 14:00:00` })],
  })
const WHOLE = history({ positions: [position(10), later(11, 10), later(12, 20)] })
const EARLY = asAt(WHOLE, '2026.03.05 12:00:00')

async function imported(journal = testJournal()) {
  await journal.importFile(mt5Html(EARLY))
  await journal.note(`${id}/10`, { rationale: 'Breakout of the range' })
  return journal
}
const names = async ({ call }, list) => (await call(list, {})).map(({ name }) => name)

test('a deleted account counts nowhere, and comes back whole', async () => {
  const journal = await imported()
  const { call, contents, figures } = journal
  const before = await contents()
  await call('accounts.delete', { id })
  expect(await contents()).toEqual({ trades: [], accounts: [] })
  expect(await figures({ account: id })).toMatchObject({ trades: 0 })
  expect(await call('notes.search', { text: 'breakout' })).toMatchObject({ total: 0 })
  expect(await call('accounts.deleted', {})).toMatchObject([{ id, trades: 1 }])

  await call('accounts.restore', { id })
  expect(await contents()).toEqual(before)
  expect(await call('notes.search', { text: 'breakout' })).toMatchObject({ total: 1 })
})

test('importing its statement again says that it restores it, and does', async () => {
  const { call, preview, importFile, trades } = await imported()
  await call('accounts.delete', { id })
  expect((await preview(mt5Html(WHOLE))).warnings).toMatchObject([{ code: 'account-restored' }])
  expect(await trades()).toEqual([])
  expect(await importFile(mt5Html(WHOLE))).toMatchObject({ imported: 2 })
  expect(await trades()).toMatchObject([{ notes: { rationale: 'Breakout of the range' } }, {}, {}])
})

test('what its terminal still sends goes to Trash with it, also once Trash has been emptied', async () => {
  const { call, show, figures, news } = await capturedJournal('mt5', EARLY)
  await call('accounts.delete', { id })
  const heard = news.length
  await show(asAt(WHOLE, '2026.03.10 14:00:30'))
  expect(await figures()).toMatchObject({ trades: 0 })
  expect(await call('accounts.deleted', {})).toMatchObject([{ trades: 2, balance: '11000' }])
  expect(news).toHaveLength(heard)

  expect(await call('trades.emptyTrash', {})).toEqual({ erased: 2 })
  await show(WHOLE)
  expect(await call('accounts.list', {})).toEqual([])
  expect(await call('accounts.deleted', {})).toMatchObject([{ trades: 1 }])
})

test('emptying Trash erases it from the file, and its statement can then be imported afresh', async () => {
  const journal = await imported()
  const { call, rows, importFile } = journal
  await call('accounts.delete', { id })
  await call('trades.emptyTrash', {})
  expect(await names(journal, 'accounts.deleted')).toEqual([])
  expect(JSON.stringify(rows('select fields from records'))).not.toMatch(/Breakout|Example|EURUSD|Deposit/)

  expect(await importFile(mt5Html(WHOLE))).toMatchObject({ imported: 3, warnings: [] })
  expect(await call('accounts.figures', {})).toMatchObject([{ balance: '11500' }])
})

test('a note that another computer wrote meanwhile keeps it from being erased', async () => {
  const devices = await devicesOfAda(await testServer('sqlite'), 2)
  const [desk, laptop] = devices
  await imported(desk)
  await syncAll(devices)
  await laptop.note(`${id}/10`, { lesson: 'Written on the train' })
  await desk.call('accounts.delete', { id })
  await syncAll(devices)
  expect(await names(laptop, 'accounts.list')).toEqual([])

  expect(await desk.call('trades.emptyTrash', {})).toEqual({ erased: 0, restored: ['Example-Live 5550001'] })
  await syncAll(devices)
  expect(await laptop.trades()).toMatchObject([{ notes: { lesson: 'Written on the train' } }])
})

test('a note that arrives after it was erased is recovered', async () => {
  const devices = await devicesOfAda(await testServer('sqlite'), 2)
  const [desk, laptop] = devices
  await imported(desk)
  await syncAll(devices)
  await laptop.note(`${id}/10`, { lesson: 'Written on the train' })
  await desk.call('accounts.delete', { id })
  await desk.call('trades.emptyTrash', {})
  await syncAll(devices)
  expect(JSON.stringify(await desk.call('notes.recovered', {}))).toContain('Written on the train')
})

test('its name is free for a new account', async () => {
  const journal = await manualJournal()
  await journal.call('accounts.delete', { id: journal.account })
  await journal.call('accounts.create', { name: 'By hand', currency: 'EUR' })
  await journal.call('accounts.restore', { id: journal.account })
  expect(await names(journal, 'accounts.list')).toEqual(['By hand', 'By hand, deleted'])
})

test('a mentor sees nothing of it', async () => {
  const records = [tradeRecord(1), tradeRecord(2, { account: OTHER }, { rationale: 'PRIVATE' })]
  const { ada, read, asMentor } = await mentoring('sqlite', records, { accounts: [LIVE, OTHER], money: true })
  const seen = (await read('/journal')).trades.find(({ account }) => account === 'PRIVATE')
  await ada.push(accountRecord(OTHER, { deleted: 'digest' }))
  const journal = await read('/journal?family=all')
  expect(journal).toMatchObject({ counts: { trades: 1 }, leftOut: '' })
  expect(JSON.stringify(journal)).not.toContain('PRIVATE')
  expect((await asMentor(`GET /trade?trade=${seen.id}`)).status).toBe(404)
})
