import { expect, test } from 'vitest'
import { faultsOf, nearestBreach, symbolIn } from '../../../src-shared/discipline/sizing/copies.ts'
import { capturedJournal } from '../../support/captured.ts'
import { history, position } from '../../support/history.ts'
import { closing, manualJournal, movingClock } from '../../support/journal.ts'

test("an account's symbol is its terminal's, or else that of its last trade", () => {
  const symbols = [
    { symbol: 'XAUUSD.pro', contractSize: '100' },
    { symbol: 'XAUUSDmicro', contractSize: '1' },
  ]
  expect([
    symbolIn('gold', { symbols }, {}),
    symbolIn('gold', { symbols }, { XAUUSD: 'XAUUSDmicro' }),
    symbolIn('XAUUSD', { symbols: [] }, { XAUUSD: 'GOLD' }),
    symbolIn('XAUUSD', { symbols: [] }, {}),
  ]).toEqual(['XAUUSD.pro', 'XAUUSDmicro', 'GOLD', 'XAUUSD'])
})

test('nearest a breach is the least room for the size of the account, and never a breached one', () => {
  const exposed = (account, initialBalance, room, loss, halt) => ({
    account,
    loss,
    status: { rules: { initialBalance }, dailyLoss: { room }, maxLoss: { room: initialBalance }, halt },
  })
  // 300 of 10,000 is 3%, and 1,000 of 100,000 is 1%.
  expect(
    nearestBreach([
      exposed('small', '10000', '400', '100'),
      exposed('large', '100000', '2000', '1000'),
      exposed('breached', '100000', '0', '0', { cause: 'maxLoss' }),
      { account: 'no limits', loss: '50' },
    ]),
  ).toMatchObject({ account: 'large', limit: 'dailyLoss', left: '1000' })
})

test('a copy is flagged where it is missing, has slipped or has no stop', () => {
  const filled = (price, stop, isOpen = true) => ({ isLive: true, fill: { price, stop, isOpen } })
  const copies = [
    filled('1.1', '1.102'),
    filled('1.09995', '1.102'),
    filled('1.0995', undefined),
    filled('1.1', undefined, false),
    { isLive: true },
    { isLive: false },
  ]
  // Sold 5 pips lower, with a stop of 20.
  expect(faultsOf(copies, 'SHORT', 0.002)).toEqual([
    [],
    [],
    [{ kind: 'noStop' }, { kind: 'slipped', r: expect.closeTo(0.25) }],
    [],
    [{ kind: 'missing' }],
    [{ kind: 'unheard' }],
  ])
})

test('copies are found under any name, also a late one, and a second entry needs copies of its own', async () => {
  const { call, account, record } = await manualJournal('USD', movingClock('2026-03-02T12:00:00Z'))
  const { id: other } = await call('accounts.create', { name: 'Other', currency: 'USD' })
  const filled = async () =>
    (await call('companion.copies', { accounts: [account, other], symbol: 'eurusd', side: 'LONG' }))?.copies
      .filter(({ fill }) => fill)
      .map((copy) => copy.account)
      .sort()
  await record({ account: other, openTime: '2026-03-02T08:00:00Z', closings: [closing({ net: '5' })] })
  await record({ side: 'SHORT' })
  expect(await filled()).toBeUndefined()
  await record({ openTime: '2026-03-02T10:00:00Z' })
  expect(await filled()).toEqual([account])
  await record({ account: other, symbol: 'EURUSDm', openTime: '2026-03-02T10:20:00Z' })
  expect(await filled()).toEqual([account, other].sort())
  await record({ openTime: '2026-03-02T11:00:00Z' })
  expect(await filled()).toEqual([account])
})

test("a terminal's fill comes with its stop and its own name for the symbol", async () => {
  const open = position(10, { symbol: 'EURUSDm', exits: [], firstStop: 1.08, lastStop: 1.08 })
  const { call } = await capturedJournal(
    'mt5',
    history({ savedAt: '2026.03.02 10:00:30', positions: [open] }),
  )
  const accounts = (await call('accounts.list', {})).map(({ id }) => id)
  expect(await call('companion.copyInputs', { accounts })).toMatchObject([
    { lastTraded: { EURUSD: 'EURUSDm' } },
  ])
  expect((await call('companion.copies', { accounts, symbol: 'EURUSD', side: 'LONG' })).copies).toMatchObject(
    [{ isLive: true, fill: { stop: '1.08', isOpen: true } }],
  )
})
