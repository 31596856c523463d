// Through the real exporter, its file and the core's own watch.
import { writeFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { lotSize } from '../../../src-shared/discipline/sizing/lotSize.ts'
import { capturedJournal } from '../../support/captured.ts'
import { directly } from '../../support/devices.ts'
import { exit, history, position } from '../../support/history.ts'
import { rulesOf } from '../../support/limits.ts'

const at = (time, ...positions) => history({ savedAt: `2026.03.${time}`, positions })
/** One lot of EURUSD, bought at 1.0850 with $3.50 of commission. */
const open = (priceNow, floating, more) =>
  position(10, { exits: [], entryCommission: -3.5, lastStop: 1.082, priceNow, floating, ...more })

async function following(platform, preset) {
  const app = await capturedJournal(platform, at('02 09:59:59'))
  const account = `${platform}:5550001`
  await app.call('limits.save', { account, rules: rulesOf(preset, { initialBalance: '10000' }) })
  return {
    ...app,
    account,
    status: async () => (await app.call('limits.statuses', {}))[0],
    warnings: () => app.news.map(({ title }) => title).filter((title) => title.includes('limit')),
  }
}

test.each(['mt5', 'mt4'])(
  '%s: floating loss and the open stop cap the size, until the word grows old',
  async (platform) => {
    const { show, call, status, clock } = await following(platform, 'ftmo-2-step-1')
    await show(at('02 10:00:05', open(1.084, -100)))
    expect(await status()).toMatchObject({
      funds: { basis: 'live' },
      dailyLoss: { floor: '9500', room: '396.5' },
      maxLoss: { room: '896.5' },
    })
    // 396.50 less 200 to the stop and 3.50 to get out leaves 193, and a lot loses 207.
    const inputs = await call('companion.inputs', {})
    const order = { symbol: 'EURUSD', entry: '1.084', stop: '1.086', risk: '400', commission: '7' }
    expect(lotSize(order, inputs.market, inputs.status)).toMatchObject({ lots: '0.93', binds: 'dailyLoss' })

    clock.now += 60_000
    expect((await status()).funds).toMatchObject({
      basis: 'stale',
      floating: platform === 'mt4' ? '-103.5' : '-100',
    })
    expect((await status()).dailyLoss.room).toBe('396.5')
  },
)

test('a floating loss is notified, a dip through the floor is remembered, and so is the equity at the reset', async () => {
  const { show, core, call, account, status, warnings } = await following('mt5', 'high-stakes-1')
  core.startBackgroundWork()
  await show(at('02 10:00:05', open(1.081, -400, { lastStop: 1.07 })))
  await vi.waitFor(() => expect(warnings()).toEqual(['Daily loss limit 80% used']), 10_000)
  await show(at('02 10:01:00', open(1.08, -500, { lastStop: 1.07 })))
  await vi.waitFor(() => expect(warnings()).toHaveLength(2), 10_000)
  await show(at('02 23:59:50', open(1.088, 300)))
  expect((await status()).dailyLoss).toMatchObject({ room: '0', breachedOn: '2026-03-02' })
  await call('limits.excuse', { account })

  // Equity at the reset is 10,296.50, of which 5% is 514.82.
  await show(at('03 00:00:01', open(1.088, 300)))
  await vi.waitFor(async () => expect((await status()).lacksResetEquity).toBe(false), 10_000)
  await show(at('03 08:00:00', open(1.085, 0)))
  expect((await status()).dailyLoss).toMatchObject({ floor: '9781.68', room: '214.82' })
  expect(warnings()).toEqual(['Daily loss limit 80% used', 'Daily loss limit reached'])
})

test("what was floating at a day's end still decides that day after later resets", async () => {
  const { show, core, status } = await following('mt5', 'high-stakes-1')
  core.startBackgroundWork()
  // 500 closed on 2 March, of which 50 are needed.
  const held = [position(20), open(1.084, -100)]
  for (const day of ['03', '04']) {
    await show(at(`${day} 00:00:01`, ...held))
    await vi.waitFor(async () => expect((await status()).lacksResetEquity).toBe(false), 10_000)
  }
  expect((await status()).minDays).toEqual({ count: 1, goal: 3, isMet: false })
})

test("the equity at the reset that the first release noted still sets that day's floor", async () => {
  const { show, status, folder, account } = await following('mt5', 'high-stakes-1')
  await show(at('03 08:00:00', open(1.085, 0)))
  const noted = { atReset: { day: '2026-03-03', floating: '300' }, breached: {}, told: {} }
  const file = await directly(folder, (journal) => journal.file)
  writeFileSync(`${file}-limits.json`, JSON.stringify({ [account]: noted }))
  expect((await status()).dailyLoss.floor).toBe('9781.68')
})

test("a plan meets its fill from the terminal, and shows the stop's widest move", async () => {
  const { show, call, account } = await following('mt5', 'ftmo-2-step-1')
  const typed = {
    account,
    symbol: 'EURUSD',
    entry: '1.085',
    stop: '1.082',
    target: '1.091',
    lots: '1',
    risk: '307',
  }
  await call('companion.savePlan', typed)
  await show(at('02 10:00:05', open(1.085, 0)))
  const [{ id: plan, fill }] = await call('companion.plans', {})
  await call('companion.attach', { plan, trade: fill.id })
  await show(at('02 10:30:00', open(1.083, -200, { lastStop: 1.079 })))
  await show(
    at('02 14:00:00', position(10, { lastStop: 1.085, exits: [exit({ price: 1.088, profit: 300 })] })),
  )
  expect((await call('companion.planning', { trade: fill.id })).attached.execution).toMatchObject({
    entrySlip: 0,
    stop: { price: '1.079', r: -1 },
    exit: { kind: 'early', r: -1 },
  })
})
