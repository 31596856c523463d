import { expect, test } from 'vitest'
import { floatingOf, openIn } from '#shared/journal/query/floating.ts'
import { capturedJournal } from '../../support/captured.ts'
import { exit, history, position } from '../../support/history.ts'
import { closing, manualJournal, movingClock } from '../../support/journal.ts'

const day = '2026-03-02'
const only = (account) => [{ field: 'account', op: 'anyOf', value: [account] }]

async function twoAccounts() {
  const clock = movingClock('2026-03-02T06:00:00Z')
  const journal = await manualJournal('USD', { now: clock.now })
  await journal.call('settings.update', { chosenZone: 'UTC' })
  await journal.call('analytics.adopt', { rule: { kind: 'tradesADay', count: 2 } })
  clock.set('2026-03-09T12:00:00Z')
  const { id: euros } = await journal.call('accounts.create', { name: 'Euros', currency: 'EUR' })
  const trade = (from, to, net, more = {}) =>
    journal.record({
      openTime: `2026-03-${from}:00:00Z`,
      closings: [closing({ time: `2026-03-${to}:00:00Z`, net })],
      ...more,
    })
  return { ...journal, euros, trade }
}

test("a day's curve runs from midnight to midnight, one for each currency", async () => {
  const { call, trade, euros } = await twoAccounts()
  await trade('02T08', '02T09', '100.10')
  await trade('02T10', '02T11', '-300.30')
  await trade('02T12', '02T13', '50', { account: euros })
  await trade('02T14', '03T09', '999')
  const { curves } = await call('today.figures', { day })
  expect(curves.map(({ currency, net }) => [currency, net])).toEqual([
    ['USD', '-200.2'],
    ['EUR', '50'],
  ])
  expect(curves[0].points.map(({ at, total }) => [(at - Date.parse(day)) / 3_600_000, total])).toEqual([
    [0, 0],
    [9, 100.1],
    [11, -200.2],
    [24, -200.2],
  ])
  expect((await call('today.figures', { day, filter: only(euros) })).curves).toMatchObject([{ net: '50' }])
})

test('a rule is scored on the trades in view that opened that day, from its adoption on', async () => {
  const { call, trade, euros, account } = await twoAccounts()
  await trade('02T08', '02T09', '1')
  await trade('02T10', '02T11', '1')
  await trade('02T12', '03T09', '1', { account: euros })
  const scores = async (input) =>
    (await call('today.figures', { day, ...input })).rules.map(({ trades, broken }) => [trades, broken])
  expect(await scores()).toEqual([[3, 1]])
  expect(await scores({ filter: only(account) })).toEqual([[2, 0]])
  expect(await scores({ filter: only(euros) })).toEqual([[1, 1]])
  expect(await scores({ day: '2026-03-03' })).toEqual([[0, 0]])
  expect(await scores({ day: '2026-03-01' })).toEqual([])
})

test("Monday shows Friday's lessons, and an idea's only once", async () => {
  const { call, trade, note, euros } = await twoAccounts()
  const learn = ({ id }, lesson) => note({ kind: 'trade', id }, { lesson })
  await learn(await trade('05T08', '05T09', '1'), 'Older')
  await learn(await trade('06T08', '06T11', '-5'), 'Wait for the close')
  await trade('06T09', '06T11', '-5')
  await note({ kind: 'day', id: '2026-03-06' }, { review: 'Too early' })
  expect(await call('today.lessons', { day: '2026-03-09' })).toMatchObject({
    day: '2026-03-06',
    review: 'Too early',
    trades: [{ lesson: 'Wait for the close' }],
  })
  expect((await call('today.lessons', { day: '2026-03-09', filter: only(euros) })).trades).toEqual([])
  expect(await call('today.lessons', { day: '2026-03-05' })).toBeNull()
})

test.each(['mt5', 'mt4'])('open rows have their floating result, until it is stale: %s', async (platform) => {
  const at = (time, positions) => history({ savedAt: `2026.03.02 ${time}`, positions })
  const app = await capturedJournal(platform, at('09:59:59', []))
  const part = exit({ time: '2026.03.02 10:00:00', lots: 0.4, profit: 20 })
  await app.show(
    at('10:00:05', [
      position(10, { exits: [part], floating: -298.5, swapNow: -1.5 }),
      position(20, { exits: [], floating: 40.1 }),
    ]),
  )
  const rows = async (count) => {
    const [{ trades }, ideas] = [
      await app.call('trades.page', { count }),
      await app.call('today.floating', {}),
    ]
    return trades.map((row) => floatingOf(openIn(ideas, row)))
  }
  expect((await rows('positions')).map(({ nets }) => nets[0].net).toSorted()).toEqual(['-300', '40.1'])
  expect(await rows('ideas')).toEqual([{ nets: [{ currency: 'USD', net: '-259.9' }], unheard: 0 }])
  app.clock.now += 20_000
  expect(await rows('ideas')).toMatchObject([{ staleSince: Date.parse('2026-03-02T08:00:05Z') }])
})

test('floating results keep their currencies apart, and count what is not known', () => {
  const open = (currency, floating) => ({ currency, heard: floating && { floating, at: 0, isStale: false } })
  expect(floatingOf([open('USD', '0.1'), open('EUR', '5'), open('USD', '0.2'), open('USD')])).toEqual({
    nets: [
      { currency: 'USD', net: '0.3' },
      { currency: 'EUR', net: '5' },
    ],
    unheard: 1,
  })
  expect(floatingOf([open('USD')])).toBeUndefined()
})
