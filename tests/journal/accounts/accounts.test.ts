import { describe, expect, test } from 'vitest'
import { utcTime } from '../../../src-shared/platform/time/brokerClock.ts'
import { history, position } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'

const oneTrade = (overrides) => history({ positions: [position(10)], ...overrides })

test('correcting the broker clock corrects every trade and cash entry', async () => {
  const { importFile, call, trades } = testJournal()
  const { account } = await importFile(mt5Html(oneTrade()))
  const times = async () => [
    (await trades({ period: { from: '2026-03-02', to: '2026-03-02' } }))[0]?.closedAt,
    (await call('accounts.cashEntries', account))[0].at,
  ]
  expect((await times()).map(utcTime)).toEqual(['2026-03-02T12:00:00Z', '2026-01-02T07:00:00Z'])

  await call('accounts.update', { id: account.id, clock: { zone: 'UTC', shiftHours: -11 } })
  expect(await times()).toEqual([undefined, Date.parse('2026-01-02T20:00:00Z')])
  expect(utcTime((await trades({ period: { from: '2026-03-03' } }))[0].closedAt)).toBe('2026-03-03T01:00:00Z')
})

test('a name and a starting balance outlive the next import, and the balance adds up', async () => {
  const { importFile, call } = testJournal()
  const { account } = await importFile(mt5Html(oneTrade()))
  await call('accounts.update', { id: account.id, name: 'Swing', startingBalance: '250' })
  await importFile(
    mt5Html(oneTrade({ positions: [position(10), position(20, { exits: [], entryCommission: -3.5 })] })),
  )
  expect(await call('accounts.figures', {})).toMatchObject([
    { name: 'Swing', cash: '10000', net: '500', openCosts: '-3.5', balance: '10746.5', isFunded: true },
  ])
})

test('a history with no money before its first trade has no known balance, until it is given a starting one', async () => {
  const { importFile, call } = testJournal()
  const funded = async () => (await call('accounts.figures', {})).map(({ isFunded }) => isFunded)
  const late = { ticket: 1, time: '2026.03.20 09:00:00', type: 'balance', amount: 1000, comment: 'Deposit' }
  const { account } = await importFile(mt5Html(oneTrade({ cash: [late] })))
  expect(await funded()).toEqual([false])
  await call('accounts.update', { id: account.id, startingBalance: '250' })
  expect(await funded()).toEqual([true])
})

test.each([
  ['-1000.3', false, null],
  // 100 on the 500 that is left.
  ['-500.3', true, 20],
])(
  'the balance and percent agree on deposits followed by %s before any trade',
  async (out, isFunded, percent) => {
    const { importFile, call, trades } = testJournal()
    const { id } = (await importFile('Date,Pair,Profit\n2026-03-02,EURUSD,100\n')).account
    for (const [day, amount] of ['1000.1', '0.2', out].entries())
      await call('accounts.addCash', { account: id, time: `2026-02-0${day + 1}T09:00:00Z`, amount })
    expect(await call('accounts.figures', {})).toMatchObject([{ isFunded }])
    const [trade] = await trades()
    expect((await call('trades.values', { id: trade.id, fields: ['percent'] })).percent ?? null).toBe(percent)
  },
)

test('a deposit that a file leaves out is added by hand, and only such an entry can be removed', async () => {
  const { importFile, call } = testJournal()
  const file = 'Date,Pair,Profit,Balance\n2026-03-02,EURUSD,100,1100\n2026-03-04,EURUSD,-30,6070\n'
  const { id } = (await importFile(file)).account
  const summary = async () => (await call('accounts.reconciliation', { id })).summary
  expect(await summary()).toContain('$5,000.00 of the balance is unexplained')
  await call('accounts.update', { id, startingBalance: '1000' })
  await call('accounts.addCash', { account: id, time: '2026-03-03T09:00:00Z', amount: '5000' })
  expect(await summary()).toBe('Matches to the cent.')
  expect(await call('accounts.figures', {})).toMatchObject([{ net: '70', balance: '6070' }])

  const [entry] = await call('accounts.cashEntries', { id })
  const removal = await call('accounts.removeCash', entry)
  expect(await call('accounts.cashEntries', { id })).toEqual([])
  await call('trades.undo', removal)
  expect(await call('accounts.cashEntries', { id })).toMatchObject([{ amount: '5000', byHand: true }])

  const { account } = await importFile(mt5Html(oneTrade()))
  const [brokers] = await call('accounts.cashEntries', account)
  await expect(call('accounts.removeCash', brokers)).rejects.toThrow('Only a cash entry that you typed')
})

