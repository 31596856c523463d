import { expect, onTestFinished, test, vi } from 'vitest'
import { ACCOUNT, withBars } from './withBars.ts'
import { AROUND_BOUGHT, asCandles, barsFrom, BOUGHT, flat, mt4Bars } from '../../support/bars.ts'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { history } from '../../support/history.ts'
import { linkedDesktop, linkedServer } from '../../support/linked.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { DAY, MINUTE, storedText, testServer } from '../../support/server.ts'

const FREE = { DEFAULT_PLAN: 'free' }
const WHOLE = history({ positions: [BOUGHT] })

test('figures sync and bars do not, and computers with different bars agree without answering each other', async () => {
  const server = await testServer('sqlite')
  const devices = (await devicesOfAda(server, 3)).map((one) => withBars(one))
  const [home, work, laptop] = devices
  await home.importFile(mt5Html(WHOLE))
  await syncAll(devices)
  await home.importBars(mt4Bars(AROUND_BOUGHT))
  await work.importBars(mt4Bars(AROUND_BOUGHT.with(2, { ...AROUND_BOUGHT[2], high: 1.0874 })))
  await syncAll(devices)

  const shown = []
  for (const one of devices) shown.push((await one.exits()).measured, await one.summary())
  expect(shown[0].figures.mae.money).toBe(-80)
  expect(shown.slice(2)).toEqual([...shown.slice(0, 2), ...shown.slice(0, 2)])
  expect(devices.flatMap((one) => one.rows('select id from records where unsent > 0'))).toEqual([])
  const day = { from: Date.UTC(2026, 2, 2), to: Date.UTC(2026, 2, 3) }
  expect(
    (await laptop.call('chart.held', { account: ACCOUNT, symbol: 'EURUSD', ...day })).timeframes,
  ).toEqual([])
  await server.close()
  expect(await storedText(server.env)).not.toContain('1.0825')
})

test.each([true, false])(
  'candles are paged backwards, with startTime included: %s',
  async (includesStartTime) => {
    const desktop = withBars(
      await linkedDesktop('sqlite', 'mt5', WHOLE, { env: FREE, ways: { includesStartTime } }),
    )
    // The target is reached 3,000 minutes after the closing, which takes a second request of several pages.
    const later = barsFrom('2026-03-02T10:05:00', [...flat(2999, 60), [60, 91, 58, 88]], 0.0001)
    desktop.broker.candles = { EURUSD: asCandles([...AROUND_BOUGHT.slice(0, 5), ...later]) }
    const { id: link } = await desktop.connect()
    const fetch = () => desktop.call('candles.fetch', { link, account: ACCOUNT, symbol: 'EURUSD' })

    expect(await fetch()).toMatchObject({ measured: 1, hasMore: false })
    expect((await desktop.call('prices.series', {}))[0].held[0].bars).toBe(3005)
    expect((await desktop.exits()).measured).toMatchObject({
      figures: { mfe: { money: 220 } },
      alone: { by: 'target', at: Date.UTC(2026, 2, 4, 10, 4), price: 1.089 },
    })
    expect(await fetch()).toEqual({ bars: 0, measured: 0, hasMore: false })
  },
)

async function connected({ platform = 'mt5', env = FREE, ways } = {}) {
  const world = await linkedServer('sqlite', { env, ways })
  const broker = world.metaApi.addLogin(platform, WHOLE, { candles: { EURUSD: asCandles(AROUND_BOUGHT) } })
  const trader = await world.trader()
  const { id } = await trader.connect(broker.form)
  const from = Date.UTC(2026, 2, 2, 8, 1)
  const { call } = await trader.signedIn()
  const ask = (changes, caller = call) =>
    caller(`POST /brokers/links/${id}/candles`, {
      symbol: 'EURUSD',
      tradedAt: from,
      from,
      to: from + MINUTE,
      ...changes,
    })
  const asked = () => world.metaApi.requests.filter((line) => line.includes('/candles')).length
  return { ...world, trader, ask, asked }
}

