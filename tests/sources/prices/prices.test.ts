import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { ACCOUNT, journalOf, withBars } from '../../analysis/exits/withBars.ts'
import { AROUND_BOUGHT, barsFrom, BOUGHT, flat, hstFile, mt4Bars, mt5Bars, pips } from '../../support/bars.ts'
import { history, position } from '../../support/history.ts'
import { testFolder, testJournal } from '../../support/journal.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'

const OTHER_BROKER = { login: '777', server: 'Other-Live', company: 'Other Ltd' }
const report = (more) => mt5Html(history({ positions: [BOUGHT], ...more }))
const drop = async ({ call, send }, file, name, answers) =>
  call('prices.importFile', { job: await send(file, name), ...answers })
const worstOf = async ({ exits }, id) => (await exits(id)).measured?.figures.mae.money

/** Bars of some minutes each, from midnight on 2 March. */
const longBars = (minutes, rows) =>
  barsFrom(
    '2026-03-02T00:00:00',
    rows.flatMap((row) => [row, ...Array(minutes - 1).fill(null)]),
  )

/** Each as its hour on the broker's clock, which is UTC+2, and its high in pips. */
async function highs({ call }, timeframe, more) {
  const wanted = {
    account: ACCOUNT,
    symbol: 'EURUSD',
    timeframe,
    at: Date.UTC(2026, 2, 2, 8),
    before: 50,
    after: 50,
  }
  const { candles } = await call('chart.candles', { ...wanted, ...more })
  return candles.map(({ at, high }) => [
    (at - Date.UTC(2026, 2, 1, 22)) / 3_600_000,
    Math.round((high - 1.08) * 1e4),
  ])
}

describe('accounts at one broker', () => {
  test('share bars, also with one that comes later, and no other broker gets them', async () => {
    const journal = await journalOf()
    await journal.importFile(report({ login: '2', server: 'Example-Demo' }))
    await journal.importFile(report(OTHER_BROKER))
    expect(await journal.importBars(mt5Bars(AROUND_BOUGHT))).toMatchObject({ measured: 2 })
    await journal.importFile(mt4Html(history({ login: '3', positions: [BOUGHT] })))
    const ids = ['mt5:2/10', 'mt4:3/10', 'mt5:777/10']
    expect(await Promise.all(ids.map((id) => worstOf(journal, id)))).toEqual([-80, -80, undefined])

    await journal.call('prices.remove', { account: 'mt5:2', symbol: 'EURUSD' })
    expect(await highs(journal, 'M1')).toEqual([])
  })

  test("fill each other's gaps, and count each bar once", async () => {
    const journal = await journalOf()
    await journal.importFile(report({ login: '2' }))
    await journal.keep(AROUND_BOUGHT.slice(0, 3))
    await withBars(journal, 'mt5:2').keep(AROUND_BOUGHT.slice(2))
    expect(await worstOf(journal)).toBe(-80)
    expect((await journal.call('prices.series', {})).map(({ held }) => held[0].bars)).toEqual([6, 6])
  })
})

describe('longer bars', () => {
  const HOURS = longBars(60, [...Array(8).fill(null), [40, 45, 35, 42], [42, 58, 40, 50]])

  test('are drawn and measure nothing, and shorter ones fill what they lack', async () => {
    const journal = await journalOf()
    expect(await journal.importBars(mt4Bars(HOURS))).toMatchObject({ minutes: 60, bars: 2, measured: 0 })
    expect([await highs(journal, 'M15'), await journal.exits()]).toMatchObject([[], { problem: 'no-bars' }])
    await journal.keep(AROUND_BOUGHT)
    expect(await highs(journal, 'H1')).toEqual([
      [8, 45],
      [9, 58],
      [10, 91],
    ])
    expect(await highs(journal, 'D1')).toEqual([[0, 91]])
  })

  test('give nothing away before they have closed', async () => {
    const journal = await journalOf()
    await journal.importBars(
      mt4Bars(
        longBars(1440, [
          [40, 120, 10, 60],
          [60, 70, 50, 55],
        ]),
      ),
    )
    await journal.keep(AROUND_BOUGHT)
    expect(await highs(journal, 'D1')).toEqual([
      [0, 120],
      [24, 70],
    ])
    expect(await highs(journal, 'D1', { until: Date.UTC(2026, 2, 2, 8, 3) })).toEqual([[0, 75]])
  })

  test('leave out the one that was still forming when the file was saved', async () => {
    const journal = await journalOf()
    await drop(journal, mt4Bars(HOURS), 'EURUSD60.csv', { savedAt: Date.UTC(2026, 2, 2, 7, 30) })
    expect(await highs(journal, 'H1')).toEqual([[8, 45]])
  })

  test("are refused if they begin at other times than the broker's", async () => {
    const file = mt4Bars(longBars(240, [null, [40, 45, 35, 42], [42, 95, 20, 50]]))
    const answers = { clock: { zone: 'UTC', shiftHours: 0 } }
    await expect(drop(await journalOf(), file, 'EURUSD240.csv', answers)).rejects.toThrow('do not begin when')
  })
})

