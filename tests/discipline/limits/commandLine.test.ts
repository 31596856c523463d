import { join } from 'node:path'
import { expect, test } from 'vitest'
import { utcTime } from '../../../src-shared/platform/time/brokerClock.ts'
import { commandLine } from '../../support/commandLine.ts'
import { testJournal } from '../../support/journal.ts'
import { rulesOf } from '../../support/limits.ts'

test('pipbook limits prints the room of each account that has limits, and none after a breach', async () => {
  const { json, run, folder } = commandLine()
  const { call } = testJournal(join(folder, 'data'), { now: Date.now })
  expect(await json('limits')).toEqual({ accounts: [] })

  async function lose(name, net, time) {
    const { id } = await call('accounts.create', { name, currency: 'USD', startingBalance: '100000' })
    await call('limits.save', { account: id, rules: rulesOf('ftmo-2-step-1') })
    const trade = { account: id, symbol: 'EURUSD', side: 'LONG', lots: '1', openPrice: '1.1', openTime: time }
    await call('trades.create', { trade: { ...trade, closings: [{ time, lots: '1', net }] } })
  }
  await lose('Alive', '-3000', utcTime(Date.now()))
  await lose('Failed', '-6000', '2026-03-02T12:00:00Z')
  await call('accounts.create', { name: 'No limits', currency: 'USD' })

  expect((await json('limits')).accounts).toEqual([
    { name: 'Alive', roomToday: 2000, roomOverall: 7000, breached: false, estimate: true },
    { name: 'Failed', roomToday: 0, roomOverall: 0, breached: true, estimate: true },
  ])
  const { stdout } = await run('limits', '--account', 'failed')
  expect(stdout).toContain('Room today     $0.00 (breached on 2026-03-02)')
  expect(stdout).not.toContain('Alive')
})
