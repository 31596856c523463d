import { readFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { keepBars } from '../../../src-main/core/sources/prices/barStore.ts'
import { liveAccounts } from '../../../src-main/core/sources/terminals/exporter/liveAccounts.ts'
import { capturedJournal } from '../../support/captured.ts'
import { directly, tablesOf } from '../../support/devices.ts'
import { exit, history, position } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'

vi.mock('../../../src-main/core/sources/prices/barStore.ts', { spy: true })

/** The terminal on 2 March, when the broker's clock is two hours ahead of UTC. */
const at = (time, positions = [], more = {}) => history({ savedAt: `2026.03.02 ${time}`, positions, ...more })
const open = (more) => position(10, { exits: [], ...more })
const instant = (time) => Date.parse(`2026-03-02T${time}Z`)

describe.each(['mt5', 'mt4'])('%s', (platform) => {
  const id = `${platform}:5550001/10`
  const started = () => capturedJournal(platform, at('09:59:59'))

  test('each fill of a position is announced once, with the way to its notes', async () => {
    const app = await started()
    const first = exit({ time: '2026.03.02 11:00:00', lots: 0.4, profit: 200, commission: -2.8 })
    const second = exit({ time: '2026.03.02 14:00:00', lots: 0.6, profit: 300, commission: -4.2 })
    await app.show(at('10:00:00', [open()]))
    await app.show(at('10:00:30', [open({ lastStop: 1.08 })]))
    await app.show(at('11:00:00', [open({ exits: [first] })]))
    await app.show(at('14:00:01', [open({ exits: [first, second] })]))
    await app.wait(15)
    expect(app.news.map(({ title, body }) => `${title}. ${body}`)).toEqual([
      'Opened EURUSD long. 1 lot at 1.085 on Example-Live 5550001. Why this trade?',
      'Partly closed EURUSD long. +$197.20 so far on Example-Live 5550001, with 0.6 lots open.',
      'Closed EURUSD long. +$493.00 on Example-Live 5550001. How did it go?',
    ])
    expect(new Set(app.news.map(({ path }) => path))).toEqual(
      new Set([`/trades/${platform}%3A5550001%2F10#notes`]),
    )
    expect(await app.trades()).toMatchObject([{ id, net: '493', result: 'WIN' }])
  })

  test('a stop that is set just after the entry gives R, and each move is kept though Pipbook was not looking', async () => {
    const app = await started()
    await app.exporter.show(at('10:00:01', [open()]))
    await app.exporter.show(at('10:00:20', [open({ lastStop: 1.0825 })]))
    await app.exporter.show(at('10:00:40', [open({ lastStop: 1.08 })]))
    await app.exporter.show(at('10:01:00', [open()]))
    await app.exporter.show(at('10:30:00', [open({ lastStop: 1.085 })]))
    await app.exporter.show(at('12:00:00', [open({ lastStop: 1.085 })]))
    await app.show(at('14:00:00', [position(10, { lastStop: 1.085 })]))
    // 25 pips were risked, and 50 gained.
    expect(await app.call('trades.get', { id })).toMatchObject({ r: 2, facts: { firstStop: '1.0825' } })
    expect((await app.call('trades.get', { id })).stopMoves).toEqual([
      { at: instant('08:00:20'), stop: '1.0825' },
      { at: instant('08:00:40'), stop: '1.08' },
      { at: instant('08:01:00'), stop: undefined },
      { at: instant('08:30:00'), stop: '1.085' },
    ])
  })

  test('a stop that is first seen when the exporter starts, minutes after the entry, gives no R', async () => {
    const app = await capturedJournal(platform, at('10:05:00', [open({ lastStop: 1.0849 })]))
    await app.show(at('14:00:00', [position(10, { lastStop: 1.0849 })]))
    const { r, facts, stopMoves } = await app.call('trades.get', { id })
    expect([r, facts.firstStop, stopMoves]).toEqual([
      undefined,
      undefined,
      [{ at: instant('08:05:00'), stop: '1.0849' }],
    ])
  })

  test('moving prices write nothing to the journal, and the last of them outlive a restart', async () => {
    const app = await started()
    const held = (more) => [
      open({
        lastStop: 1.08,
        swapNow: -1.5,
        exits: [exit({ time: '2026.03.02 10:00:00', lots: 0.4, profit: 0 })],
        ...more,
      }),
    ]
    await app.show(at('10:00:00', held()))
    const before = tablesOf(app.folder)
    const events = []
    app.core.subscribe((event) => events.push(event))
    await app.show(at('10:00:05', held({ priceNow: 1.086, floating: 60 }), { freeMargin: 9407.5 }))
    expect(tablesOf(app.folder)).toEqual(before)
    expect(new Set(events.map(({ kinds }) => kinds.join()))).toEqual(new Set(['terminal']))

    await app.core.close()
    expect(await directly(app.folder, liveAccounts)).toEqual([
      {
        account: `${platform}:5550001`,
        heardAt: instant('08:00:05'),
        currency: 'USD',
        balance: '10000',
        equity: '10058.5',
        freeMargin: '9407.5',
        positions: [
          {
            trade: id,
            symbol: 'EURUSD',
            side: 'LONG',
            lots: '0.6',
            openPrice: '1.085',
            price: '1.086',
            stop: '1.08',
            floating: '58.5',
          },
        ],
        symbols: [
          {
            symbol: 'EURUSD',
            digits: 5,
            point: '0.00001',
            tickSize: '0.00001',
            tickValue: '1',
            contractSize: '100000',
            profitCurrency: 'USD',
            minLots: '0.01',
            maxLots: '100',
            lotStep: '0.01',
            bid: '1.085',
            ask: '1.08512',
            calcMode: 'forex',
          },
        ],
      },
    ])
  })

  test('the bars around a trade are asked for, and kept only once the terminal has them all', async () => {
    vi.mocked(keepBars).mockClear()
    const bar = (time, close) => ({
      time: `2026.03.02 ${time}:00`,
      open: 1.085,
      high: 1.091,
      low: 1.084,
      close,
      spread: 12,
    })
    const bars = [bar('08:30', 1.085), bar('10:00', 1.086), bar('14:00', 1.09), bar('21:00', 1.089)]
    const app = await capturedJournal(platform, at('23:00:00', [position(10)], { bars }))
    for (let second = 0; second < 12; second++) await app.wait()
    expect(vi.mocked(keepBars).mock.calls.map((given) => given.slice(1))).toEqual([
      [
        `${platform}:5550001`,
        'EURUSD',
        bars.map((one) => ({
          ...one,
          time: `2026-03-02T${one.time.slice(11)}`,
          spread: platform === 'mt5' ? 0.00012 : undefined,
        })),
        1,
      ],
    ])
  })

  test("the exporter's bars measure the trade's exit", async () => {
    const bars = Array.from({ length: 300 }, (_, minute) => {
      const time = new Date(Date.UTC(2026, 2, 2, 9, 30 + minute)).toISOString().slice(11, 19)
      const price = time < '12:00' ? 1.085 : 1.09
      const [high, low] = [time === '13:00:00' ? 1.092 : price, time === '11:00:00' ? 1.084 : price]
      return { time: `2026.03.02 ${time}`, open: price, high, low, close: price, spread: 12 }
    })
    const app = await capturedJournal(platform, at('23:00:00', [position(10)], { bars }))
    for (let second = 0; second < 12; second++) await app.wait()
    // One lot bought at 1.085 went 10 pips against it and 70 for it.
    const { mae, mfe } = (await app.call('exits.trade', { id })).measured.figures
    expect([mae.money, mfe.money]).toEqual([expect.closeTo(-100), expect.closeTo(700)])
  })

  test('a terminal that is offline, or whose disk is full, leaves its last file as it was', async () => {
    const app = await started()
    await app.show(at('10:00:00', [open()]), { TERMINAL_CONNECTED: 0 })
    await app.show(at('10:00:01', [open()]), { diskFull: 1 })
    expect(readFileSync(app.exporter.fileOf('live.tsv'), 'utf8')).toContain('07:59:59')
    expect(await app.feed()).toMatchObject({ heardAt: instant('07:59:59') })
  })
})

test('the stop on the entry order is the initial one, whatever is seen first', async () => {
  const app = await capturedJournal('mt5', at('10:00:05', [open({ firstStop: 1.08, lastStop: 1.0845 })]))
  expect(await app.trades()).toMatchObject([{ facts: { firstStop: '1.08', lastStop: '1.0845' } }])
})

test('a stop that is first set long after the entry gives no R, even where the exporter watched', async () => {
  const app = await capturedJournal('mt5', at('10:00:00', [open()]))
  for (let step = 0; step < 20; step++) await app.exporter.wait(60)
  await app.show(at('10:20:01', [open({ lastStop: 1.0849 })]))
  const [{ facts, stopMoves }] = await app.trades()
  expect([facts.firstStop, stopMoves.length]).toEqual([undefined, 1])
})

test('fills that came while Pipbook was closed are caught up with quietly, and many at once are one notice', async () => {
  const app = await capturedJournal('mt5', at('09:00:00'))
  await app.show(at('14:30:00', [position(10)]))
  expect([app.news, (await app.trades()).length]).toEqual([[], 1])
  const five = [20, 30, 40, 50, 60].map((ticket) => open({ ticket, openTime: '2026.03.02 14:31:00' }))
  await app.show(at('14:31:00', [position(10), ...five]))
  expect(app.news).toMatchObject([{ title: '5 trades had fills' }])
})

test('an open app takes a fill with nobody asking', async () => {
  const app = await capturedJournal('mt5', at('09:59:59'))
  app.core.startBackgroundWork()
  await app.exporter.show(at('10:00:00', [open()]))
  await vi.waitFor(() => expect(app.news).toHaveLength(1), 20_000)
})

test('bars are asked for again until eight hours after the exit, and then no more', async () => {
  const bars = [{ time: '2026.03.02 10:00:00', open: 1, high: 1, low: 1, close: 1 }]
  const app = await capturedJournal('mt5', at('14:01:30', [position(10)], { bars }))
  const asked = []
  for (const span of [1, 60, 3600, 8 * 3600, 1800]) {
    let latest = asked.at(-1)
    for (let second = 0; second < 20; second++) {
      await app.wait(second === 0 ? span : 1)
      const [, , , until, timeframe] = readFileSync(app.exporter.fileOf('ask.txt'), 'utf8').trim().split('\t')
      if (!timeframe) latest = until.slice(-8)
    }
    asked.push(latest)
  }
  expect(asked).toEqual(['14:00:59', '14:00:59', '15:02:59', '23:02:59', '23:02:59'])
})

test('Market Watch is cut at 200 symbols, but that of an open position is always there', async () => {
  const symbols = Array.from({ length: 300 }, (_, index) => ({ name: `S${index}` }))
  const app = await capturedJournal('mt5', at('10:00:00', [open({ symbol: 'S299' })], { symbols }))
  const [live] = await directly(app.folder, liveAccounts)
  expect([live.symbols.length, live.symbols[0].symbol]).toEqual([201, 'S299'])
})

describe("the broker's clock", () => {
  const clockOf = async ({ call }) => (await call('accounts.list', {}))[0].clock

  test('is worked out from its offsets through the year', async () => {
    const app = await capturedJournal('mt5', history({ savedAt: '2026.01.15 12:00:00', offsetHours: 1 }))
    expect(await clockOf(app)).toEqual({ zone: 'UTC', shiftHours: 1 })
    await app.show(history({ savedAt: '2026.03.16 12:00:00', offsetHours: 1 }))
    await app.show(history({ savedAt: '2026.07.15 12:00:00', offsetHours: 2 }))
    expect(await clockOf(app)).toEqual({ zone: 'Europe/Athens', shiftHours: -1 })
  })

  test('stays as the trader set it', async () => {
    const clock = { zone: 'Asia/Tokyo', shiftHours: 0 }
    const app = await capturedJournal('mt5', at('10:00:00', [], { offsetHours: 0 }), async (ports) => {
      const journal = testJournal(undefined, ports)
      await journal.importFile(mt5Html(history()), { clock })
      return journal
    })
    expect(await clockOf(app)).toEqual(clock)
  })

  test("is not taken from MT4's last quote while the market is shut", async () => {
    const app = await capturedJournal('mt4', at('10:00:00', [], { offsetHours: 0 }))
    await app.wait(3 * 3600, { marketShut: true })
    expect(await clockOf(app)).toEqual({ zone: 'America/New_York', shiftHours: 7 })
    await app.show(at('13:00:01', [], { offsetHours: 0 }))
    await app.wait()
    expect(await clockOf(app)).toEqual({ zone: 'UTC', shiftHours: 0 })
  })
})

test('a login that the journal has at another broker waits for the answer', async () => {
  const app = await capturedJournal('mt5', history({ positions: [position(10)] }), async (ports) => {
    const journal = testJournal(undefined, ports)
    await journal.importFile(mt5Html(history({ server: 'Other-Live', company: 'Other Ltd' })))
    return journal
  })
  const { id, question } = await app.feed()
  expect(question).toContain('Are they the same account?')
  expect(await app.trades()).toEqual([])
  await app.call('terminals.answer', { id, sameAccount: false })
  await app.look()
  expect(await app.trades()).toMatchObject([{ id: 'mt5:5550001@example-live%20usd/10' }])
})

test('a paused account takes nothing and is not live, and catches up when it is resumed', async () => {
  const app = await capturedJournal('mt5', at('09:00:00'))
  const { id } = await app.feed()
  await app.call('terminals.pause', { id, paused: true })
  await app.show(at('18:00:00', [position(10)]))
  expect([await app.trades(), await directly(app.folder, liveAccounts)]).toEqual([[], []])
  await app.call('terminals.pause', { id, paused: false })
  await app.look()
  expect(await app.trades()).toHaveLength(1)
})
