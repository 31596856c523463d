import { expect, test } from 'vitest'
import { during, where } from '../../../src-shared/journal/query/filter.ts'
import { createClient } from '../../../src-shared/platform/api/client.ts'
import { copyingJournal } from '../../support/ideas.ts'
import { closing, testJournal } from '../../support/journal.ts'

const IDEAS = { count: 'ideas' }
const risking = (risk, net) => ({ net, notes: { risk } })

/** One idea of -50 in Own and +110 in Prop, which ends on the 3rd, and a lone loss of 30. */
async function copiedBasket() {
  const journal = await copyingJournal()
  const { own, prop, hold } = journal
  await hold(own, '10:00', '12:00', risking('100', '-100'))
  await hold(own, '11:00', '3 09:00', risking('50', '50'))
  await hold(prop, '10:00:05', '12:00', risking('90', '110'))
  await hold(own, '4 10:00', '4 11:00', risking('30', '-30'))
  const rows = async (query) =>
    (await journal.call('query.run', { ...IDEAS, ...query })).rows.map(({ group, trades, wins, total }) => [
      ...group,
      trades,
      wins,
      total,
    ])
  return { ...journal, rows }
}

test("figures count positions unless ideas are asked for, and an idea's R is its net over its summed risk", async () => {
  const { call } = await copiedBasket()
  expect(await call('statistics.summary', {})).toMatchObject({
    trades: 4,
    wins: 2,
    totals: [{ net: '30', grossProfit: '160' }],
  })
  expect(await call('statistics.summary', IDEAS)).toMatchObject({
    trades: 2,
    winRate: 50,
    // 60 over 240, and -1.
    expectancy: (0.25 - 1) / 2,
    totals: [{ net: '30', grossProfit: '60', grossLoss: '-30' }],
  })
})

test('money stays with its account and its day', async () => {
  const { call, own, prop, rows } = await copiedBasket()
  expect(await rows({ filter: where({ account: own }) })).toEqual([[2, 0, -80]])
  expect(await rows({ by: ['account'] })).toEqual(
    expect.arrayContaining([
      [own, 2, 0, -80],
      [prop, 1, 1, 110],
    ]),
  )
  const { weeks } = await call('calendar.month', { month: '2026-03', ...IDEAS })
  expect(weeks[0].days.slice(1, 4).map(({ trades, nets }) => [trades, nets[0].net])).toEqual([
    [0, '10'],
    [1, '50'],
    [1, '-30'],
  ])
  expect((await call('calendar.trades', { day: '2026-03-02', ...IDEAS })).trades).toMatchObject([
    { net: '60', netOnDay: '10', countsOnDay: false },
  ])
  const filter = during({ from: '2026-03-03', to: '2026-03-03' })
  expect(await call('statistics.summary', { filter, ...IDEAS })).toMatchObject({
    wins: 1,
    totals: [{ net: '50' }],
  })
})

test('any other condition or group is asked of the whole idea', async () => {
  const { rows } = await copiedBasket()
  expect(await rows({ filter: where({ result: 'LOSS' }) })).toEqual([[1, 0, -30]])
  expect(await rows({ filter: [{ field: 'lots', op: 'atLeast', value: 3 }] })).toEqual([[1, 1, 60]])
  expect(await rows({ by: ['weekday'] })).toEqual([
    ['Monday', 1, 1, 60],
    ['Wednesday', 1, 0, -30],
  ])
})

test('an idea has no R while a position lacks its risk, and is open until its last position closes', async () => {
  const { call, own, hold } = await copyingJournal()
  const id = await hold(own, '10:00', '12:00', risking('100', '-100'))
  await hold(own, '11:00', '12:00', { net: '-400' })
  expect(await call('statistics.summary', IDEAS)).toMatchObject({ losses: 1, tradesWithR: 0 })
  expect((await call('ideas.get', { id })).r).toBeUndefined()
  await hold(own, '11:30')
  expect(await call('statistics.summary', IDEAS)).toMatchObject({
    openTrades: 1,
    closedTrades: 0,
    totals: [{ net: '-500' }],
  })
})

test('a position that broke even adds its risk', async () => {
  const { call, own, hold } = await copyingJournal()
  await hold(own, '10:00', '12:00', risking('100', '0'))
  await hold(own, '11:00', '12:00', risking('100', '300'))
  expect((await call('statistics.summary', IDEAS)).expectancy).toBe(1.5)
})