test("the route gives the minutes asked for, with MT5's spread in price and none for MT4", async () => {
  expect((await (await connected()).ask()).body.bars).toEqual(AROUND_BOUGHT.slice(1, 3))
  const { bars } = (await (await connected({ platform: 'mt4' })).ask({ symbol: 'eurusd' })).body
  expect(bars.map(({ spread }) => spread)).toEqual([undefined, undefined])
})

test('MetaApi is not asked for a symbol that was not traded, or for too long a span', async () => {
  const { ask, asked } = await connected()
  expect((await ask({ symbol: 'GBPUSD' })).body.error).toBe('not-traded')
  expect((await ask({ from: 0 })).status).toBe(400)
  expect(asked()).toBe(0)
})

test('an account that is not running is not started', async () => {
  const { pass, metaApi, trader, ask } = await connected()
  await pass(DAY / 3, DAY / 6)
  expect(metaApi.states()).toEqual(['UNDEPLOYED'])
  const { starts } = metaApi.bill
  expect((await ask({}, trader.call)).body).toMatchObject({ error: 'not-running' })
  expect(metaApi.bill.starts).toBe(starts)
})

test.each([
  ['refused', /gives no candles for this account.*Some MT5 accounts.*exporter/],
  ['timeout', /Try again.*Some MT5 accounts.*exporter/],
])('MT5 with no candles (%s) points to the exporter, and is not asked twice', async (mt5Candles, message) => {
  const { ask, asked } = await connected({ ways: { mt5Candles } })
  expect((await ask()).body.message).toMatch(message)
  expect(asked()).toBe(1)
})

test('an empty page of candles ends the request', async () => {
  const { ask, asked } = await connected({ ways: { mt5Candles: 'empty' } })
  expect([(await ask()).body, asked()]).toEqual([{ bars: [] }, 1])
})

test('candles that answer 202 are asked for again', async () => {
  const { ask, metaApi } = await connected()
  metaApi.fail(/candles/, { status: 202, headers: { 'retry-after': '60' }, times: 3 })
  expect((await ask()).body.bars).toEqual(AROUND_BOUGHT.slice(1, 3))
})

test('pages that take four minutes each all arrive, and no request to the server lasts five', async () => {
  const durations = []
  const ports = {
    async fetch(url, options) {
      if (!url.endsWith('/candles')) return fetch(url, options)
      const start = clock.now
      const response = await fetch(url, options)
      durations.push(clock.now - start)
      return response
    },
  }
  const desktop = withBars(await linkedDesktop('sqlite', 'mt5', WHOLE, { env: FREE, ports }))
  const { metaApi, clock, broker } = desktop
  const later = barsFrom('2026-03-02T10:05:00', [...flat(2999, 60), [60, 91, 58, 88]], 0.0001)
  broker.candles = { EURUSD: asCandles([...AROUND_BOUGHT.slice(0, 5), ...later]) }
  const { id: link } = await desktop.connect()

  // Time-outs follow the server's clock, which each page moves on.
  const timeouts = []
  const spy = vi.spyOn(AbortSignal, 'timeout').mockImplementation((ms) => {
    timeouts.push({ at: clock.now + ms, controller: new AbortController() })
    return timeouts.at(-1).controller.signal
  })
  onTestFinished(() => spy.mockRestore())
  metaApi.fail(/candles/, {
    times: Infinity,
    meanwhile() {
      clock.now += 4 * MINUTE
      for (const { at, controller } of timeouts) if (at <= clock.now) controller.abort()
    },
  })
  await desktop.call('candles.fetch', { link, account: ACCOUNT, symbol: 'EURUSD' })
  expect((await desktop.call('prices.series', {}))[0].held[0].bars).toBe(3005)
  expect(Math.max(...durations)).toBe(4 * MINUTE)
})

test('a trader can ask 40 times in 15 minutes', async () => {
  const { ask } = await connected()
  const statuses = []
  for (let count = 0; count < 41; count++) statuses.push((await ask()).status)
  expect(statuses).toEqual([...Array(40).fill(200), 429])
})
