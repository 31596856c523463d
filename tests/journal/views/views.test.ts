import { expect, test } from 'vitest'
import { filteredPath, filterIn } from '../../../src-shared/journal/query/address.ts'
import { during, where } from '../../../src-shared/journal/query/filter.ts'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { manualJournal, testJournal } from '../../support/journal.ts'
import { restorableServer } from '../../support/restorableServer.ts'

const GOLD = [...during('thisQuarter'), ...where({ symbol: 'XAUUSD' })]
const [LONGS, SHORTS] = [where({ side: 'LONG' }), where({ side: 'SHORT' })]
const listed = async ({ call }) => (await call('views.list', {})).map(({ name, filter }) => [name, filter])

test('a view is saved, renamed, updated, deleted and brought back', async () => {
  const journal = testJournal()
  const { call } = journal
  const { id } = await call('views.create', { name: 'Gold', filter: GOLD })
  await call('views.create', { name: 'Longs', filter: LONGS })
  await expect(call('views.create', { name: 'gold', filter: [] })).rejects.toThrow('already a view named')
  await expect(call('views.update', { id, name: 'Longs' })).rejects.toThrow('already a view named')
  await call('views.update', { id, name: 'Shorts' })
  await call('views.update', { id, filter: SHORTS })
  await call('views.update', { id, deleted: true })
  expect(await listed(journal)).toEqual([['Longs', LONGS]])
  await call('views.update', { id, deleted: false })
  expect(await listed(journal)).toEqual([
    ['Longs', LONGS],
    ['Shorts', SHORTS],
  ])
})

test('views sync, and two computers that update one at once both keep their filter', async () => {
  const [a, b] = await devicesOfAda(await restorableServer('sqlite'), 2)
  const { id } = await a.call('views.create', { name: 'Gold', filter: GOLD })
  await syncAll([a, b])
  await a.call('views.update', { id, name: 'Mine', filter: LONGS })
  await b.call('views.update', { id, filter: SHORTS })
  await syncAll([a, b])
  const [{ name, filter, otherFilters }] = await b.call('views.list', {})
  expect([name, new Set([filter, ...otherFilters])]).toEqual(['Mine', new Set([LONGS, SHORTS])])
  await b.call('views.update', { id, filter: SHORTS })
  await syncAll([b, a])
  expect(await a.call('views.list', {})).toEqual([{ id, name: 'Mine', filter: SHORTS, otherFilters: [] }])
})

test('views outlive Purge All, and travel in the JSON export', async () => {
  const [journal, other] = [await manualJournal(), testJournal()]
  await journal.record()
  await journal.call('views.create', { name: 'Gold', filter: GOLD })
  await other.importFile((await journal.call('exports.create', { format: 'json' })).bytes)
  await other.call('trades.purge', {})
  expect(await listed(other)).toEqual([['Gold', GOLD]])
})

test("a view follows a setup's new name", async () => {
  const journal = testJournal()
  const leavesOut = (name) => [{ field: 'setup', op: 'noneOf', value: [name, 'Range'] }]
  const setup = await journal.call('playbook.save', { name: 'Breakout', rules: [] })
  await journal.call('views.create', { name: 'Others', filter: leavesOut('breakout') })
  await journal.call('playbook.save', { ...setup, name: 'Break' })
  expect(await listed(journal)).toEqual([['Others', leavesOut('Break')]])
})

test('an address gives back its filter, and a broken one is refused by every query', async () => {
  const { call } = testJournal()
  const filter = [...GOLD, ...where({ tags: 'a&b=#%ü' })]
  expect(filterIn(new URL(filteredPath('/trades', filter), 'app://x').search)).toEqual(filter)
  expect(filterIn('?day=2026-03-02')).toBeUndefined()
  for (const broken of ['', '[{"field":"si', 'null', '{}', '[{"field":"lots","op":"near","value":1}]'])
    await expect(call('statistics.summary', { filter: filterIn(`?filter=${broken}`) })).rejects.toThrow(
      'no field',
    )
})
