import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readBarExport } from '../../../src-main/core/sources/prices/readBarExport.ts'
import { seriesNamed, symbolsIn } from '../../../src-main/core/sources/prices/namedSeries.ts'
import { commandLine } from '../../support/commandLine.ts'
import { history } from '../../support/history.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { AROUND_BOUGHT, barsFrom, BOUGHT, flat, mt4Bars, mt5Bars } from '../../support/bars.ts'
import { ACCOUNT, journalOf } from '../../analysis/exits/withBars.ts'
import { memoryBytes } from '../../support/memoryBytes.ts'

const read = (file) => [...readBarExport(memoryBytes(Buffer.from(file)), () => {})].flat()
const [MT4, MT5] = [mt4Bars(AROUND_BOUGHT), mt5Bars(AROUND_BOUGHT)]

test.each([
  ['as MT5 saves it', MT5],
  ['in UTF-16', Buffer.from(`\ufeff${MT5}`, 'utf16le')],
  ['with semicolons and decimal commas', MT5.replaceAll('\t', ';').replaceAll(';1.', ';1,')],
  ['with each line in quotes', MT5.replace(/[^\r\n]+/g, '"$&"')],
  ['under a title, with no last line end', `EURUSD, M1\n\n${MT5.trimEnd()}`],
  ['cut short inside a row', `${MT5}2026.03.02\t10:06:00\t1.08880\t1.08890\t1.08870\t1.08`],
])('an export is read %s', (_, file) => {
  // 1.08500 shows five digits, and so ten points are 0.0001, although no price here needs its last.
  expect(read(file)).toEqual(AROUND_BOUGHT)
})

test("MT4's export has no headings and no spread", () => {
  expect(read(MT4)).toEqual(AROUND_BOUGHT.map((bar) => ({ ...bar, spread: undefined })))
})

const LONG = barsFrom('2026-03-02T00:00:00', flat(5000, 50), 0.0001)

test.each([
  ['one bar', mt4Bars(LONG.slice(0, 1)), 'too few bars'],
  ['seven-minute bars', mt4Bars(LONG.filter((_, index) => index % 7 === 0)), 'do not make up a day'],
  [
    'weekly bars',
    '<DATE>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\n2026.03.02\t1.1\t1.2\t1\t1.1\n2026.03.09\t1.1\t1.2\t1\t1.1\n',
    'longer than a day',
  ],
  ['ticks', '<DATE>\t<TIME>\t<BID>\t<ASK>\n2026.03.02\t10:00:00.120\t1.085\t1.0851\n', 'ticks'],
  ['a statement', '<html><body><table><tr><td>Ticket</td></tr></table>', 'not a file of price bars'],
  ['nothing', '', 'not a file of price bars'],
  ['a high below its low', mt4Bars(LONG.with(4000, { ...LONG[4000], high: 1.07 })), 'Row 4001 is not a bar'],
  ['a spoilt first bar', MT4.replace('1.08500', 'n/a'), 'Row 1 is not a bar'],
  ['dates that read two ways', MT4.replaceAll('2026.03.02', '02/03/2026'), 'day or the month'],
])('a file of %s is refused with its cause', async (_, file, cause) => {
  await expect((await journalOf()).importBars(file)).rejects.toThrow(cause)
})

test('an import measures the trades that it covers, says what it holds, and leaves no file behind', async () => {
  const { importBars, call, folder } = await journalOf()
  expect(await importBars(MT5)).toMatchObject({ bars: 6, measured: 1, hasSpread: true, misfits: 0 })
  expect(await importBars(MT4)).toMatchObject({ bars: 6, measured: 0, hasSpread: false, misfits: 0 })
  expect(await call('prices.series', {})).toMatchObject([
    {
      account: ACCOUNT,
      symbol: 'EURUSD',
      held: [{ minutes: 1, from: '2026-03-02', to: '2026-03-02', bars: 6 }],
    },
  ])
  expect(readdirSync(join(folder, 'incoming'))).toEqual([])
})

test("another symbol's bars are refused, and none are kept", async () => {
  const { importBars, exits } = await journalOf()
  await expect(importBars(mt4Bars(barsFrom('2026-03-02T09:00:00', flat(200, 1900))))).rejects.toThrow(
    "another symbol's",
  )
  expect(await exits()).toMatchObject({ problem: 'no-bars' })
})

test('the journal answers during an import, and a cancelled one keeps nothing', async () => {
  const { core, call, send } = await journalOf()
  const job = await send(mt5Bars(barsFrom('2026-01-05T00:00:00', flat(20_000, 50), 0.0001)))
  const { promise: underWay, resolve } = Promise.withResolvers()
  core.subscribe((event) => event.type === 'progress' && resolve())
  const outcome = call('prices.importFile', { job, account: ACCOUNT, symbol: 'EURUSD' }).catch(
    ({ code }) => code,
  )
  await underWay
  await call('imports.cancel', { job })
  expect(await outcome).toBe('cancelled')
  expect((await call('prices.series', {}))[0].held).toEqual([])
})

test.each([
  ['EURUSDm_M1_202603020000_202603062359.csv', ['EURUSDm']],
  ['US301.csv', ['US30']],
  ['XAUUSD1.csv', ['GOLD']],
  ['EURUSD_H1_2026.csv', ['EURUSD']],
  ['DAT_MT_EURUSD_M1_2026.csv', ['EURUSD']],
  ['US301 (2).csv', ['US30']],
  ['bars.csv', []],
])('%s names %s', (name, symbols) => {
  const traded = ['EURUSD', 'EURUSDm', 'US30', 'GOLD'].map((symbol) => ({ symbol }))
  expect(seriesNamed(symbolsIn(name, 1), traded).map(({ symbol }) => symbol)).toEqual(symbols)
})

test('the command line takes a file of bars, and measures the trades in it', async () => {
  const report = mt5Html(history({ positions: [BOUGHT] }))
  const { json, run } = commandLine({ 'report.html': report, 'prices.csv': MT5 })
  await json('import', 'report.html')
  expect(await run('bars', 'prices.csv', '--account', 'Other', '--symbol', 'EURUSD')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no account named "Other"'),
  })
  expect(await json('bars', 'prices.csv', '--account', '5550001', '--symbol', 'EURUSD')).toMatchObject({
    symbol: 'EURUSD',
    minutes: 1,
    bars: AROUND_BOUGHT.length,
    measured: 1,
  })
})
