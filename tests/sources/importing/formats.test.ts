// Small files written by hand in the layout of each export.
import { expect, test } from 'vitest'
import { html, money, xlsx } from '../../support/fileWriters.ts'
import { exit, history, position } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt5Rows } from '../../support/mt5Report.ts'
import { read } from '../../support/reading.ts'

const lines = (...rows) => `${rows.join('\n')}\n`

async function imported(file, choices) {
  const journal = testJournal()
  const result = await journal.importFile(file, choices)
  expect(await journal.importFile(file, choices)).toMatchObject({
    imported: 0,
    updated: 0,
    newCashEntries: 0,
  })
  return { ...journal, result, all: await journal.trades({ backtests: true }) }
}

test('cTrader: the currency is in a heading, the net is given, and a deposit with no row is not explained away', async () => {
  const { result, all } = await imported(
    xlsx([
      [
        [
          'Order ID',
          'Symbol',
          'Opening direction',
          'Closing time',
          'Entry price',
          'Closing price',
          'Closing Quantity',
          'Swap',
          'Commission',
          'Gross AUD',
          'Net AUD',
          'Balance AUD',
        ],
        [
          'OID500002',
          'EURUSD',
          'Sell',
          '14/01/2026 10:00:00.250',
          '1.1',
          '1.101',
          '0.2 Lots',
          '0',
          '-2',
          '-30',
          '-32',
          '1566',
        ],
        [
          'OID500001',
          'XAUUSD',
          'Buy',
          '02/01/2026 10:00:00.100',
          '4000',
          '4010',
          '0.1 Lots',
          '-1',
          '-1',
          '100',
          '98',
          '1098',
        ],
      ],
    ]),
  )
  expect(result).toMatchObject({
    format: 'cTrader history',
    net: '66',
    account: { name: 'cTrader AUD', currency: 'AUD' },
  })
  expect(all[0].facts).toMatchObject({ lots: '0.1', openTime: '2026-01-02T10:00:00' })
  expect(result.reconciliation.summary).toMatch(
    /^AUD 500.00 of the balance is unexplained. The first row that differs is row 2:/,
  )
})

test('FTMO: an 18-digit ticket is a later part of its position, and eight decimals are kept', async () => {
  const { all } = await imported(
    lines(
      'Ticket,Open,Type,Volume,Symbol,Price,SL,TP,Close,Price,Swap,Commissions,Profit,Pips,"Trade duration in seconds"',
      '100000001200000003,"2026-04-01 02:00:00",buy,0.04,XAUUSD,4000.00000000,0,0,"2026-04-01 07:00:00",3995.00000000,0,-0.19777778,-20.00000000,-5,18000',
      '100000001,"2026-04-01 02:00:00",buy,0.05,XAUUSD,4000.00000000,0,0,"2026-04-01 03:00:00",4020.00000000,-1,-0.24222223,100.00000000,20,3600',
    ),
  )
  expect(all).toMatchObject([
    { id: 'named:ftmo%20usd/100000001', net: '78.55999999', facts: { lots: '0.09', openPrice: '4000' } },
  ])
})

test('Myfxbook: Profit is net, identical rows are two trades, and the open block has its own headings', async () => {
  const row =
    '03/02/2026 10:00,03/02/2026 11:00,EURUSD,Buy,1.000,1.08500,1.08600,-7.0000,0.0000,10.0,93.00,0.9,5'
  const { result, all, call } = await imported(
    lines(
      'Open Date,Close Date,Symbol,Action,Units/Lots,Open Price,Close Price,Commission,Swap,Pips,Profit,Gain,Max(EUR)',
      row,
      row,
      '03/01/2026 09:00,,,Withdrawal,0.000,0.00000,0.00000,0.0000,0.0000,0.0,-400.00,0,',
      '',
      'Open Trades',
      'Open Date,Symbol,Action,Lots,Open Price,TP,SL,Profit,Pips,Swap',
      '03/04/2026 10:00,GBPUSD,Sell,0.50,1.27000,0,0,12.00,2.4,0',
    ),
  )
  expect(result).toMatchObject({
    imported: 3,
    openTrades: 1,
    net: '186',
    warnings: [],
    account: { name: 'Myfxbook EUR' },
  })
  expect(all[0].facts).toMatchObject({
    openTime: '2026-03-02T10:00:00',
    closings: [{ profit: '100', net: '93' }],
  })
  expect(await call('accounts.figures', {})).toMatchObject([{ cash: '-400' }])
})

