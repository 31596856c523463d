import { expect, test } from 'vitest'
import { lotSize } from '../../../src-shared/discipline/sizing/lotSize.ts'
import { exit, history, position } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { typedTrade } from '../../support/typedTrade.ts'

/** One lot each, bought and sold. */
async function accountWith(...trades) {
  const journal = testJournal()
  const positions = trades.map(([symbol, openPrice, price, profit], index) =>
    position(10 + index, { symbol, openPrice, exits: [exit({ price, profit })] }),
  )
  const { account } = await journal.importFile(mt5Html(history({ positions })))
  async function sizeOf(symbol, entry, stop, rate) {
    const { market } = await journal.call('companion.inputs', { account: account.id })
    return lotSize({ symbol, entry, stop, risk: '2000', commission: '0', rate }, market)
  }
  return { ...journal, id: account.id, sizeOf }
}

const TEN_COINS = ['ETHUSD', 1700, 1720, 200]

test("a lot is what the broker's own profits show it to be, until the trader says otherwise", async () => {
  const { call, id, sizeOf } = await accountWith(TEN_COINS)
  // $20 a coin, ten coins a lot.
  expect(await sizeOf('ETHUSD', '1700', '1680')).toMatchObject({ lots: '10' })
  const closings = [{ time: '2026-03-02T11:00:00Z', lots: '1', price: '1703' }]
  const trade = typedTrade(id, { symbol: 'ETHUSD', openPrice: '1700', closings })
  expect(await call('trades.create', { trade })).toMatchObject({ net: '30' })

  await call('accounts.update', { id, contracts: { ETHUSD: { size: '5', currency: 'USD' } } })
  expect(await sizeOf('ETHUSD', '1700', '1680')).toMatchObject({ lots: '20' })
})

test("a lot's commission is the usual one in the account's own trades", async () => {
  const { call, importFile } = testJournal()
  const positions = [-14, -90, -14].map((commission, index) =>
    position(10 + index, { lots: 2, exits: [exit({ lots: 2, profit: 1000, commission })] }),
  )
  await importFile(mt5Html(history({ positions: [...positions, position(20, { symbol: 'GBPUSD' })] })))
  expect((await call('companion.inputs', {})).market.commissions).toEqual({ EURUSD: '7' })
})

test('rows with no size do not hide the commission of those that have one', async () => {
  const { call, importFile } = testJournal()
  const rows = ['2', '', ''].map((lots, day) => `2026-03-0${day + 2},EURUSD,Buy,${lots},1.085,1.09,1000,-14`)
  await importFile(['Date,Symbol,Side,Lots,Entry,Exit,Profit,Commission', ...rows].join('\n'), {
    currency: 'USD',
  })
  expect((await call('companion.inputs', {})).market.commissions).toEqual({ EURUSD: '7' })
})

test.each([
  ['the usual size', [['EURUSD', 1.085, 1.09, 500]], {}],
  [
    'a pair that converts by its own price',
    [['USDJPY', 149, 150, 6.67]],
    { USDJPY: { size: '1000', currency: 'JPY' } },
  ],
  [
    'one odd trade among three',
    [TEN_COINS, ['ETHUSD', 1700, 1720, 2000], TEN_COINS],
    { ETHUSD: { size: '10', currency: 'USD' } },
  ],
  [
    'ten times the usual size, through an exchange rate',
    [['GER40', 20_000, 20_100, 1160]],
    { GER40: { size: '10', currency: 'EUR' } },
  ],
  ['a profit too small to measure', [['ETHUSD', 1700, 1700.01, 0.02]], {}],
  ['no round size', [['ETHUSD', 1700, 1720, 140]], {}],
])('%s', async (_, trades, contracts) => {
  const { call, id } = await accountWith(...trades)
  expect(await call('accounts.shownContracts', { id })).toEqual(contracts)
})

test('a lot in another currency is priced by past trades where no exchange rate could explain them', async () => {
  const rate = { pair: 'EURUSD', value: '1.25' }
  const [usual, large] = [
    await accountWith(['GER40', 20_000, 20_100, 110]),
    await accountWith(['GER40', 20_000, 20_100, 2500]),
  ]
  expect(await usual.sizeOf('GER40', '20000', '19900', rate)).toMatchObject({ lots: '16', by: 'rate' })
  expect(await large.sizeOf('GER40', '20000', '19900', rate)).toMatchObject({ lots: '0.8', by: 'history' })
})

test('a table whose sizes are units does not make a lot one unit', async () => {
  const { importFile, call } = testJournal()
  const { account } = await importFile(
    'Date,Symbol,Side,Quantity,Entry,Exit,Profit\n2026-03-02,EURUSD,Buy,100000,1.1,1.101,100\n',
  )
  expect(await call('accounts.shownContracts', { id: account.id })).toEqual({})
})
