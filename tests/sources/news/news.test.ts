import { expect, test } from 'vitest'
import { where } from '../../../src-shared/journal/query/filter.ts'
import { currenciesOf } from '../../../src-shared/sources/news/currencies.ts'
import { commandLine } from '../../support/commandLine.ts'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { closing, manualJournal, testJournal } from '../../support/journal.ts'
import { testServer } from '../../support/server.ts'

const fileOf = (...rows) => ({
  text: ['\uFEFFTitle,Country,Date,Time,Impact,Forecast,Previous', ...rows, ''].join('\r\n'),
})
const CLAIMS = 'Unemployment Claims,USD,03-05-2026,1:30pm,High,219K,214K'
const WEEK = fileOf(
  'Bank Holiday,EUR,03-02-2026,All Day,Holiday,,',
  '"Retail Sales, m/m",EUR,03-02-2026,12:00pm,Medium,0.1%,-0.2%',
  'Building Approvals,AUD,03-03-2026,12:30am,Low,,',
  'BOJ Policy Rate,JPY,03-04-2026,Tentative,High,,',
  CLAIMS,
  'OPEC Meetings,All,03-06-2026,All Day,Medium,,',
)
const MARCH = { from: Date.UTC(2026, 2), to: Date.UTC(2026, 3) }
const SPEECH = { at: Date.UTC(2026, 2, 10, 15), currency: 'USD', impact: 'medium', title: 'Speech' }
const titlesIn = async ({ call }, span = MARCH) =>
  (await call('news.list', span)).events.map(({ title }) => title)

test('a symbol has the currencies of its pair, or the one that it is priced in', () => {
  expect(['eurusd.m', 'GOLD', 'DE40', 'USDCNH', 'BTCUSDT', 'AAPL'].map(currenciesOf)).toEqual([
    ['EUR', 'USD'],
    ['USD'],
    ['EUR'],
    ['USD', 'CNY'],
    ['USD'],
    [],
  ])
})

test('a file is read in UTC and covers its week, and a second one moves an event', async () => {
  const journal = testJournal()
  const { call } = journal
  expect(await call('news.list', MARCH)).toEqual({ events: [], days: [], isCovered: false })
  const read = { events: 6, from: '2026-03-01', to: '2026-03-07' }
  expect(await call('news.importFile', WEEK)).toEqual({ ...read, isChanged: true })
  expect(await call('news.importFile', WEEK)).toEqual({ ...read, isChanged: false })
  const { events, days } = await call('news.list', MARCH)
  expect(events).toMatchObject([
    { at: Date.UTC(2026, 2, 2), timing: 'day', impact: 'holiday' },
    { at: Date.UTC(2026, 2, 2, 12), title: 'Retail Sales, m/m', previous: '-0.2%' },
    { at: Date.UTC(2026, 2, 3, 0, 30) },
    { at: Date.UTC(2026, 2, 4), timing: 'tentative' },
    { at: Date.UTC(2026, 2, 5, 13, 30), timing: 'timed', currency: 'USD', impact: 'high' },
    { currency: 'ALL' },
  ])
  expect(days).toHaveLength(7)

  await call('news.importFile', fileOf(CLAIMS.replace('03-05', '03-04')))
  expect((await call('news.list', MARCH)).events).toMatchObject([{ at: Date.UTC(2026, 2, 4, 13, 30) }])
})

test("a day is the trader's, and an event with no hour keeps its date", async () => {
  const journal = testJournal()
  await journal.call('settings.update', { chosenZone: 'America/New_York' })
  await journal.call('news.importFile', WEEK)
  const day = (date) => ({ from: Date.UTC(2026, 2, date, 5), to: Date.UTC(2026, 2, date + 1, 5) })
  expect(await titlesIn(journal, day(2))).toEqual(['Bank Holiday', 'Retail Sales, m/m', 'Building Approvals'])
  expect(await journal.call('news.list', day(3))).toEqual({
    events: [],
    days: ['2026-03-03'],
    isCovered: true,
  })
  expect(await journal.call('news.list', day(7))).toMatchObject({ days: [], isCovered: false })
})