describe('a dropped file', () => {
  const FILE = mt4Bars(AROUND_BOUGHT)

  test.each([
    ["MT4's bars", FILE, true],
    [
      "MT5's bars in UTF-16",
      Buffer.from(`\ufeff${mt5Bars(barsFrom('2026-03-02T00:00:00', flat(99, 5), 0))}`, 'utf16le'),
      true,
    ],
    ['bars with decimal commas', FILE.replaceAll(',', ';').replaceAll(';1.', ';1,'), true],
    ['bars with an indicator', 'time,open,high,low,close,RSI\n2026-03-02,1,3,1,2,50\n', true],
    ['a history file', hstFile(AROUND_BOUGHT), true],
    ['an MT5 report', report(), false],
    ['an MT4 statement', mt4Html(history({ positions: [BOUGHT] })), false],
    ['trades with their highs and lows', 'Date,Open,High,Low,Close,Profit\n2026-03-02,1,3,1,2,50\n', false],
    [
      'trades with no headings',
      '2026.03.02,10:00,1,1.085,1.09,500\n2026.03.03,10:00,1,1.085,1.08,-500\n',
      false,
    ],
    ['nothing', '', false],
  ])('of %s is told for what it is', async (_, file, isBars) => {
    const bytes = new Uint8Array(Buffer.from(file).subarray(0, 4096))
    expect(await testJournal().call('prices.recognise', { bytes })).toBe(isBars)
  })

  test('with no name to go by is placed by the trades that occur in it', async () => {
    const journal = await journalOf([
      BOUGHT,
      position(20, { ...BOUGHT, ticket: 20, symbol: 'GBPUSD', openPrice: 1.27 }),
    ])
    await journal.importFile(
      mt5Html(history({ ...OTHER_BROKER, positions: [position(30, { symbol: 'USDJPY' })] })),
    )
    expect(await drop(journal, FILE, 'export.csv')).toMatchObject({
      account: ACCOUNT,
      symbol: 'EURUSD',
      bars: 6,
    })
  })

  test('asks for the symbol where no trade shows it, and takes one that was never traded', async () => {
    const journal = await journalOf()
    const later = mt4Bars(barsFrom('2026-03-20T10:00:00', flat(5, 50)))
    expect(await drop(journal, later, 'export.csv')).toMatchObject({ question: { asks: ['symbol'] } })
    expect(await drop(journal, later, 'EURCHF1.csv')).toMatchObject({ account: ACCOUNT, symbol: 'EURCHF' })
  })

  test('asks for the account where it fits two brokers, and keeps nothing meanwhile', async () => {
    const journal = await journalOf()
    await journal.importFile(report(OTHER_BROKER))
    expect(await drop(journal, FILE, 'EURUSD1.csv')).toMatchObject({ question: { asks: ['account'] } })
    await drop(journal, FILE, 'EURUSD1.csv', { account: 'mt5:777' })
    expect([await worstOf(journal), await worstOf(journal, 'mt5:777/10')]).toEqual([undefined, -80])
  })

  test('asks for the clock where the trades fit some hours away, unless the file names it', async () => {
    const inUtc = [
      ...AROUND_BOUGHT.map((bar) => ({ ...bar, time: bar.time.replace('T10', 'T08') })),
      ...barsFrom('2026-03-02T08:06:00', flat(200, 88)),
    ]
    const journal = await journalOf()
    const { question } = await drop(journal, mt4Bars(inUtc), 'EURUSD1.csv')
    expect(question).toMatchObject({ text: expect.stringContaining('2 hours behind'), asks: ['clock'] })
    expect([question.likely.clock, await worstOf(journal)]).toEqual([
      { zone: 'UTC', shiftHours: 0 },
      undefined,
    ])
    await drop(journal, mt4Bars(inUtc), 'EURUSD1.csv', question.likely)
    expect(await worstOf(journal)).toBe(-80)

    const zoned = inUtc.map(({ time, open, high, low, close }) => `${time}Z,${[open, high, low, close]}\n`)
    expect(await drop(await journalOf(), zoned.join(''), 'EURUSD.csv')).toMatchObject({ measured: 1 })
  })
})

