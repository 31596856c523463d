// What a real terminal does to a program inside it: downloads, limits, odd symbols, the tester and changes of account.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { keepBars } from '../../../src-main/core/sources/prices/barStore.ts'
import { lotSize } from '../../../src-shared/discipline/sizing/lotSize.ts'
import { capturedJournal, runningExporter } from '../../support/captured.ts'
import { history, position } from '../../support/history.ts'

vi.mock('../../../src-main/core/sources/prices/barStore.ts', { spy: true })
beforeEach(() => void vi.mocked(keepBars).mockClear())

const at = (time, positions, more) => history({ savedAt: `2026.03.03 ${time}`, positions, ...more })
const bar = (time, more) => ({ time: `2026.03.${time}:00`, open: 1, high: 1, low: 1, close: 1, ...more })
/** Four on the day of the trade, which is 2 March, and two on the next. */
const BARS = ['02 08:30', '02 10:00', '02 14:00', '02 21:00', '03 08:00', '03 09:00'].map((time) => bar(time))
const OLDER = BARS.map((one, index) => ({ ...one, onServer: index < 4 ? 1 : 0 }))
const held = (lastStop) => position(20, { exits: [], openTime: '2026.03.03 09:00:00', lastStop })
const kept = () => vi.mocked(keepBars).mock.calls.map((given) => given[3].length)

async function pass(app, count, span = 1, options = {}) {
  for (let step = 0; step < count; step++) await app.wait(span, options)
}

describe.each(['mt5', 'mt4'])('%s', (platform) => {
  test('in the Strategy Tester it stops, and writes nothing', async () => {
    const exporter = runningExporter(platform)
    await expect(exporter.show(at('09:00:00', [position(10)]), { MQL_TESTER: 1 })).rejects.toThrow('stopped')
    expect(readdirSync(exporter.common)).toEqual([])
  })

  test('a download that stalls is not taken for the whole day', async () => {
    const app = await capturedJournal(platform, at('09:00:00', []))
    await app.show(at('09:00:20', [position(10)], { bars: BARS }), { downloadSeconds: 200 })
    await pass(app, 60, 10)
    expect(kept()).toEqual([4])
  })

  test("days beyond the terminal's limit of bars are shown, and come in once it is raised", async () => {
    const app = await capturedJournal(platform, at('09:00:00', []))
    await app.show(at('09:00:20', [position(10)], { bars: BARS }), { TERMINAL_MAXBARS: 3 })
    await pass(app, 12)
    expect([kept(), (await app.feed()).beyondMaxBars]).toEqual([[], { days: 1, maxBars: 3 }])
    for (let hour = 0; hour < 4; hour++) {
      await app.wait(3600)
      expect(readFileSync(app.exporter.fileOf('ask.txt'), 'utf8').trim()).toMatch(/\t(H1|D1)$/)
    }

    await app.show(at('14:00:00', [position(10)], { bars: BARS }))
    await pass(app, 3)
    expect([kept(), (await app.feed()).beyondMaxBars]).toEqual([[4], undefined])
  })

  test('a symbol with figures that are no numbers costs neither the fill nor the other symbols', async () => {
    const symbols = [
      { SYMBOL_TRADE_TICK_VALUE: 'nan', SYMBOL_VOLUME_MAX: 9.2e18, margin: 'inf' },
      { name: 'X'.repeat(70) },
      { name: 'GBPUSD' },
    ]
    const app = await capturedJournal(platform, at('09:00:00', [held(1.08)], { symbols }))
    expect([(await app.feed()).problem, (await app.trades()).length]).toEqual([undefined, 1])
    const { market } = await app.call('companion.inputs', {})
    expect(market.symbols.map(({ symbol }) => symbol)).toEqual(['EURUSD', 'GBPUSD'])
    // 50 pips of one lot lose $500.
    const order = { symbol: 'EURUSD', entry: '1.085', stop: '1.08', risk: '250', commission: '0' }
    expect(lotSize(order, market)).toMatchObject({ lots: '0.5' })
  })
})

describe.each(['mt5', 'service'])('%s', (program) => {
  test.each([
    ['a symbol loads', BARS],
    ['older bars are still on the server', OLDER],
  ])('no move of a stop is missed while %s', async (_, bars) => {
    const stops = [1.08, 1.081, 1.082, 1.083, 1.084]
    const app = await capturedJournal(program, at('09:00:00', [position(10), held(stops[0])], { bars }))
    for (const [index, stop] of stops.entries()) {
      await app.show(at(`09:00:${10 + index * 5}`, [position(10), held(stop)], { bars }))
      await pass(app, 1)
      await app.show(at(`09:00:${12 + index * 5}`, [position(10), held(stop + 0.0005)], { bars }))
    }
    const { stopMoves } = await app.call('trades.get', { id: 'mt5:5550001/20' })
    expect(stopMoves).toHaveLength(10)
  })

  test.each([
    ['downloaded when nothing is open', [], {}, {}, [4]],
    ['downloaded when the market is shut', [held(1.08)], {}, { marketShut: true }, [4]],
    ['not downloaded while an order waits', [], { pendingOrders: 1 }, {}, []],
  ])('older bars are %s', async (_, open, terminal, market, expected) => {
    const app = await capturedJournal(program, at('08:59:00', []))
    await app.show(at('09:00:00', [position(10), ...open], { bars: OLDER }), terminal)
    await pass(app, 70, 20, market)
    expect(kept().filter((count) => count !== 2)).toEqual(expected)
  })
})

test("after a switch of broker on a weekend, MT4 does not give the last broker's clock", async () => {
  const exporter = runningExporter('mt4')
  const offsetOf = (folder) =>
    readFileSync(join(exporter.common, 'Pipbook', folder, 'live.tsv'), 'utf8')
      .split('\n')[1]
      .split('\t')[9]
  await exporter.show(at('09:00:00', [], { offsetHours: 2 }))
  await exporter.wait()
  await exporter.show(at('07:00:05', [], { offsetHours: 0, login: 777, server: 'Other' }))
  await exporter.wait(1, { marketShut: true })
  expect([offsetOf('mt4-5550001-Example-Live'), offsetOf('mt4-777-Other')]).toEqual(['120', ''])
  await exporter.wait()
  expect(offsetOf('mt4-777-Other')).toBe('0')
})

test('the service follows a change of account', async () => {
  const app = await capturedJournal('service', at('09:00:00', [position(10)]))
  await app.show(at('09:00:05', [position(30)], { login: 777, server: 'Other' }))
  expect((await app.trades()).map(({ id }) => id).sort()).toEqual(['mt5:5550001/10', 'mt5:777/30'])
})

test("the first exporter's answer, which tells nothing of its download, is taken", async () => {
  const app = await capturedJournal('mt5', at('09:00:00', [position(10)]))
  const [question] = readFileSync(app.exporter.fileOf('ask.txt'), 'utf8').split('\t')
  const rows = [
    'pipbook\t1\tmt5\t2026.03.03 07:00:00',
    `answer\t${question}\t0.00001000`,
    'bar\t2026.03.02 10:00:00\t1.08500000\t1.08600000\t1.08400000\t1.08500000\t12',
    'end\t3\r\n',
  ]
  writeFileSync(app.exporter.fileOf('bars.tsv'), rows.join('\r\n'))
  await app.look()
  expect(kept()).toEqual([1])
})
