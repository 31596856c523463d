import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { exit, history, position } from '../../support/history.ts'
import { closing, manualJournal, movingClock, testJournal } from '../../support/journal.ts'
import { money, rulesOf } from '../../support/limits.ts'
import { mt5Html } from '../../support/mt5Report.ts'

const RULES = rulesOf('ftmo-2-step-1', { initialBalance: '10000' })

function watched({ core }) {
  const heard = []
  core.subscribe((event) => event.type === 'notify' && heard.push(event))
  core.startBackgroundWork()
  /** The titles that have come since the last look. The watch's timer was set first, and so fires first. */
  const news = async () => (await sleep(130), heard.splice(0).map(({ title }) => title))
  return { heard, news }
}

async function limited(rules = RULES) {
  const clock = movingClock('2026-03-02T15:00:00Z')
  const journal = await manualJournal('USD', clock)
  await journal.call('limits.save', { account: journal.account, rules })
  const lose = (amount, day = '2026-03-02') =>
    journal.record({
      openTime: `${day}T10:00:00Z`,
      closings: [closing({ time: `${day}T14:00:00Z`, net: `-${amount}` })],
    })
  return { ...journal, ...watched(journal), clock, lose }
}

test('80% and the limit are each told once a day, through a restart too', async () => {
  const { lose, news, heard, clock, core, folder, account } = await limited({ ...RULES, maxLoss: undefined })
  await lose(399)
  expect(await news()).toEqual([])
  await lose(1)
  await vi.waitFor(() => expect(heard).toHaveLength(1))
  expect(heard.pop()).toEqual({
    type: 'notify',
    title: 'Daily loss limit 80% used',
    body: 'By hand: $100.00 of $500.00 is left. This is an estimate.',
    path: `/accounts/${encodeURIComponent(account)}`,
  })
  await lose(50)
  expect(await news()).toEqual([])
  await lose(50)
  expect(await news()).toEqual(['Daily loss limit reached'])
  await core.close()

  const again = testJournal(folder, clock)
  const later = watched(again)
  const loseAgain = (day) =>
    again.call('trades.create', {
      trade: {
        account,
        symbol: 'EURUSD',
        side: 'LONG',
        lots: '1',
        openPrice: '1.1',
        openTime: `${day}T10:00:00Z`,
        closings: [closing({ time: `${day}T14:00:00Z`, net: '-600' })],
      },
    })
  await loseAgain('2026-03-02')
  expect(await later.news()).toEqual([])
  clock.set('2026-03-03T15:00:00Z')
  await loseAgain('2026-03-03')
  expect(await later.news()).toEqual(['Daily loss limit reached'])
})

test('each rule has its own notification, and a limit that is raised warns again', async () => {
  const rules = { ...RULES, tradesPerDay: 2 }
  const { lose, news, call, account } = await limited(rules)
  await lose(400, '2026-02-26')
  await lose(400)
  expect(await news()).toEqual(['Daily loss limit 80% used', 'Maximum loss limit 80% used'])
  await lose(1)
  expect(await news()).toEqual(['Trades a day limit reached'])
  await call('limits.save', {
    account,
    rules: { ...rules, dailyLoss: { ...rules.dailyLoss, amount: money(501) } },
  })
  expect(await news()).toEqual(['Daily loss limit 80% used'])
})

test('imported history shows its breach and sends no notification', async () => {
  const journal = testJournal()
  const { news } = watched(journal)
  const { call, importFile } = journal
  await importFile(mt5Html(history({ positions: [position(10, { exits: [exit({ profit: 1 })] })] })))
  await call('limits.save', { account: 'mt5:5550001', rules: { ...RULES, tradesPerDay: 1 } })
  const blown = position(20, { exits: [exit({ time: '2026.03.03 00:30:00', price: 1.07, profit: -1501 })] })
  await importFile(mt5Html(history({ positions: [blown] })))
  expect(await news()).toEqual([])
  // 00:30 on the broker's clock is still the day before in Prague.
  expect(await call('limits.statuses', {})).toMatchObject([
    { maxLoss: { room: '-500', isBreached: true }, dailyLoss: { room: '0', breachedOn: '2026-03-02' } },
  ])
})

test("a broker's loss still counts from Trash", async () => {
  const { call, importFile, trades } = testJournal(undefined, movingClock('2026-03-02T15:00:00Z'))
  await importFile(
    mt5Html(history({ positions: [position(10, { exits: [exit({ price: 1.082, profit: -300 })] })] })),
  )
  await call('limits.save', { account: 'mt5:5550001', rules: RULES })
  await call('trades.delete', (await trades())[0])
  expect(await call('limits.statuses', {})).toMatchObject([{ dailyLoss: { room: '200' } }])
})

test('joined accounts count together, and limits can be taken off', async () => {
  const { call, lose, record, account } = await limited()
  const room = async () => (await call('limits.statuses', {})).map(({ dailyLoss }) => dailyLoss.room)
  const { id: other } = await call('accounts.create', { name: 'Other', currency: 'USD' })
  await record({ account: other, closings: [closing({ net: '-30' })] })
  await lose(100)
  expect(await room()).toEqual(['400'])
  await call('accounts.join', { id: account, into: other })
  expect(await room()).toEqual(['370'])
  await call('limits.save', { account: other, rules: null })
  expect(await room()).toEqual([])
})

test('rules that make no sense are refused', async () => {
  const { call, account } = await limited()
  for (const changes of [
    { initialBalance: '0' },
    { riskPerTrade: { unit: 'percent', value: '101' } },
    { reset: { zone: 'Europe/Nowhere', shiftHours: 0 } },
  ])
    await expect(call('limits.save', { account, rules: { ...RULES, ...changes } })).rejects.toMatchObject({
      code: 'invalid-input',
    })
})