describe("MT4's history", () => {
  test.each([400, 401])(
    'of version %i names its symbol, and is read up to a record that is cut',
    async (version) => {
      const journal = await journalOf()
      const bars = [...barsFrom('2026-03-01T00:00:00', flat(2000, 50)), ...AROUND_BOUGHT]
      const file = hstFile([...bars, bars[0]], { version }).subarray(0, -9)
      expect(await drop(journal, file, 'copy.hst')).toMatchObject({
        symbol: 'EURUSD',
        minutes: 1,
        bars: 2006,
      })
      expect((await journal.exits()).measured).toMatchObject({
        worst: { price: pips(42) },
        best: { price: pips(72) },
      })
    },
  )

  test("is read from a terminal's folder for the account whose trades occur in it, and again as it grows", async () => {
    const folder = testFolder()
    const save = (server, name, file) => {
      mkdirSync(join(folder, 'history', server), { recursive: true })
      writeFileSync(join(folder, 'history', server, name), file)
    }
    mkdirSync(join(folder, 'MQL4'))
    const lower = AROUND_BOUGHT.with(1, { ...AROUND_BOUGHT[1], low: pips(40) })
    for (const server of ['default', 'Z-Demo']) save(server, 'EURUSD1.hst', hstFile(lower))
    save('Live 3', 'EURUSD1.hst', hstFile(AROUND_BOUGHT.slice(0, 5)))
    save('Live 3', 'USDJPY1.hst', hstFile(AROUND_BOUGHT, { symbol: 'USDJPY' }))
    save(
      'Live 3',
      'GBPUSD1.hst',
      hstFile(barsFrom('2026-03-02T10:00:00', flat(300, 900)), { symbol: 'GBPUSD' }),
    )
    const journal = withBars(testJournal(undefined, { pickFolder: async () => folder }), 'mt4:5550001')
    await journal.importFile(mt4Html(history({ positions: [BOUGHT, position(20, { symbol: 'GBPUSD' })] })))
    const [id] = (await journal.call('terminals.pick', {})).terminals
    await journal.call('terminals.look', {})
    expect(await worstOf(journal)).toBeUndefined()

    await journal.call('terminals.readHistory', { id, on: true })
    const [terminal] = await journal.call('terminals.list', {})
    expect(terminal).toMatchObject({
      exporter: 'missing',
      history: { kept: ['EURUSD'], unmatched: ['GBPUSD'] },
    })
    expect(await worstOf(journal)).toBe(-80)
    save('Live 3', 'EURUSD1.hst', hstFile(AROUND_BOUGHT))
    await journal.call('terminals.look', {})
    expect((await journal.call('prices.series', {})).map(({ held }) => held[0]?.bars)).toEqual([6, undefined])
  })
})

test('the bars that 0.1 stored open whole, and take more', async () => {
  const journal = await journalOf()
  const old = new Sqlite(join(journal.folder, 'journal.bars'))
  old.exec(`
    create table days (id integer primary key, account text, symbol text collate nocase,
      day integer, first integer, last integer, count integer, bars blob);
    create unique index days_by_series on days (account, symbol, day)`)
  const rows = AROUND_BOUGHT.map(({ time, open, high, low, close, spread }) => [
    Date.parse(`${time}Z`),
    open,
    high,
    low,
    close,
    spread,
  ])
  const packed = Buffer.from(Float64Array.from(rows.flat()).buffer)
  old
    .prepare('insert into days values (1, ?, ?, ?, ?, ?, 6, ?)')
    .run(ACCOUNT, 'eurusd', Date.UTC(2026, 2, 2) / 86_400_000, rows[0][0], rows[5][0], packed)
  old.close()
  expect(await worstOf(journal)).toBe(-80)
  await journal.importBars(mt4Bars(longBars(60, flat(2, 40))))
  expect(await highs(journal, 'H1')).toEqual([
    [0, 41],
    [1, 41],
    [10, 91],
  ])
})
