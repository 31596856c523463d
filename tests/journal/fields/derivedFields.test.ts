import { expect, test } from 'vitest'
import { pipsMade } from '../../../src-shared/journal/fields/distances.ts'
import { where } from '../../../src-shared/journal/query/filter.ts'
import { analysedJournal } from '../../support/analysed.ts'
import { exit, history, position } from '../../support/history.ts'
import { closing, testJournal } from '../../support/journal.ts'
import { mt4Html } from '../../support/mt4Statement.ts'

/** A field's cell in the table of trades, for each trade, oldest first. */
async function column({ call }, id, sort = { by: 'date', descending: false }) {
  const { trades } = await call('trades.page', { columns: [id], sort, pageSize: 50 })
  return trades.map(({ values }) => values[id] ?? null)
}

test.each([
  ['EURUSD', 'LONG', '1.085', [['1', '1.09']], 50],
  ['EURUSD', 'SHORT', '1.085', [['1', '1.09003']], -50.3],
  [
    'USDJPY',
    'SHORT',
    '150',
    [
      ['0.75', '149.8'],
      ['0.25', '150.2'],
    ],
    10,
  ],
  ['XAUUSD', 'LONG', '2400', [['1', '2410']], 100],
  ['US30', 'SHORT', '42000', [['1', '41950']], 50],
  [
    'EURUSD',
    'LONG',
    '1.085',
    [
      ['0.5', '1.09'],
      ['0.5', undefined],
    ],
    undefined,
  ],
  ['EURUSD', 'LONG', undefined, [['1', '1.09']], undefined],
  ['EURUSD', undefined, '1.085', [['1', '1.09']], undefined],
])('%s %s from %s to %j makes %s pips', (instrument, side, openPrice, exits, pips) => {
  const closings = exits.map(([lots, price]) => ({ lots, price }))
  expect(pipsMade({ side, lots: '1', openPrice, closings }, instrument)).toBe(pips)
})

test('the pips of a close-by count once, on the leg that has its profit', () => {
  const leg = (side, openPrice, price, profit) =>
    pipsMade({ side, lots: '1', openPrice, closings: [{ lots: '1', price, profit }] }, 'EURUSD')
  expect([leg('LONG', '1.105', '1.1', '-500'), leg('SHORT', '1.1', '1.105', '0')]).toEqual([-50, 0])
})

test('a position that was added to after a partial close counts pips from all of its entries', () => {
  // Bought 2 at 1.1000, sold 1 at 1.1020, bought 1 at 1.1040 and sold 2 at 1.1050: 80 lot-pips over 3 lots.
  const entries = [
    { lots: '2', price: '1.1' },
    { lots: '1', price: '1.104' },
  ]
  const closings = [
    { lots: '1', price: '1.102' },
    { lots: '2', price: '1.105' },
  ]
  expect(pipsMade({ side: 'LONG', lots: '3', openPrice: '1.102', entries, closings }, 'EURUSD')).toBe(26.6667)
})

test('percent, holding time, the number in the day and the trade before are those worked out by hand', async () => {
  const journal = await analysedJournal()
  const { add, record, call, account } = journal
  await add('03-02 09:00', '03-02 09:30', 100)
  expect(await column(journal, 'percent')).toEqual([null])
  await call('accounts.update', { id: account, startingBalance: '1000' })
  // The second to open is the last to close.
  await add('03-02 10:00', '03-02 15:00', 99)
  await add('03-02 11:00', '03-02 12:00', -110)
  const half = (time, net) => closing({ time, lots: '0.5', net })
  await record({
    openTime: '2026-03-03T08:00:00Z',
    closings: [half('2026-03-03T09:00:00Z', '100'), half('2026-03-03T10:00:00Z', '8.9')],
  })
  await add('03-03 11:00')

  expect(await column(journal, 'percent')).toEqual([10, -10, 10, 10, null])
  expect(await column(journal, 'holdingTime')).toEqual([30, 60, 300, 120, null])
  expect(await column(journal, 'numberInDay')).toEqual([1, 3, 2, 1, 2])
  expect(await journal.netsOf(where({ previousResult: 'WIN' }))).toEqual([-110, 99, 108.9, Number.NaN])
  expect(await journal.netsOf(where({ holdingTime: '60..240' }))).toEqual([-110, 108.9])
  expect(await column(journal, 'holdingTime', { by: 'holdingTime', descending: true })).toEqual([
    300,
    120,
    60,
    30,
    null,
  ])
})

test('a night ends at 17:00 in New York, whatever the display zone', async () => {
  const { add, netsOf } = await analysedJournal()
  await add('03-02 21:00', '03-02 21:59', 1)
  await add('03-02 21:30', '03-02 22:00', 2)
  await add('03-02 23:00', '03-03 08:00', 4)
  await add('03-06 20:00', '03-08 22:00', 8)
  await add('03-15 22:00', '03-20 20:00', 16)
  expect(await netsOf(where({ overnight: true }))).toEqual([2, 8, 16])
  expect(await netsOf(where({ overWeekend: true }))).toEqual([8])
})