test('Exness: times are UTC, and a repeated ticket is one position even across two files', async () => {
  const headings =
    'ticket,opening_time_utc,closing_time_utc,type,lots,original_position_size,symbol,opening_price,closing_price,commission_usd,swap_usd,profit_usd'
  const first =
    '1200000001,2026-02-09T08:00:00.635000,2026-02-09T08:30:00,sell,0.02,0.05,XAUUSDm,5000,4990.0000000000005,,0,20'
  const second =
    '1200000001,2026-02-09T08:00:00.635000,2026-02-10T09:00:00.597000,sell,0.03,0.05,XAUUSDm,5000,5002,-0.5,0,-6'
  const whole = {
    result: 'WIN',
    net: '13.5',
    closedAt: Date.parse('2026-02-10T09:00:00Z'),
    facts: { lots: '0.05' },
  }
  expect((await imported(lines(headings, second, first))).all).toMatchObject([whole])

  const { all, importFile, trades } = await imported(lines(headings, first))
  expect(all).toMatchObject([{ result: 'PENDING', net: '20' }])
  await importFile(lines(headings, second))
  expect(await trades()).toMatchObject([whole])
})

test('MQL5 signals: Time and Price twice, no ticket, blanks for zero', async () => {
  const { result, all } = await imported(
    lines(
      'Time;Type;Volume;Symbol;Price;S/L;T/P;Time;Price;Commission;Swap;Profit;Comment',
      '2019.09.26 11:00:00;Buy;0.50;EURUSD;1.09000;;1.09500;2019.10.03 17:00:00;1.09500;;-10.50;250.00;[tp]',
      '2019.09.20 11:00:00;Sell;0.10;EURUSD;1.1000;;;2019.09.20 12:00:00;1.1000;;;;',
      '2019.09.01 03:00:00;Balance;;;;;;;;;;5 000.00;',
    ),
  )
  expect(result).toMatchObject({ format: 'MQL5 signal history', cashEntries: 1 })
  expect(all.map((trade) => trade.net)).toEqual(['0', '239.5'])
})

test('TradingView: two rows are one trade, the symbol is asked for, and an open trade later closes', async () => {
  const list = (signal) =>
    lines(
      '\ufeffTrade #,Type,Date and time,Signal,Price USDT,Size (qty),Size (value),Net P&L USD,Net P&L %,Cumulative P&L USD',
      '1,Exit short,2025-04-02 13:45,cross,1860,1,1825,-35,-1.9,-35',
      '1,Entry short,2025-03-31 21:15,cross,1825,1,1825,-35,-1.9,-35',
      `2,Exit long,2025-04-03 00:00,${signal},1900,1,1860,40,2.1,5`,
      '2,Entry long,2025-04-02 13:45,cross,1860,1,1860,40,2.1,5',
    )
  expect((await testJournal().preview(list('Open'))).question.choice).toBe('symbol')
  const { result, importFile, figures } = await imported(list('Open'), { symbol: 'ETHUSDT' })
  expect(result).toMatchObject({
    net: '-35',
    openTrades: 1,
    account: { currency: 'USD', kind: 'backtest' },
    reconciliation: { verdict: 'matches' },
  })
  expect(await importFile(list('cross'), { symbol: 'ETHUSDT' })).toMatchObject({ imported: 0, updated: 1 })
  expect(await figures({ account: result.account.id })).toMatchObject({ closedTrades: 2, net: 5 })
})

