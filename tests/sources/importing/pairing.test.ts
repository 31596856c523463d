import { expect, test } from 'vitest'
import { randomHistory } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { read } from '../../support/reading.ts'

/** A deal is `day hour symbol type direction lots price profit comment`, and its order is its place in the list. */
function report(...deals) {
  let balance = 1000
  const rows = deals.map((deal, index) => {
    const [day, hour, symbol, type, direction, lots, price, profit = 0, comment] = deal.split(' ')
    balance += Number(profit)
    const time = `2026.03.${day} ${hour}:00:00`
    return [
      time,
      100 + index,
      symbol,
      type,
      direction,
      lots,
      price,
      index + 1,
      0,
      0,
      0,
      profit,
      balance.toFixed(2),
      comment,
    ]
  })
  return [
    'Account:,"5550001 (USD, Example-Live, real, Hedge)"',
    'Time,Deal,Symbol,Type,Direction,Volume,Price,Order,Commission,Fee,Swap,Profit,Balance,Comment',
    ...rows,
    `Total Net Profit:,${(balance - 1000).toFixed(2)},Gross Profit:,0,Gross Loss:,0\n`,
  ].join('\n')
}

const profitsOf = (trades) =>
  Object.fromEntries(
    trades.map(({ ticket, closings }) => [ticket, closings.map(({ profit }) => profit).join()]),
  )

test.each([
  [
    'the profit names the entry, from the very first exit',
    ['02 09 EURUSD buy in 1 1.1', '02 10 EURUSD buy in 1 1.101', '02 11 EURUSD sell out 1 1.103 200'],
    { 1: '', 2: '200' },
  ],
  [
    'the dollar stands first in the pair',
    ['02 09 USDJPY buy in 1 149', '02 10 USDJPY buy in 1 149.01', '09 11 USDJPY sell out 1 150 660'],
    { 1: '', 2: '660' },
  ],
  [
    'a cross, whose rate only the other exit shows',
    [
      '02 09 EURGBP buy in 1 0.85',
      '02 10 EURGBP buy in 1 0.851',
      '02 11 EURGBP sell out 1 0.853 254.62',
      '02 12 EURGBP sell out 1 0.854 509.32',
    ],
    { 1: '509.32', 2: '254.62' },
  ],
  [
    'a later exit needs the whole of the older position',
    [
      '02 09 EURUSD buy in 1 1.1',
      '02 10 EURUSD buy in 0.7 1.1',
      '02 11 EURUSD sell out 0.3 1.101 30',
      '02 12 EURUSD sell out 1 1.102 200',
    ],
    { 1: '200', 2: '30' },
  ],
  [
    'an exit of a position from before the period closes none of the later ones',
    ['02 09 EURUSD buy in 1 1.1', '02 10 EURUSD sell out 1 1.101 900', '02 11 EURUSD sell out 1 1.102 200'],
    { 1: '200', 2: '900' },
  ],
  [
    'an exit has the comment of its entry',
    [
      '02 09 EURUSD buy in 1 1.1 0 grid-1',
      '02 09 EURUSD buy in 1 1.1 0 grid-2',
      '02 10 EURUSD sell out 1 1.101 100 grid-2',
      '02 11 EURUSD sell out 1 1.099 -100 grid-1',
    ],
    { 1: '-100', 2: '100' },
  ],
  [
    'both close together, so either pairing gives the same trades',
    [
      '02 09 EURUSD buy in 1 1.1',
      '02 10 EURUSD buy in 1 1.1',
      '02 11 EURUSD sell out 1 1.101 100',
      '02 11 EURUSD sell out 1 1.101 100',
    ],
    { 1: '100', 2: '100' },
  ],
])('exits are paired with nothing said or asked: %s', async (_, deals, profits) => {
  const { trades, questions, warnings } = await read(report(...deals))
  expect([profitsOf(trades), questions, warnings]).toEqual([profits, [], []])
})

test('a long history has the same trades with its Positions table and without', async () => {
  const whole = randomHistory(3, 300)
  const [listed, paired] = [await read(mt5Html(whole)), await read(mt5Html(whole, { withPositions: false }))]
  expect([profitsOf(paired.trades), paired.questions]).toEqual([profitsOf(listed.trades), []])
})

test('a point that is worth nearly a round number is not taken for it, though small profits fit both', async () => {
  // A euro account, where a franc is 1.02 euros.
  const small = Array.from({ length: 80 }, () => [
    '02 09 USDCHF buy in 0.01 0.9',
    '02 09 USDCHF sell out 0.01 0.9001 0.1',
  ])
  const large = Array.from({ length: 30 }, () => [
    '02 10 USDCHF buy in 1 0.9',
    '02 10 USDCHF sell out 1 0.901 102',
  ])
  const last = [
    '02 11 USDCHF buy in 1 0.8999',
    '02 11 USDCHF buy in 1 0.9',
    '02 12 USDCHF sell out 1 0.905 510',
  ]
  const { trades, questions } = await read(report(...small.flat(), ...large.flat(), ...last))
  expect([profitsOf(trades.slice(-2)), questions]).toEqual([{ 221: '', 222: '510' }, []])
})

test.each(['', 'by-robot'])(
  'two positions of one size, price and moment that end differently are asked about (%#)',
  async (comment) => {
    const { questions } = await read(
      report(
        `02 09 EURUSD buy in 1 1.1 0 ${comment}`,
        '02 09 EURUSD buy in 1 1.1',
        '02 10 EURUSD sell out 1 1.101 100',
        '03 10 EURUSD sell out 1 1.099 -100',
      ),
    )
    expect(questions).toMatchObject([{ code: 'exit-order', rows: [expect.stringContaining('for 100.00')] }])
  },
)

test('an exit that fits two positions is asked about, and another answer replaces the first whole', async () => {
  const file = report(
    '02 09 EURUSD buy in 1 1.1',
    '03 09 EURUSD buy in 1 1.1',
    '04 09 EURUSD sell out 1 1.101 100',
  )
  const { preview, importFile, trades } = testJournal()
  expect((await preview(file)).questions).toMatchObject([
    { code: 'exit-order', rows: [expect.stringContaining('#1, 1 at 1.1 of 2026-03-02 09:00, or #2, 1 at')] },
  ])
  for (const [answer, profits] of [
    ['oldest', { 1: '100', 2: '' }],
    ['newest', { 1: '', 2: '100' }],
  ]) {
    await importFile(file, { answers: { 'exit-order': answer } })
    expect(profitsOf((await trades()).map(({ facts }) => facts))).toEqual(profits)
  }
})
