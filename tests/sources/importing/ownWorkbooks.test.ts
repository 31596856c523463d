// The ways in which traders' own workbooks mislead: other tabs, and formats that say what a number is.
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { savedAs, xlsx } from '../../support/fileWriters.ts'
import { netOf, read } from '../../support/reading.ts'

const tab = (text) => text.split(' / ').map((line) => line.split(','))
const netsOf = ({ accounts }) =>
  accounts.map((account) => `${netOf(account)} ${account.labels.currency ?? ''}`.trim())

const MARCH = tab('Date,Pair,Profit / 2024-03-01,EURUSD,100 / 2024-03-02,GBPUSD,-30')
const APRIL = tab('April / Date,Pair,Profit / 2024-04-01,EURUSD,5 / 2024-04-01,EURUSD,5')

test.each([
  ['a tab for each month', [MARCH, APRIL], '80', ['as one history: "Sheet1", "Sheet2"']],
  [
    'a month beside all trades',
    [[...MARCH, ...APRIL.slice(2)], APRIL],
    '80',
    ['as one history', '2 rows that an earlier sheet has too'],
  ],
  ['a month with no headings of its own', [MARCH, APRIL.slice(2)], '80', ['as one history']],
  ['payouts', [MARCH, tab('Date,Firm,Amount / 2024-03-20,FTMO,800')], '70', ['the sheet "Sheet2"']],
  ['totals by day', [MARCH, tab('Date,Trades,P/L / 2024-03-01,2,70')], '70', ['the sheet "Sheet2"']],
  ['a dashboard first', [tab('Win rate,Net,Trades / 50,70,2'), MARCH], '70', ['the sheet "Sheet1"']],
])('%s', async (_, sheets, net, warnings) => {
  const statement = await read(xlsx(sheets))
  expect([netsOf(statement), statement.warnings]).toEqual([
    [net],
    warnings.map((text) => expect.stringContaining(text)),
  ])
})

test('two months with the same total have both', async () => {
  const month = (day) => tab(`Date,Pair,Profit / ${day},EURUSD,70 / Total,,70`)
  expect((await read(xlsx([month('2024-03-01'), month('2024-04-01')]))).proof.net).toBe('140')
})

test('a hidden sheet with trades of its own is asked about, and a hidden copy is not', async () => {
  const hidden = (rows, answers) => read(xlsx([MARCH, rows], { hiddenSheet: 2 }), { answers })
  expect((await hidden(MARCH)).questions).toEqual([])
  expect((await hidden(APRIL)).questions).toMatchObject([{ code: 'sheet-sheet2' }])
  expect(netsOf(await hidden(APRIL, { 'sheet-sheet2': 'include' }))).toEqual(['80'])
})

test('a sheet of trades that lacks a column is left out only if the trader says so', async () => {
  const { questions } = await read(xlsx([MARCH, tab('Date,Side,Profit / 2024-04-01,Buy,10')]))
  expect(questions).toMatchObject([{ code: 'sheet-sheet2', text: expect.stringContaining('as the symbol') }])
})

test('a hidden sheet that is left out is named, and a bad row is named with its sheet', async () => {
  const statement = await read(
    xlsx([[...MARCH, ['2024-03-03', 'EURUSD', '#REF!']], APRIL], { hiddenSheet: 2 }),
  )
  expect([netsOf(statement), statement.warnings]).toEqual([
    ['70'],
    [
      expect.stringContaining('the sheet "Sheet2"'),
      expect.stringContaining('Row 4 of "Sheet1" was left out'),
    ],
  ])
})

test('tables in two currencies are not added, on two sheets or on one', async () => {
  const [euros, yen] = [
    tab('Date,Pair,Profit (EUR) / 2024-03-01,EURUSD,70'),
    tab('Date,Pair,Profit (JPY) / 2024-03-02,USDJPY,50000'),
  ]
  for (const sheets of [[euros, yen], [[...euros, ...yen]]])
    expect(netsOf(await read(xlsx(sheets)))).toEqual(['70 EUR', '50000 JPY'])
})

const shownAs = (...formats) => {
  const rows = formats.map((_, index) => [
    '2024-03-01',
    'EURUSD',
    { text: '', number: 2 - 3.5 * index, style: 2 + index },
  ])
  return xlsx([[['Date', 'Pair', 'Result'], ...rows]], { formats })
}

test.each([
  [['"£"#,##0.00', '[$£-809]#,##0.00;[Red]-[$£-809]#,##0.00'], ['0.5 GBP']],
  [
    ['#,##0.00\\ "€"', '[$¥-411]#,##0'],
    ['2 EUR', '-1.5 JPY'],
  ],
  [['[$¥-804]#,##0.00'], ['2 CNY']],
  [['#,##0.00\\ [$CHF]'], ['2 CHF']],
  [['#,##0.00\\ _€', '[$-409]0.00'], ['0.5']],
])('the formats %j give %j', async (formats, nets) =>
  expect(netsOf(await read(shownAs(...formats)))).toEqual(nets),
)

test.each(['0.0%', '0.0"R"', '0.0" PIP"'])('a result that is shown as %s is not money', async (format) => {
  await expect(read(shownAs(format, format))).rejects.toThrow('No column was recognised as the profit')
})

test.each(['xls', 'ods'])('the formats of an .%s file count too', async (kind) => {
  expect(netsOf(await read(savedAs(kind, shownAs('"£"#,##0.00'))))).toEqual(['2 GBP'])
  await expect(read(savedAs(kind, shownAs('0.0%', '0.0%')))).rejects.toThrow(
    'No column was recognised as the profit',
  )
})

test('a workbook that has lost a sheet is refused', async () => {
  const parts = unzipSync(xlsx([MARCH, APRIL]), { filter: ({ name }) => !name.endsWith('sheet2.xml') })
  await expect(read(zipSync(parts))).rejects.toThrow('damaged')
})

test('the date and time formats that are built into Japanese Excel are read as such', async () => {
  const [day, noon] = [45_352, 0.5].map((number, index) => ({ text: '', number, style: 1 + index }))
  const parts = unzipSync(
    xlsx([
      [
        ['Date', 'Time', 'Pair', 'Profit'],
        [day, noon, 'EURUSD', 5],
      ],
    ]),
  )
  parts['xl/styles.xml'] = Buffer.from(
    '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="31"/><xf numFmtId="32"/></cellXfs></styleSheet>',
  )
  expect((await read(zipSync(parts))).trades).toMatchObject([{ openTime: '2024-03-01T12:00:00' }])
})