test('a typed deposit that the broker lists too counts once, another is a line of the check, and a future one is refused', async () => {
  const { importFile, call } = testJournal()
  const { id } = (await importFile(mt5Html(oneTrade()))).account
  const add = (time, amount) => call('accounts.addCash', { account: id, time, amount })
  await add('2026-01-01T09:00:00Z', '10000')
  await add('2026-02-01T09:00:00Z', '-500')
  await expect(add('2099-01-01T09:00:00Z', '50000')).rejects.toThrow('in the future')
  expect(await call('accounts.figures', {})).toMatchObject([{ cash: '9500', balance: '10000' }])
  const { verdict, checks } = await call('accounts.reconciliation', { id })
  expect([verdict, checks.at(-1).differences]).toEqual([
    'matches',
    [{ label: expect.stringContaining('typed by hand'), amount: '500' }],
  ])
})

test('two accounts cannot share a name', async () => {
  const { call } = testJournal()
  await call('accounts.create', { name: 'Swing', currency: 'USD' })
  await expect(call('accounts.create', { name: ' swing ', currency: 'EUR' })).rejects.toThrow(
    'already have an account named "Swing"',
  )
})

describe('a file with a known login', () => {
  const elsewhere = mt5Html(oneTrade({ server: 'Other-Real', company: 'Other Broker' }))

  test('at another broker asks first, and remembers either answer', async () => {
    for (const [sameAccount, accounts] of [
      [true, 1],
      [false, 2],
    ]) {
      const { importFile, preview, call } = testJournal()
      await importFile(mt5Html(oneTrade()))
      expect((await preview(elsewhere)).questions[0].text).toContain('Are they the same account?')
      await expect(importFile(elsewhere)).rejects.toMatchObject({ code: 'needs-answer' })
      await importFile(elsewhere, { sameAccount })
      expect(await importFile(elsewhere)).toMatchObject({ imported: 0, skipped: 1 })
      expect(await call('accounts.list', {})).toHaveLength(accounts)
    }
  })

  test('on another server of the same company, with the same trades, is the same account', async () => {
    const { importFile } = testJournal()
    await importFile(mt5Html(oneTrade()))
    expect(await importFile(mt5Html(oneTrade({ server: 'Example-Live 2' })))).toMatchObject({ skipped: 1 })
  })

  test('in another currency, or on the other platform, is another account', async () => {
    const { importFile, call } = testJournal()
    for (const file of [mt5Html(oneTrade()), mt5Html(oneTrade({ currency: 'EUR' })), mt4Html(oneTrade())])
      await importFile(file)
    expect(await call('accounts.figures', {})).toMatchObject([{ trades: 1 }, { trades: 1 }, { trades: 1 }])
  })
})

describe('a file with no login', () => {
  const anonymous = mt4Html(oneTrade({ login: '' }))

  test('goes to an account named after its format and currency, even once that is renamed', async () => {
    const { importFile, call } = testJournal()
    const { account } = await importFile(anonymous)
    expect(account.name).toBe('MT4 USD')
    await call('accounts.update', { id: account.id, name: 'Old broker' })
    expect(await importFile(anonymous)).toMatchObject({ skipped: 1, account: { name: 'Old broker' } })
  })

  test('goes to the account that the trader chooses, unless that is in another currency', async () => {
    const { importFile, call } = testJournal()
    const mine = await call('accounts.create', { name: 'Mine', currency: 'USD' })
    await call('accounts.create', { name: 'Euros', currency: 'EUR' })
    expect((await importFile(anonymous, { account: 'mine' })).account.id).toBe(mine.id)
    await expect(importFile(anonymous, { account: 'Euros' })).rejects.toThrow(
      'This file is in USD, but "Euros" is in EUR',
    )
  })
})
