// The ways in which traders' own sheets mislead. Lines are separated by " / ", and each net is worked by hand.
import { describe, expect, test } from 'vitest'
import { sum } from '../../src-shared/money/decimal.ts'
import { closingNet } from '../../src-shared/trades/figures.ts'
import { testJournal } from '../support/journal.ts'
import { read } from '../support/reading.ts'

const sheet = (text) => `${text.replaceAll(' / ', '\n')}\n`
const netOf = ({ trades }) => sum(trades.flatMap((trade) => trade.closings.map(closingNet)))

test.each([
  [
    'costs under other names',
    'Date,Symbol,Profit,Commission Paid,Cost,Swap Charge / 2024-03-01,EURUSD,100,7,1,2',
    '90',
  ],
  [
    'a rebate among unsigned commissions',
    'Date,Symbol,Profit,Commission / 2024-03-01,EURUSD,100,7 / 2024-03-02,EURUSD,100,7 / 2024-03-03,EURUSD,100,-0.5',
    '286.5',
  ],
  [
    'a total of the other costs',
    'Date,Symbol,Gross P&L,Commission,Swap,Total Fees / 2024-03-01,EURUSD,100,-7,-3,-10',
    '90',
  ],
  [
    'a dated total',
    'Date,Pair,P/L / 2024-03-01,EURUSD,100 / 2024-03-02,GBPUSD,-30 / 2024-03-02,March total,70',
    '70',
  ],
  [
    'deposits among the symbols',
    'Date,Symbol,Side,Profit / 2024-03-01,Initial deposit,,1000 / 2024-03-02,EURUSD,Buy,100 / 2024-03-03,Withdrawal to bank,,50',
    '100',
  ],
  [
    'losses with no minus',
    'Date,Pair,Result,P/L / 2024-03-01,EURUSD,Win,100 / 2024-03-02,EURUSD,Loss,30',
    '70',
  ],
  ['a Loss column', 'Date,Pair,Profit,Loss / 2024-03-01,EURUSD,100,0 / 2024-03-02,EURUSD,0,30', '70'],
  [
    'an open trade that closed in 1970',
    'Open Time,Close Time,Symbol,Profit / 2024.03.14 10:00:00,1970.01.01 00:00:00,EURUSD,100',
    '0',
  ],
  [
    'a missed trade',
    'Date,Pair,Status,Profit / 2024-03-01,EURUSD,Closed,100 / 2024-03-02,EURUSD,Missed,500',
    '100',
  ],
  [
    'sizes in lots and in units',
    'Date,Symbol,Side,Quantity,Entry,Exit / 2024-03-01,EURUSD,Buy,1 lot,1.1,1.101 / 2024-03-02,EURUSD,Buy,10000,1.1,1.101',
    '110',
  ],
  [
    "Myfxbook's fewest columns",
    'Open Date,Close Date,Symbol,Action,Units/Lots,Commission,Pips,Profit / 03/15/2024 09:00,03/15/2024 10:00,EURUSD,Buy,1,-7,10,93',
    '93',
  ],
])('%s', (_, text, net) => expect(netOf(read(sheet(text)))).toBe(net))

test.each([
  [
    'Date,Pair,P/L,Total Net P/L / 2024-03-01,EURUSD,100,100 / 2024-03-02,EURUSD,-30,70',
    'or a running total',
  ],
  [
    'Date,Pair,Result,Amount / 2024-03-01,EURUSD,20,100 / 2024-03-02,EURUSD,-10,-50',
    'Both "Result" and "Amount"',
  ],
  ['Date,Pair,Profit,Cum. net profit,Commission / 2024-03-01,ES,$95.92,$95.92,$4.08', 'already net of costs'],
  ['Datum;Symbol;Gewinn / 14.03.2024;DAX;1.250 € / 15.03.2024;DAX;-300 €', 'decimals or thousands'],
])('%s is asked about', (text, question) => expect(() => read(sheet(text))).toThrow(question))

