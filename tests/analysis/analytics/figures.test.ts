import { describe, expect, test } from 'vitest'
import { DIMENSIONS, inGroup } from '../../../src-shared/analysis/analytics/dimensions.ts'
import { HOUR } from '../../../src-shared/platform/time/zones.ts'
import { during } from '../../../src-shared/journal/query/filter.ts'
import { analysedJournal } from '../../support/analysed.ts'
import { exit, history, position, randomHistory } from '../../support/history.ts'
import { closing, testJournal } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { filterOf } from '../../support/filters.ts'

const near = (value, digits = 3) => expect.closeTo(value, digits)

/** Monday to the next Monday, with nothing on the Thursday. */
async function sixTrades() {
  const journal = await analysedJournal()
  const { add } = journal
  await add('03-02 08:00', '03-02 09:00', 200, {
    notes: { risk: '100', setup: 'Pullback', 'tag:news': true },
  })
  await add('03-03 08:00', '03-03 12:00', -100, { notes: { risk: '100', setup: 'pullback' }, side: 'SHORT' })
  await add('03-04 14:00', '03-04 16:00', -50, { notes: { risk: '100' }, symbol: 'XAUUSD' })
  await add('03-06 18:00', '03-06 21:00', 0, { notes: { 'tag:news': true, 'tag:late': true } })
  await add('03-06 01:00', '03-06 22:00', 50, { notes: { risk: '50' } })
  await add('03-09 08:00', '03-09 10:00', 350)
  await add('03-10 08:00')
  return journal
}

test('the figures of six trades are those worked by hand', async () => {
  const { analyse } = await sixTrades()
  const analysis = await analyse()
  expect(analysis).toMatchObject({
    unit: 'USD',
    openTrades: 1,
    net: '450',
    all: { trades: 6, wins: 3, winRate: 50, mean: 75, isSmall: true },
    // (2 - 1 - 0.5 + 1) / 4
    inR: { covered: 4, mean: 0.375 },
    averageWin: 200,
    averageLoss: -75,
    payoff: near(2.667),
    profitFactor: 4,
    maxDrawdown: '150',
    maxDrawdownPercent: null,
    streaks: { wins: 2, losses: 2, current: 2 },
    holding: { all: 5.5 * HOUR, wins: 8 * HOUR, losses: 3 * HOUR },
    // The days are 200, -100, -50, 0, 50 and 350: mean 75, variance 143,750 / 5. 75 / 169.558 x 15.8745.
    sharpe: near(7.022),
    sharpeIsOnReturns: false,
    tradingDays: 5,
    months: [{ name: '2026-03', trades: 6, wins: 3, total: 450 }],
    outlook: null,
  })
  expect(analysis.equity.map(({ total }) => total)).toEqual([0, 200, 100, 50, 50, 100, 450])
  expect(analysis.drawdown.map(({ total }) => total)).toEqual([0, 0, -100, -150, -150, -100, 0])
})

test('in R, the figures are of the trades whose risk is known', async () => {
  const { analyse } = await sixTrades()
  expect(await analyse({ unit: 'r' })).toMatchObject({
    unit: 'R',
    net: '1.5',
    costs: null,
    all: { trades: 6, covered: 4 },
    averageWin: 1.5,
    averageLoss: -0.75,
    profitFactor: 2,
    maxDrawdown: '1.5',
  })
})

test('each breakdown is the one worked by hand', async () => {
  const { groups } = await (await sixTrades()).analyse()
  const totals = (by) =>
    groups[by].map(({ value, trades, total }) => `${value.toLowerCase()} ${trades} ${total}`)
  expect(totals('symbol')).toEqual(['eurusd 5 500', 'xauusd 1 -50'])
  expect(totals('side')).toEqual(['long 5 550', 'short 1 -100'])
  expect(totals('setup')).toEqual(['pullback 2 100'])
  // Friday's two trades overlap, so they are one idea, and both have its tags.
  expect(totals('tag')).toEqual(['news 3 250', 'late 2 50'])
  expect(totals('weekday')).toEqual(['monday 2 550', 'tuesday 1 -100', 'wednesday 1 -50', 'friday 2 50'])
  expect(totals('hour')).toEqual(['01:00 1 50', '08:00 3 450', '14:00 1 -50', '18:00 1 0'])
  expect(totals('session')).toEqual([
    'asia 1 50',
    'london 3 450',
    'london and new york 1 -50',
    'new york 1 0',
  ])
  expect(totals('r')).toEqual(['-1 1 -100', '-0.5 1 -50', '1 1 50', '2 1 200'])
})