test.each([
  [{ text: 'Date,Pair,Profit\n2026-03-04,EURUSD,100' }, "not Forex Factory's"],
  [fileOf(), 'no events'],
  [fileOf(CLAIMS, 'CPI,USD,02-30-2026,1:30pm,High,,'), 'date in row 3'],
  [fileOf(CLAIMS, 'CPI,USD,03-06-2026,1:3'), 'time in row 3'],
])('a file that cannot be read whole adds nothing (%#)', async (file, cause) => {
  const journal = testJournal()
  await expect(journal.call('news.importFile', file)).rejects.toThrow(cause)
  expect(await titlesIn(journal)).toEqual([])
})

test('a trade has the highest impact that it met, and no value where that is not known', async () => {
  const { call, record, trades } = await manualJournal()
  const cases = [
    ['EURUSD', '05T13:35:00', '05T14:00:00', 'high'],
    ['EURUSD', '05T13:35:01', '05T14:00:00', 'none'],
    ['XAUUSD', '05T13:00:00', '05T13:25:00', 'high'],
    ['EURGBP', '05T13:00:00', '05T14:00:00', 'none'],
    ['EURUSD', '02T10:00:00', '02T14:00:00', 'medium'],
    ['EURUSD', '02T10:00:00', '05T14:00:00', 'high'],
    ['AUDUSD', '03T00:00:00', '03T01:00:00', 'low'],
    ['GBPUSD', '06T09:00:00', '06T10:00:00', 'medium'],
    ['USDJPY', '04T09:00:00', '04T10:00:00', null],
    ['USDJPY', '03T09:00:00', '05T10:00:00', 'high'],
    ['EURUSD', '06T09:00:00', '09T10:00:00', null],
    ['EURUSD', '10T14:00:00', '10T16:00:00', null],
    ['AAPL', '05T13:00:00', '05T14:00:00', null],
  ]
  for (const [index, [symbol, from, to]] of cases.entries()) {
    const closings = [closing({ time: `2026-03-${to}Z`, net: `${index + 1}` })]
    await record({ symbol, openTime: `2026-03-${from}Z`, closings })
  }
  async function values() {
    const found = cases.map(() => null)
    for (const news of ['high', 'medium', 'low', 'none']) {
      const page = await call('trades.page', { filter: where({ news }), page: 1, pageSize: 50 })
      for (const { net } of page.trades) found[Number(net) - 1] = news
    }
    return found
  }
  expect([await trades(), await values()]).toMatchObject([{ length: 13 }, cases.map(() => null)])
  await call('news.importFile', WEEK)
  const expected = cases.map((one) => one[3])
  expect(await values()).toEqual(expected)
  await call('news.add', { event: SPEECH })
  expect(await values()).toEqual(expected.with(11, 'medium'))
})

test('the command line takes a calendar', async () => {
  const { json, run } = commandLine({ 'week.csv': WEEK.text })
  expect(await json('news', 'week.csv')).toMatchObject({ events: 6, isChanged: true })
  expect((await run('news', 'week.csv')).stdout).toContain(
    'already has 6 events, for 1 Mar 2026 to 7 Mar 2026',
  )
  expect(await run('news', 'gone.csv')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no such file'),
  })
})

test('a typed event syncs, is exported and comes back with Undo, and a calendar stays here', async () => {
  const devices = await devicesOfAda(await testServer('sqlite'), 2)
  const [home, work] = devices
  await home.call('news.add', { event: SPEECH })
  await home.call('news.importFile', WEEK)
  await syncAll(devices)
  const { events, days } = await work.call('news.list', MARCH)
  expect([events, days]).toMatchObject([[SPEECH], []])

  const other = testJournal()
  await other.importFile((await home.call('exports.create', { format: 'json' })).bytes)
  expect(await titlesIn(other)).toEqual(['Speech'])

  const removal = await work.call('news.remove', events[0])
  expect(await titlesIn(work)).toEqual([])
  await work.call('trades.undo', removal)
  expect(await titlesIn(work)).toEqual(['Speech'])
})