test.each([
  ['Date,Pair,Profit,Levy / 2024-03-01,EURUSD,100,7', 'Not used: "Levy"'],
  ['Date,Pair,Side,Entry,Exit,Profit / 2024-03-01,EURUSD,Buy,1.1,1.0995,50', 'missing minus: 2.'],
  [
    'Time,Symbol,Side,Price,Realized PnL / 2024-03-01,BTCUSD,Buy,100,0 / 2024-03-02,BTCUSD,Sell,200,100',
    'list of fills',
  ],
])('%s carries a warning', (text, warning) =>
  expect(read(sheet(text)).warnings).toEqual([expect.stringContaining(warning)]),
)

test('a zone in a heading is applied', () => {
  const [trade] = read(
    sheet(
      'Open Date,Open Time (EST),Close Time (UTC+2),Symbol,Profit / 2024-03-14,09:00,2024-03-16 12:00,EURUSD,5',
    ),
  ).trades
  expect([trade.openTime, trade.closings[0].time]).toEqual(['2024-03-14T14:00:00Z', '2024-03-16T10:00:00Z'])
})

test("dots put the day first even in Myfxbook's layout, and an order that the dates rule out is refused", () => {
  const myfxbook =
    'Open Date,Close Date,Symbol,Action,Units/Lots,Pips,Profit / 04.03.2024 09:00,04.03.2024 10:00,EURUSD,Buy,1,10,93'
  expect(read(sheet(myfxbook)).trades[0].openTime).toBe('2024-03-04T09:00:00')
  expect(() =>
    read(sheet('Date,Pair,Profit / 03/04/2024,EURUSD,1 / 13/05/2024,EURUSD,1'), { dateOrder: 'mdy' }),
  ).toThrow('only be read day first')
})

test.each([
  ['Date,Pair,Profit,Balance / 2024-03-01,EURUSD,100, / 2024-03-02,EURUSD,100,1279', 'nothing-printed'],
  ['Date,Pair,Profit,Commission / 2024-03-01,EURUSD,100,-7 / Total,,100,-99', 'differs'],
  ['Date,Pair,Profit / 2024-03-01,EURUSD,100 / Total,,100 / 2024-04-01,EURUSD,70 / Total,,70', 'matches'],
])('the proof of %s is %s', async (text, verdict) => {
  expect((await testJournal().importFile(sheet(text))).reconciliation.verdict).toBe(verdict)
})

describe('a sheet that is kept up and imported again', () => {
  const ticketed = (row) =>
    sheet(`Ticket,Open Time,Close Time,Symbol,Type,Lots,Close Price,Profit / 1234567,2024-01-30 10:00,${row}`)
  const january = ticketed('2024-01-30 11:00,EURUSD,Buy,0.5,1.101,500')

  test.each([
    ['adds a later part of a position', ticketed('2024-02-02 11:00,EURUSD,Buy,0.5,1.102,100'), 600],
    ['takes a corrected profit', ticketed('2024-01-30 11:00,EURUSD,Buy,0.5,1.101,50'), 50],
    ['takes a corrected time', ticketed('2024-01-31 11:00,EURUSD,Buy,0.5,1.101,500'), 500],
  ])('%s', async (_, later, net) => {
    const { importFile, figures } = testJournal()
    for (const file of [january, later]) await importFile(file)
    expect(await importFile(later)).toMatchObject({ skipped: 1 })
    expect(await figures()).toMatchObject({ trades: 1, net })
  })

  test.each([
    '2024-03-01 09:00:31,EURUSD,95',
    '2024-03-01 09:00,EURUSD,100',
    '2024-03-01 09:00:31,EUR/USD,100',
  ])('with no tickets warns of the changed row %s, and offers the merge', async (row) => {
    const { importFile, call, figures } = testJournal()
    await importFile(sheet('Date,Pair,Profit / 2024-03-01 09:00:31,EURUSD,100'), { currency: 'USD' })
    expect((await importFile(sheet(`Date,Pair,Profit / ${row}`))).warnings).toEqual([
      expect.stringContaining('in the journal twice'),
    ])
    await call('lookalikes.merge', {})
    expect(await figures()).toMatchObject({ trades: 1, net: Number(row.split(',')[2]) })
  })
})