test("weekdays and hours follow the display zone, and sessions New York's daylight saving", async () => {
  const { add, call, analyse } = await analysedJournal()
  await add('03-06 12:30', '03-06 13:00', 1)
  await add('03-09 12:30', '03-09 13:00', 2)
  await call('settings.update', { chosenZone: 'Pacific/Auckland' })
  const { groups } = await analyse()
  expect(groups.session).toMatchObject([
    { value: 'London', total: 1 },
    { value: 'London and New York', total: 2 },
  ])
  expect(groups.weekday.map(({ value }) => value)).toEqual(['Tuesday', 'Saturday'])
  expect(groups.hour).toMatchObject([{ value: '01:00', trades: 2 }])
})

test('a file with only dates has no hours, sessions or habits of timing', async () => {
  const { importFile, call } = testJournal()
  await importFile('Date,Symbol,Net\n2026-03-02,US30,-5\n2026-03-02,US30,-6\n2026-03-03,US30,7\n')
  const { groups, holding } = await call('analytics.analyse', {})
  expect([groups.hour, groups.session, groups.habit, holding.all]).toEqual([[], [], [], null])
  expect(groups.weekday).toHaveLength(2)
})

test('dates on either side of a change of the clocks give no hour', async () => {
  const { importFile, call } = testJournal(undefined, { systemZone: () => 'America/New_York' })
  await importFile('Open Date,Close Date,Symbol,Net\n2026-03-02,2026-03-12,US30,-5\n')
  expect((await call('analytics.analyse', {})).groups.hour).toEqual([])
})

test('a trade that lasts no time, or exactly a day, keeps its hour where times are given', async () => {
  const { add, importFile, analyse, account, call } = await analysedJournal()
  await add('03-02 10:00', '03-02 10:00', 1)
  await add('03-03 10:00', '03-04 10:00', 2)
  expect((await analyse({ filter: filterOf({ account }) })).groups.hour).toMatchObject([
    { value: '10:00', trades: 2 },
  ])

  const { id } = await call('accounts.create', { name: 'Scalps', currency: 'USD' })
  const scalps = [0, 1, 2, 3, 4].map((held) => `2026-03-05 09:00,2026-03-05 09:0${held},US30,1`)
  await importFile(['Open Time,Close Time,Symbol,Net', ...scalps].join('\n'), { account: 'Scalps' })
  expect((await analyse({ filter: filterOf({ account: id }) })).groups.hour).toMatchObject([{ trades: 5 }])
})

test('a month has the money of the parts that closed in it', async () => {
  const { record, analyse } = await analysedJournal()
  await record({
    closings: [
      closing({ lots: '0.5', net: '10.1' }),
      closing({ lots: '0.5', net: '20.2', time: '2026-04-01T00:00:00Z' }),
    ],
  })
  expect((await analyse()).months).toEqual([
    { name: '2026-03', trades: 0, wins: 0, total: 10.1 },
    { name: '2026-04', trades: 1, wins: 1, total: 20.2 },
  ])
})

test("a group's list adds up to its row when the period cuts through a trade's closings", async () => {
  const { record, analyse, figures } = await analysedJournal()
  const parts = (first, last, time) => ({
    closings: [closing({ lots: '0.5', net: first }), closing({ lots: '0.5', net: last, time })],
  })
  await record(parts('10', '20', '2026-03-10T00:00:00Z'))
  await record(parts('100', '200', '2026-03-20T00:00:00Z'))
  for (const period of [{ to: '2026-03-15' }, { from: '2026-03-05', to: '2026-03-15' }]) {
    expect((await analyse({ filter: filterOf({ period }) })).groups.symbol).toMatchObject([
      { trades: 1, total: 30 },
    ])
    expect(await figures([...during(period), ...inGroup('symbol', 'EURUSD')])).toMatchObject({
      trades: 1,
      net: 30,
    })
  }
})

describe('against the balance', () => {
  const cash = (ticket, day, amount) => ({ ticket, time: `2026.03.${day} 20:00:00`, type: 'balance', amount })
  const trade = (day, profit) =>
    position(Number(day) * 10, {
      openTime: `2026.03.${day} 10:00:00`,
      exits: [exit({ time: `2026.03.${day} 14:00:00`, profit })],
    })

  test('deposits and withdrawals are neither profit nor drawdown', async () => {
    const { importFile, call } = testJournal()
    // 1,000 +10% = 1,100, less 600 = 500 -10% = 450, plus 9,550 = 10,000 -10% = 9,000 +20% = 10,800 +5%.
    const positions = [
      trade('02', 100),
      trade('03', -50),
      trade('04', -1000),
      trade('05', 1800),
      trade('06', 540),
    ]
    await importFile(
      mt5Html(history({ positions, cash: [cash(1, '01', 1000), cash(2, '02', -600), cash(3, '03', 9550)] })),
    )
    expect(await call('analytics.analyse', {})).toMatchObject({
      net: '1390',
      maxDrawdown: '1050',
      maxDrawdownPercent: near(19),
      // Mean 0.03 and variance 0.068 / 4: 0.03 / 0.130384 x 15.8745.
      sharpe: near(3.653),
      sharpeIsOnReturns: true,
    })
  })

  test('accounts in one currency share their balances, unless one is chosen', async () => {
    const { importFile, call } = testJournal()
    await importFile(mt5Html(history({ positions: [trade('03', -100)], cash: [cash(1, '01', 1000)] })))
    await importFile(
      mt5Html(history({ login: '777', positions: [trade('02', 1000)], cash: [cash(1, '01', 3000)] })),
    )
    const percent = async (filter) =>
      (await call('analytics.analyse', { filter: filterOf(filter) })).maxDrawdownPercent
    expect([await percent({}), await percent({ account: 'mt5:5550001' })]).toEqual([near(2), near(10)])
  })

  test('a starting balance gives the percentage, and an account that is wiped out lost 100%', async () => {
    const { add, call, account, analyse } = await analysedJournal()
    await add('03-02 10:00', '03-02 11:00', -250)
    await call('accounts.update', { id: account, startingBalance: '1000' })
    expect((await analyse()).maxDrawdownPercent).toBe(25)
    await add('03-03 10:00', '03-03 11:00', -900)
    expect((await analyse()).maxDrawdownPercent).toBe(100)
  })
})

