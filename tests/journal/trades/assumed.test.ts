import { expect, test } from 'vitest'
import { where } from '../../../src-shared/journal/query/filter.ts'
import { analysedJournal } from '../../support/analysed.ts'
import { exit, history, position } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt4Html } from '../../support/mt4Statement.ts'

/** One lot of EURUSD from 1.0850, so ten pips are $100. */
async function statementJournal() {
  const journal = testJournal()
  const traded = (day, side, lastStop, price, profit) =>
    position(day * 10, {
      side,
      lastStop,
      openTime: `2026.03.0${day} 10:00:00`,
      exits: [exit({ time: `2026.03.0${day} 12:00:00`, price, profit })],
    })
  const positions = [
    traded(2, 'buy', 1.083, 1.09, 500),
    traded(3, 'sell', 1.086, 1.088, -300),
    // This stop was trailed into profit.
    traded(4, 'buy', 1.086, 1.086, 100),
    traded(5, 'buy', 1.084, 1.083, -200),
    position(60, { lastStop: 1.08, openTime: '2026.03.06 10:00:00', exits: [] }),
  ]
  await journal.importFile(mt4Html(history({ positions })))
  const all = await journal.trades()
  await journal.note(all[3].id, { initialStop: '1.081' })
  const shown = async () =>
    (await journal.trades()).map(({ r, assumed }) => [r, assumed].filter(Boolean).join(' '))
  return { ...journal, shown, ids: all.map(({ id }) => id), account: all[0].facts.account }
}

test('last stops give an assumed R only on the losing side, never replace a known one, and can be undone', async () => {
  const { call, shown, figures, trades, note, ids } = await statementJournal()
  const change = await call('trades.assumeLastStops', { trades: { filter: [] }, assume: true })
  expect(change).toMatchObject({ changed: 2, unfit: 3 })
  expect(await shown()).toEqual(['2.5 lastStop', '-3 lastStop', '', '-0.5', ''])
  expect(await figures()).toMatchObject({ tradesWithR: 3, assumedR: 2, expectancy: -1 / 3 })
  expect((await trades(where({ rAssumed: true }))).map(({ id }) => id)).toEqual(ids.slice(0, 2))
  // Losing more than an assumed risk says nothing about a stop.
  expect(await trades(where({ habit: 'pastStop' }))).toEqual([])

  await note(ids[0], { risk: '250' })
  expect((await shown())[0]).toBe('2')
  await call('trades.undo', change)
  expect(await shown()).toEqual(['2', '', '', '-0.5', ''])
  expect(await figures()).toMatchObject({ tradesWithR: 2, assumedR: 0 })
})

test('a usual risk covers the closed trades that are left, and goes again without a trace', async () => {
  const { call, shown, figures, trades, ids, account } = await statementJournal()
  await call('trades.assumeLastStops', { trades: [ids[0]], assume: true })
  await call('accounts.update', { id: account, usualRisk: '50' })
  expect(await shown()).toEqual(['2.5 lastStop', '-6 usualRisk', '2 usualRisk', '-0.5', ''])
  expect((await call('query.run', { unit: 'r' })).rows).toMatchObject([{ total: -2, covered: 4, assumed: 3 }])
  expect((await trades(where({ initialRisk: 50 }))).map(({ id }) => id)).toEqual(ids.slice(1, 3))

  await call('accounts.update', { id: account, usualRisk: null })
  await call('trades.assumeLastStops', { trades: ids, assume: false })
  expect(await shown()).toEqual(['', '', '', '-0.5', ''])
  expect(await figures()).toMatchObject({ tradesWithR: 1, assumedR: 0 })
})

test('the break-even band is off until set, and then every figure follows it while the money stays', async () => {
  const { add, call, figures, analyse, trades, netsOf } = await analysedJournal()
  const notes = { risk: '100' }
  for (const [hour, net] of [200, -4, -100, -10, -50, 6].entries())
    await add(`03-02 1${hour}:00`, `03-02 1${hour}:30`, net, { notes })
  await add('03-03 10:00', '03-03 11:00', 1)
  expect(await figures()).toMatchObject({ wins: 3, losses: 4, breakevens: 0 })

  await call('settings.update', { breakEvenBand: 0.1 })
  const counts = { wins: 2, losses: 2, breakevens: 3 }
  const means = { averageWin: 100.5, averageLoss: -75, profitFactor: 1.34 }
  expect(await figures()).toMatchObject({ ...counts, net: 43, grossProfit: '201', grossLoss: '-150' })
  expect((await call('query.run', {})).rows).toMatchObject([{ ...counts, ...means, netPnl: 43 }])
  expect(await analyse()).toMatchObject({ ...means, all: { wins: 2 }, streaks: { wins: 1, losses: 1 } })
  expect(await netsOf(where({ result: 'BREAKEVEN' }))).toEqual([-4, -10, 6])
  expect((await trades()).map(({ result }) => result[0]).join('')).toBe('WBLBLBW')

  await call('settings.update', { breakEvenBand: null })
  expect(await figures()).toMatchObject({ wins: 3, losses: 4, breakevens: 0 })
})

test('an idea whose win and loss nearly cancel is within the band', async () => {
  const { add, call } = await analysedJournal()
  await add('03-02 10:00', '03-02 12:00', 100, { notes: { risk: '100' } })
  await add('03-02 10:30', '03-02 12:00', -110, { notes: { risk: '100' } })
  await call('settings.update', { breakEvenBand: 0.1 })
  expect((await call('query.run', { count: 'ideas' })).rows).toMatchObject([{ trades: 1, breakevens: 1 }])
})