test('an idea in two currencies counts once, and its amounts are never added', async () => {
  const { call, own, euro, hold } = await copyingJournal()
  const id = await hold(own, '10:00', '12:00', risking('100', '200'))
  await hold(euro, '10:00:02', '12:00', risking('1000', '1000'))
  const { totals, ...counts } = await call('statistics.summary', IDEAS)
  expect(counts).toMatchObject({ trades: 1, wins: 1, expectancy: 1.5 })
  expect(totals.map(({ currency, net, grossProfit }) => [currency, net, grossProfit])).toEqual([
    ['EUR', '1000', '1000'],
    ['USD', '200', '200'],
  ])
  expect((await call('query.run', { ...IDEAS, unit: 'r' })).rows).toMatchObject([
    { trades: 1, total: 1.5, currency: null, netPnl: null },
  ])
  expect(
    (await call('analytics.analyse', { ...IDEAS, unit: 'r' })).currencies.map(({ currency }) => currency),
  ).toEqual(['EUR', 'USD'])
  expect((await call('ideas.get', { id })).nets).toEqual([
    { currency: 'USD', net: '200' },
    { currency: 'EUR', net: '1000' },
  ])
})

test('findings count ideas: six losing baskets prove nothing about a symbol', async () => {
  const { call, own, hold } = await copyingJournal()
  for (let day = 2; day <= 25; day++) {
    await hold(own, `${day} 09:00`, `${day} 09:30`, { net: String(40 + (day % 5) * 10) })
    for (let leg = 0; leg < 5 && day % 4 === 0; leg++)
      await hold(own, `${day} 09:0${leg}`, `${day} 09:30`, {
        symbol: 'GBPUSD',
        net: String(-100 - leg - day),
      })
  }
  const analysis = await call('analytics.analyse', {})
  expect(analysis.groups.symbol.map(({ value, trades }) => [value, trades])).toEqual([
    ['EURUSD', 24],
    ['GBPUSD', 30],
  ])
  expect(await call('analytics.findings', analysis.scope)).toMatchObject({ findings: [], ideas: 30 })

  const asIdeas = await call('analytics.analyse', IDEAS)
  expect(asIdeas.groups.symbol.map(({ trades }) => trades)).toEqual([24, 6])
  expect([asIdeas.net, asIdeas.equity]).toEqual([analysis.net, analysis.equity])

  for (const { id } of (await call('trades.page', { filter: where({ symbol: 'GBPUSD' }), pageSize: 30 }))
    .trades)
    if ((await call('ideas.get', { id })).positions.length > 1) await call('ideas.split', { ids: [id] })
  expect((await call('analytics.findings', {})).findings).toContainEqual(
    expect.objectContaining({ by: 'symbol' }),
  )
})

test("a list of ideas has one row for each, which unfolds into its positions in the filter's accounts", async () => {
  const { call, own, prop, hold } = await copyingJournal()
  const exit = (lots, price) => ({ lots, closings: [closing({ lots, price })] })
  const first = await hold(own, '10:00', null, { openPrice: '1.08', ...exit('1', '1.09') })
  const second = await hold(own, '11:00', null, { openPrice: '1.088', ...exit('3', '1.09') })
  await hold(prop, '10:00:05', null, { openPrice: '1.08', ...exit('2', '1.09') })
  const filter = where({ account: own })
  const { trades, total } = await call('trades.page', { filter, ...IDEAS, columns: ['pips'] })
  // 100 pips on one lot and 20 on three.
  expect([total, trades]).toMatchObject([
    1,
    [
      {
        id: first,
        net: '1600',
        facts: { lots: '4', openPrice: '1.086' },
        values: { pips: 40 },
        idea: { positions: 2 },
      },
    ],
  ])
  expect(
    (await call('trades.page', { unfold: first, filter, ...IDEAS })).trades.map(({ id, net }) => [id, net]),
  ).toEqual([
    [first, '1000'],
    [second, '600'],
  ])
  expect((await call('trades.page', IDEAS)).trades[0]).toMatchObject({
    net: '3600',
    accountName: 'Own, Prop',
  })
  expect(await call('trades.neighbours', { id: second, ...IDEAS })).toMatchObject({ place: 1, total: 1 })
})

test('the sample has a basket and a copied idea, and no idea in it has rival notes', async () => {
  const call = createClient(testJournal().core, 'sample')
  const { trades } = await call('trades.page', { ...IDEAS, pageSize: 500 })
  const shown = (symbol) => trades.find(({ idea, instrument }) => idea && instrument === symbol)
  expect(shown('GBPUSD')).toMatchObject({
    result: 'LOSS',
    idea: { positions: 4, accounts: ['Sample account'] },
  })
  expect([shown('XAUUSD').result, shown('XAUUSD').idea.accounts.length]).toEqual(['WIN', 3])
  expect(trades.filter(({ otherTexts }) => otherTexts.length > 0)).toEqual([])
})