test('planned reward to risk needs a first stop and a target, each on its own side', async () => {
  const journal = await analysedJournal()
  const planned = (hour, side, initialStop, target) =>
    journal.add(`03-02 ${hour}:00`, `03-02 ${hour}:30`, 1, {
      side,
      target,
      notes: initialStop && { initialStop },
    })
  await planned(10, 'LONG', '1.083', '1.09')
  await planned(11, 'SHORT', '1.089', '1.079')
  await planned(12, 'SHORT', '1.089', '1.095')
  await planned(13, 'LONG', undefined, '1.09')
  expect(await column(journal, 'plannedReward')).toEqual([2.5, 1.5, null, null])
})

test('each rule of the playbook is a field', async () => {
  const { add, call, netsOf } = await analysedJournal()
  const { rules } = await call('playbook.save', { name: 'Dip', rules: [{ text: 'Wait' }, { text: 'Trend' }] })
  await add('03-02 09:00', '03-02 10:00', 1, {
    notes: { setup: 'Dip', 'rule:Wait': true, 'rule:Trend': false },
  })
  await add('03-03 09:00', '03-03 10:00', 2, { notes: { setup: 'Dip', 'rule:Wait': false } })
  const { rows } = await call('query.run', { by: [`rule:${rules[1].id}`] })
  expect(rows.map(({ group, netPnl }) => [...group, netPnl])).toEqual([
    ['broken', 1],
    [null, 2],
  ])
  expect(await netsOf(where({ [`rule:${rules[0].id}`]: 'kept' }))).toEqual([1])
})

test("exits, EAs and brokers' comments can be filtered and searched", async () => {
  const journal = testJournal()
  const closed = (hour, profit) => [exit({ time: `2026.03.02 ${hour}:00:00`, profit })]
  const positions = [
    position(10, { comment: 'Grid[tp]', exits: closed(11, 1) }),
    position(20, { comment: 'so: 19.8%/120.5/608.0', symbol: 'XAUUSDm', exits: closed(12, 2) }),
    position(30, { comment: 'also Grid', exits: closed(13, 4) }),
  ]
  await journal.importFile(mt4Html(history({ positions })))
  const netsOf = async (filter) => (await journal.trades(filter)).map(({ net }) => Number(net))
  const found = (value) => netsOf([{ field: 'notes', op: 'contains', value }])
  expect(await netsOf(where({ exitReason: 'stopOut' }))).toEqual([2])
  expect(await netsOf(where({ magic: 2024, eaComment: 'grid' }))).toEqual([1])
  expect([await found('gri'), await found('so'), await found('gold'), await found('gold grid')]).toEqual([
    [1, 4],
    [2],
    [2],
    [],
  ])
})

test("the search page finds notes by a symbol's other name first, then trades by symbol or comment", async () => {
  const { call, importFile, trades, note } = testJournal()
  const positions = [
    position(10, { symbol: 'XAUUSDm' }),
    position(20, { comment: 'Golden EA' }),
    position(30, { symbol: 'XAUUSD' }),
    position(40),
  ]
  await importFile(mt4Html(history({ positions })))
  await note((await trades())[0].id, { rationale: 'Breakout' })
  const found = async (text, more) =>
    (await call('notes.search', { text, ...more })).hits.map(({ trade }) => trade.facts.ticket)
  expect(await found('gold')).toEqual(['10', '30', '20'])
  expect(await found('gold', { page: 2, pageSize: 2 })).toEqual(['20'])
  expect(await found('gold break')).toEqual(['10'])
  // This is how the AI searches, and it is never sent a broker's comment.
  expect(await found('golden', { ownFields: false })).toEqual([])
})

test('sessions follow the hours that are set, on the clock that is set', async () => {
  const { add, call, netsOf } = await analysedJournal()
  await add('03-02 07:29', '03-02 15:00', 1)
  await add('03-02 07:30', '03-02 15:00', 2)
  await add('03-02 08:00', '03-02 15:00', 4)
  expect(await netsOf(where({ session: 'London' }))).toEqual([4])
  const setStarts = (starts) => call('settings.update', { sessionHours: { zone: 'Europe/Berlin', starts } })
  await setStarts(['00:00', '08:30', '14:30', '17:30'])
  expect(await netsOf(where({ session: 'London' }))).toEqual([2, 4])
  await expect(setStarts(['00:00', '14:30', '08:30', '17:30'])).rejects.toThrow(/round the clock/)
  await call('settings.update', { sessionHours: null })
  expect(await netsOf(where({ session: 'Asia' }))).toEqual([1, 2])
})