test("TradeZella: several accounts, zones, and its notes and tags, which never replace the trader's", async () => {
  const file = lines(
    'Account Name,Bias,Close Date,Close Time,Commission,Emotions,Entry Price,Exit Price,Gross P&L,Trade Risk,Mistakes,Net P&L,Notes For Coaches,Open Date,Open Time,Setups,Side,Playbook,Symbol,Rating,Quantity,Zella Score',
    'Eval,uptrend,2026-02-09,12:30:00 EST,4.0,"calm, bored",25000,25010,200.0,98.0,"late, oversized",196.0,"Good, mostly",2026-02-09,12:00:00 EST,retest,long,Pivot,NQ,4.5,1.0,50',
    'Funded,"",2026-07-09,10:00:00 EDT,0.0,"",60,61,-1000.0,0.0,"",-1000.0,"",2026-07-09,09:00:00 EDT,"",short,"",CL,,1.0,-100',
  )
  const { all, call, importFile, trades } = await imported(file)
  expect(all.map(({ accountName, closedAt }) => [accountName, new Date(closedAt).toISOString()])).toEqual([
    ['Eval', '2026-02-09T17:30:00.000Z'],
    ['Funded', '2026-07-09T14:00:00.000Z'],
  ])
  expect(all[0]).toMatchObject({ net: '196', r: 2, facts: { closings: [{ commission: '-4' }] } })
  expect(all[0].notes).toEqual({
    emotion: 'Calm',
    setup: 'Pivot',
    rating: 4.5,
    risk: '98',
    mistakes: ['late', 'oversized'],
    tags: ['bored', 'retest'],
    'own:bias': ['uptrend'],
    rationale: 'Notes For Coaches: Good, mostly',
  })
  await call('trades.update', { ...all[0], notes: { rationale: null, emotion: 'Greedy' } })
  await importFile(file)
  expect((await trades())[0].notes).toMatchObject({ rationale: undefined, emotion: 'Greedy' })
})

test('a Strategy Tester report is a backtest account of its own, left out of all accounts', async () => {
  function report(profit) {
    const rows = [
      ...mt5Rows(history({ positions: [position(10, { exits: [exit({ profit })] })] }), {
        withPositions: false,
      }),
    ]
    const settings = [
      ['Strategy Tester Report'],
      ['Example-Demo (Build 5000)'],
      ['Expert:', 'Crossover'],
      ['Symbol:', 'EURUSD'],
      ['Period:', 'H1 (2026.01.01 - 2026.04.01)'],
      ['Currency:', 'EUR'],
    ]
    const results = [
      ['Bars:', 9, 'Ticks:', 99, 'Symbols:', 1],
      ['Total Net Profit:', money(profit), 'Drawdown:', money(0), 'Drawdown:', money(0)],
    ]
    return html([...settings, ...results, ...rows.slice(5, -4)])
  }
  const { result, importFile, figures, call } = await imported(report(500))
  expect(result).toMatchObject({
    warnings: [],
    reconciliation: { verdict: 'matches' },
    account: { name: 'Backtest Crossover EURUSD H1', currency: 'EUR', backtest: true },
  })
  await importFile(report(499))
  expect((await call('accounts.figures', {})).map(({ net }) => net)).toEqual(['500', '499'])
  expect(await figures()).toMatchObject({ trades: 0 })
})

test("another program's export with no rows is not answered with MetaTrader's menus", async () => {
  await expect(
    testJournal().importFile(lines('Trade #,Type,Signal,Date/Time,Price,Contracts,Profit')),
  ).rejects.toThrow(
    /^This TradingView list of trades has no trades and no deposits. Export it again, for a period that has some.$/,
  )
})

const FTMO_START = 'Ticket,Open,Type,Volume,Symbol,Price,Close,Price,Commissions,Trade duration in seconds'
const FTMO_ROW = '100000001,2026-04-01 02:00:00,buy,1,EURUSD,1.1,2026-04-01 03:00:00,1.101,-7,3600'

test.each([
  [
    'a known export with no profit column',
    [FTMO_START, FTMO_ROW.replace('EURUSD', 'US30')],
    'contract-sizes',
  ],
  [
    'a known export with a cost of an unknown name',
    [`${FTMO_START},Profit,Levy`, `${FTMO_ROW},100,-2`],
    'cost-levy',
  ],
  [
    'a second table with no profit column',
    [
      'Date,Symbol,Profit',
      '2026-03-30,EURUSD,5',
      'Date,Symbol,Side,Lots,Entry,Exit',
      '2026-03-31,US30,buy,1,40000,40010',
    ],
    'contract-sizes',
  ],
])('%s is asked about', async (_, rows, code) => {
  expect((await read(lines(...rows))).questions.map((question) => question.code)).toContain(code)
})
