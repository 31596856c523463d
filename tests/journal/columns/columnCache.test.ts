import { expect, test } from 'vitest'
import { asAt, randomHistory } from '../../support/history.ts'
import { closing, manualJournal, testJournal } from '../../support/journal.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { filterOf } from '../../support/filters.ts'

const EVERYTHING = { pageSize: 500, sort: { by: 'net', descending: true } }

const answers = async ({ call }) => [
  await call('analytics.analyse', {}),
  await call('analytics.findings', {}),
  await call('trades.page', EVERYTHING),
  await call('trades.page', { filter: filterOf({ trashed: true }) }),
]

test('after each kind of change, the trades in memory equal those read afresh', async () => {
  const journal = await manualJournal()
  const { importFile, trades, call, note, record, folder } = journal
  const whole = randomHistory(3, 120)
  const middle = whole.positions[60].openTime
  const parted = async () => (await trades()).find((trade) => trade.facts.closings.length > 1)
  const changes = [
    () => importFile(mt4Html(whole, { from: middle })),
    () => importFile(mt4Html(asAt(whole, middle))),
    () => record({ closings: [closing({ net: '12.345' })] }),
    async () => note((await parted()).id, { risk: '25', emotion: 'Calm' }),
    async () => call('trades.delete', await parted()),
    () => call('accounts.update', { id: 'mt4:5550001', clock: { zone: 'Asia/Tokyo', shiftHours: 0 } }),
    () => call('settings.update', { chosenZone: 'Asia/Kolkata' }),
    () => testJournal(folder).importFile('Date,Symbol,Net\n2026-03-02,US30,-5\n'),
    () => call('trades.emptyTrash', {}),
    () => call('trades.purge', {}),
  ]
  let before = await answers(journal)
  for (const change of changes) {
    await change()
    const after = await answers(journal)
    expect(after).not.toEqual(before)
    expect(after).toEqual(await answers(testJournal(folder)))
    before = after
  }
})

test.each(['date', 'symbol', 'side', 'lots', 'result', 'net', 'r'])(
  'pages sorted by %s join up, and Next goes the same way',
  async (by) => {
    const { importFile, call, note, trades } = testJournal()
    await importFile(mt4Html(randomHistory(4, 45)))
    const all = await trades()
    for (const { id } of all.slice(0, 20)) await note(id, { risk: '50' })
    for (const descending of [true, false]) {
      const sort = { by, descending }
      const ids = async (page, pageSize) =>
        (await call('trades.page', { sort, page, pageSize })).trades.map(({ id }) => id)
      const paged = []
      for (let page = 1; page <= 7; page++) paged.push(...(await ids(page, 7)))
      expect([new Set(paged).size, paged]).toEqual([45, await ids(1, 500)])
      for (const [index, id] of paged.entries()) {
        const [previous = null, next = null] = [paged[index - 1], paged[index + 1]]
        expect(await call('trades.neighbours', { id, sort })).toEqual({
          previous,
          next,
          place: index + 1,
          total: 45,
        })
      }
    }
  },
)
