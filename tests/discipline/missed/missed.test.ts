import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { groupMissed, matches } from '../../../src-shared/discipline/missed/groups.ts'
import { ACCOUNT, journalOf } from '../../analysis/exits/withBars.ts'
import { AROUND_BOUGHT, BOUGHT, mt4Bars } from '../../support/bars.ts'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { manualJournal, testJournal } from '../../support/journal.ts'
import { rulesOf } from '../../support/limits.ts'
import { testServer } from '../../support/server.ts'

const ORDER = { symbol: 'EURUSD', entry: '1.0844', stop: '1.0834', target: '1.0864' }
const missedIn = (account, changes?) => ({
  account,
  ...ORDER,
  at: Date.UTC(2026, 2, 2, 8, 1),
  reason: 'Hesitated',
  ...changes,
})

test("they are priced from the broker's bars, grouped, and change no figure or limit", async () => {
  const { call, importBars, figures } = await journalOf([{ ...BOUGHT, symbol: 'EURUSD.m' }])
  await importBars(mt4Bars(AROUND_BOUGHT), 'EURUSD.m')
  await call('limits.save', { account: ACCOUNT, rules: rulesOf('ftmo-2-step-1') })
  const counted = async () => [await figures(), await call('limits.balances', { account: ACCOUNT })]
  const before = await counted()
  for (const changes of [
    {},
    { entry: '1.0845', stop: '1.0855', target: '1.0825', reason: 'hesitated' },
    { symbol: 'GBPUSD', reason: 'Away', at: Date.UTC(2026, 1, 2, 18) },
  ])
    await call('missed.save', { missed: missedIn(ACCOUNT, changes) })

  const list = await call('missed.list', {})
  expect(groupMissed(list, 'Reason')).toMatchObject([
    { count: 2, priced: 2, wins: 1, total: 1, mean: 0.5 },
    { name: 'Away', count: 1, priced: 0, total: undefined },
  ])
  expect(groupMissed(list, 'Session').map(({ name }) => name)).toEqual(['London', 'New York'])
  expect(list.filter((one) => matches(one, { Side: 'Long', Month: 'February 2026' }))).toMatchObject([
    { outcome: { by: 'no-bars' } },
  ])
  expect(await counted()).toEqual(before)
})

test('a plan that was not taken stops waiting, follows its setup, and Undo puts it back', async () => {
  const { call, account } = await manualJournal()
  const { id: plan } = await call('companion.savePlan', { account, ...ORDER, lots: '1', risk: '100' })
  await call('trades.undo', await call('missed.save', { plan, missed: missedIn(account) }))
  expect([await call('companion.plans', {}), await call('missed.list', {})]).toMatchObject([
    [{ id: plan }],
    [],
  ])

  const setup = await call('playbook.save', { name: 'Break', rules: [] })
  await call('missed.save', { plan, missed: missedIn(account, { setup: 'Break' }) })
  await call('playbook.save', { ...setup, name: 'Breakout' })
  expect(await call('companion.plans', {})).toEqual([])
  expect(await call('missed.list', {})).toMatchObject([{ setup: 'Breakout', others: [] }])
  await expect(call('missed.save', { missed: missedIn(account, { target: '1.08' }) })).rejects.toThrow(
    "stop's side",
  )
})

test('they are in backups and the JSON export, and are erased with their account, as its plans are', async () => {
  const { call, account, record, rows } = await manualJournal()
  await record()
  const { bytes: without } = await call('exports.create', { format: 'csv' })
  await call('missed.save', { missed: missedIn(account, { note: 'Froze' }) })
  expect((await call('exports.create', { format: 'csv' })).bytes).toEqual(without)
  const other = testJournal()
  await other.importFile((await call('exports.create', { format: 'json' })).bytes)
  expect(await other.call('missed.list', {})).toMatchObject([{ note: 'Froze' }])

  const backup = await call('backups.create', {})
  await call('companion.savePlan', { account, ...ORDER, lots: '1', risk: '100', rationale: 'Froze' })
  await call('accounts.delete', { id: account })
  expect(await call('missed.list', {})).toEqual([])
  await call('trades.emptyTrash', {})
  expect(rows("select id from records where fields like '%Froze%'")).toEqual([])
  await call('backups.restore', backup)
  expect(rows("select kind from records where fields like '%Froze%'")).toEqual([{ kind: 'missed' }])
})

test('a deleted one waits in Trash, also through a renaming, until Trash is emptied', async () => {
  const { call, account, rows } = await manualJournal()
  const setup = await call('playbook.save', { name: 'Break', rules: [] })
  await call('missed.save', { missed: missedIn(account, { note: 'Kept' }) })
  await call('missed.save', { missed: missedIn(account, { setup: 'Break', note: 'Froze' }) })
  const inTrash = () => call('missed.list', { trashed: true })
  const remove = async () =>
    call(
      'missed.delete',
      (await call('missed.list', {})).find(({ note }) => note === 'Froze'),
    )
  await remove()
  await call('playbook.save', { ...setup, name: 'Breakout' })
  expect(await inTrash()).toMatchObject([{ note: 'Froze', setup: 'Breakout' }])
  await call('missed.restore', (await inTrash())[0])
  expect(await inTrash()).toEqual([])

  await remove()
  await call('trades.emptyTrash', {})
  expect(rows("select id from records where fields like '%Froze%'")).toEqual([])
  expect(await call('missed.list', {})).toMatchObject([{ note: 'Kept' }])
})

test('Purge All takes them out of the file, and its backup brings them back', async () => {
  const { call, account, folder } = await manualJournal()
  await call('missed.save', { missed: missedIn(account, { note: 'Froze' }) })
  const { backup } = await call('trades.purge', {})
  expect(await call('missed.list', {})).toEqual([])
  expect(readFileSync(join(folder, 'journal.db')).includes('Froze')).toBe(false)
  await call('backups.restore', { name: backup })
  expect(await call('missed.list', {})).toMatchObject([{ note: 'Froze' }])
})

test('of two computers, both edits are kept, and an edit outlives a delete', async () => {
  const devices = await devicesOfAda(await testServer('sqlite'), 2)
  const [home, work] = devices
  const { id: account } = await home.call('accounts.create', { name: 'By hand', currency: 'USD' })
  const shown = async (device) => (await device.call('missed.list', {}))[0]
  async function edit(device, note) {
    const { id, seen } = (await shown(device)) ?? {}
    await device.call('missed.save', { id, seen, missed: missedIn(account, { note }) })
  }
  await edit(home, 'First')
  await syncAll(devices)
  await edit(home, 'Home')
  await edit(work, 'Work')
  await syncAll(devices)
  const both = await shown(home)
  expect([both, ...both.others].map(({ note }) => note).toSorted()).toEqual(['Home', 'Work'])

  await home.call('missed.delete', both)
  await edit(work, 'Settled')
  await syncAll(devices)
  expect(await shown(home)).toMatchObject({ note: 'Settled', others: [] })
})