test('currencies are never added, but R spans them', async () => {
  const { add, call, analyse } = await analysedJournal()
  const { id: account } = await call('accounts.create', { name: 'Yen', currency: 'JPY' })
  await add('03-02 10:00', '03-02 11:00', 10, { notes: { risk: '10' } })
  await add('03-03 10:00', '03-03 11:00', 20)
  await add('03-04 10:00', '03-04 11:00', 3000, { account, notes: { risk: '1500' } })
  const currencies = [
    { currency: 'USD', trades: 2 },
    { currency: 'JPY', trades: 1 },
  ]
  expect(await analyse()).toMatchObject({ unit: 'USD', net: '30', currencies })
  expect(await analyse({ currency: 'JPY' })).toMatchObject({
    unit: 'JPY',
    net: '3000',
    currencies,
  })
  expect(await analyse({ currency: 'JPY', unit: 'r' })).toMatchObject({ net: '3' })
})

test('every group and month opens exactly the trades that it counts', async () => {
  const { importFile, call, trades, note } = testJournal()
  await importFile(mt5Html(randomHistory(5, 300)))
  for (const { id } of (await trades()).slice(0, 9))
    await note(id, { setup: 'Été', emotion: 'Calm', 'tag:a': true, 'mistake:b': true, 'rule:c': false })
  const filter = filterOf({ side: 'LONG' })
  const { groups, months } = await call('analytics.analyse', { filter })
  expect(DIMENSIONS.filter((by) => groups[by].length === 0)).toEqual(['mood'])
  const behind = [
    ...DIMENSIONS.flatMap((by) => groups[by].map((one) => [one, inGroup(by, one.value)])),
    ...months.map((one) => [one, during({ from: `${one.name}-01`, to: `${one.name}-31` })]),
  ]
  for (const [{ trades: count, wins, total }, narrower] of behind) {
    const summary = await call('statistics.summary', { filter: [...filter, ...narrower] })
    expect([summary.closedTrades, summary.wins, Number(summary.totals[0].net)]).toEqual([count, wins, total])
  }
})

function numbersIn(value) {
  if (typeof value === 'string') return /NaN|Infinity/.test(value) ? [Number.NaN] : []
  if (value === null || typeof value !== 'object') return typeof value === 'number' ? [value] : []
  return Object.values(value).flatMap(numbersIn)
}

const fortyOf =
  (net) =>
  async ({ add }) => {
    for (let count = 0; count < 40; count++) {
      const day = `03-${10 + (count % 20)}`
      await add(`${day} 10:00`, `${day} 11:00`, net, {
        side: count < 20 ? 'LONG' : 'SHORT',
        notes: { risk: '10' },
      })
    }
  }

test.each([
  ['no trades', () => {}],
  ['one trade', ({ add }) => add('03-02 10:00', '03-02 11:00', 5, { notes: { risk: '10' } })],
  ['only open trades', ({ add }) => add('03-02 10:00')],
  ['only an outcome with no amount', ({ record }) => record({ outcome: 'WIN', closings: [closing()] })],
  ['only equal wins', fortyOf(0.1)],
  ['only equal losses', fortyOf(-0.1)],
  ['only break-evens', fortyOf(0)],
])('%s gives no NaN, no Infinity and no finding', async (_, fill) => {
  const journal = await analysedJournal()
  await fill(journal)
  for (const unit of ['money', 'r']) {
    const analysis = await journal.analyse({ unit })
    const whatIf = await journal.call('analytics.whatIf', { unit, rule: { kind: 'tradesADay', count: 1 } })
    const found = await journal.call('analytics.findings', analysis.scope)
    expect(numbersIn([analysis, found, whatIf]).filter((number) => !Number.isFinite(number))).toEqual([])
    expect(found.findings).toEqual([])
  }
})
