import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { closingNet } from '../../../src-shared/journal/trades/figures.ts'
import { commandLine } from '../../support/commandLine.ts'
import { csv, html, xlsx } from '../../support/fileWriters.ts'
import { testJournal } from '../../support/journal.ts'
import { read } from '../../support/reading.ts'

const HEADINGS = [
  'Open Time',
  'Close Time',
  'Symbol',
  'Side',
  'Lots',
  'Entry',
  'Exit',
  'Commission',
  'Profit',
  'Notes',
]
const ROWS = [
  [
    '2026-01-05 09:30:00',
    '2026-01-05 14:00:00',
    'EURUSD',
    'Buy',
    '1.5',
    '1.085',
    '1.095',
    '-10.5',
    '1500.25',
    'Cassure à la hausse',
  ],
  [
    '2026-01-14 10:00:00',
    '2026-01-15 00:05:00',
    'XAUUSD',
    'Sell',
    '0.5',
    '2400.5',
    '2430.75',
    '-3.5',
    '-1512.5',
    'Late; again',
  ],
  [
    '2026-02-03 08:00:00',
    '2026-02-03 12:45:00',
    'USDJPY',
    'Buy',
    '2',
    '150.125',
    '150.625',
    '-14',
    '663',
    '',
  ],
]
const table = (rows = ROWS, headings = HEADINGS, options = {}) => csv([headings, ...rows], options)
const inColumns = (columns, rewrite) =>
  ROWS.map((row) => row.map((cell, index) => (columns.includes(index) ? rewrite(cell) : cell)))
const [TIMES, NUMBERS, MONEY] = [
  [0, 1],
  [4, 5, 6, 7, 8],
  [7, 8],
]
const grouped = (cell, locale) => Number(cell).toLocaleString(locale, { maximumFractionDigits: 5 })
const serial = (cell) => Date.parse(`${cell}Z`) / 86_400_000 + 25_569
const nets = async (file, choices) =>
  (await read(file, choices)).trades.map((trade) => trade.closings.map(closingNet).join())
const byTime = (trades) => trades.toSorted((a, b) => a.openTime.localeCompare(b.openTime))

describe('a table as people save it', async () => {
  const clean = await read(table())

  test('is read as worked by hand, Profit beside a cost being gross', async () => {
    expect(await nets(table())).toEqual(['1489.75', '-1516', '649'])
    expect(clean.trades[1]).toMatchObject({
      side: 'SHORT',
      lots: '0.5',
      openTime: '2026-01-14T10:00:00',
      openPrice: '2400.5',
      notes: { rationale: 'Late; again' },
    })
  })

  test.each([
    [
      'semicolons and decimal commas',
      table(
        inColumns(NUMBERS, (cell) => cell.replace('.', ',')),
        HEADINGS,
        { delimiter: ';' },
      ),
    ],
    [
      'thousands dots',
      table(
        inColumns(NUMBERS, (cell) => grouped(cell, 'de')),
        HEADINGS,
        { delimiter: ';' },
      ),
    ],
    ['thousands commas', table(inColumns(NUMBERS, (cell) => grouped(cell, 'en')))],
    [
      'thousands spaces',
      table(
        inColumns(NUMBERS, (cell) => grouped(cell, 'fr')),
        HEADINGS,
        { delimiter: '\t' },
      ),
    ],
    [
      'currency signs and brackets',
      table(inColumns(MONEY, (cell) => (cell < 0 ? `($${grouped(-cell, 'en')})` : `$${cell}`))),
    ],
    ['costs without their minus', table(inColumns([7], (cell) => cell.slice(1)))],
    [
      'other letter case',
      table(
        inColumns([3], (cell) => cell.toUpperCase()),
        HEADINGS.map((heading) => heading.toLowerCase()),
      ),
    ],
    [
      'title rows and empty rows',
      csv([['My trades'], ['Exported', '2026-03-01'], [], HEADINGS, ROWS[0], [], ...ROWS.slice(1), []]),
    ],
    ['repeated headings', csv([HEADINGS, ROWS[0], HEADINGS, ...ROWS.slice(1)])],
    ['Windows-1252', table(ROWS, HEADINGS, { encoding: 'windows-1252' })],
    ['UTF-16', table(ROWS, HEADINGS, { encoding: 'utf-16le', delimiter: '\t' })],
    ['old Mac line ends', Papa.unparse([HEADINGS, ...ROWS], { newline: '\r' })],
    ['newest first', table(ROWS.toReversed())],
    [
      'columns in reverse',
      table(
        ROWS.map((row) => row.toReversed()),
        HEADINGS.toReversed(),
      ),
    ],
    ['day first', table(inColumns(TIMES, (cell) => cell.replace(/(\d+)-(\d+)-(\d+)/, '$3/$2/$1')))],
    [
      'month first, with AM and PM',
      table(inColumns(TIMES, (cell) => new Date(`${cell}Z`).toLocaleString('en-US', { timeZone: 'UTC' }))),
    ],
    ['month names', table(inColumns(TIMES, (cell) => new Date(`${cell}Z`).toUTCString().slice(0, -4)))],
    ['serial numbers', table(inColumns(TIMES, (cell) => String(serial(cell))))],
    [
      'separate dates and times',
      table(
        ROWS.map(([opened, closed, ...rest]) => [...opened.split(' '), ...closed.split(' '), ...rest]),
        ['Open Date', 'Open Time', 'Close Date', 'Close Time', ...HEADINGS.slice(2)],
      ),
    ],
    [
      'date and number cells',
      xlsx([
        [
          HEADINGS,
          ...ROWS.map((row) =>
            row.map((cell, index) =>
              index < 2
                ? { text: '', number: serial(cell), style: 1 }
                : NUMBERS.includes(index)
                  ? { text: '', number: Number(cell) }
                  : cell,
            ),
          ),
        ],
      ]),
    ],
    [
      'serial dates beside times of day',
      table(
        ROWS.map(([opened, closed, ...rest]) => [
          ...[opened, closed].flatMap((time) => [Math.floor(serial(time)), time.slice(11)]),
          ...rest,
        ]),
        ['Open Date', 'Open Time', 'Close Date', 'Close Time', ...HEADINGS.slice(2)],
      ),
    ],
    ['a stray NUL', table().toString().replace('Buy', 'Buy\0')],
    ['a web page', html([HEADINGS, ...ROWS])],
    [
      'German headings',
      table(ROWS, [
        'Eröffnung',
        'Schließung',
        'Instrument',
        'Richtung',
        'Volumen',
        'Einstieg',
        'Ausstieg',
        'Provision',
        'Gewinn',
        'Notizen',
      ]),
    ],
  ])('gives the same trades, under the same ids, with %s', async (_, file) => {
    const { trades, warnings } = await read(file)
    expect(warnings).toEqual([])
    expect(byTime(trades)).toEqual(clean.trades)
  })
})

test('the id of a row with no ticket is frozen, and identical rows are separate trades', async () => {
  // printf 'EURUSD|LONG|1.5|2026-01-05T09:30:00|1.085|2026-01-05T14:00:00|1.095|1500.25' | sha256, as base64url
  expect((await read(table([ROWS[0], ROWS[0]]))).trades.map((trade) => trade.rowKey)).toEqual([
    '#OLt9hldl-FX1h7EE',
    '#OLt9hldl-FX1h7EE.1',
  ])
})

test('a column that is called net is not charged its costs again', async () => {
  expect(await nets(table(ROWS, HEADINGS.with(8, 'Net P/L')))).toEqual(['1500.25', '-1512.5', '663'])
})

test("row numbers are not tickets, and another broker's ticket overwrites nothing", async () => {
  const { importFile, figures } = testJournal()
  for (const id of ['1', '70000001']) {
    for (const row of ROWS.slice(0, 2))
      await importFile(table([[id, ...row]], ['ID', ...HEADINGS]), { account: `Ids like ${id}` })
  }
  expect(await figures()).toMatchObject({ trades: 4, net: -52.5 })
})

test('columns are guessed from their values where the headings say nothing', async () => {
  const { trades } = await read(csv(ROWS.map((row) => [...row.slice(0, 7), row[8]])))
  expect(trades[1]).toMatchObject({
    symbol: 'XAUUSD',
    side: 'SHORT',
    lots: '0.5',
    openPrice: '2400.5',
    closings: [{ price: '2430.75', profit: '-1512.5' }],
  })
})

test('a date, a symbol and a result are enough, and a day stays the day that was written', async () => {
  const { importFile, trades } = testJournal(undefined, { systemZone: () => 'America/Los_Angeles' })
  await importFile('Date,Pair,P&L\n2026-03-02,EURUSD,€120\n2026-03-03,GBPUSD,-€45.50\n')
  expect(await trades({ period: { from: '2026-03-03', to: '2026-03-03' } })).toMatchObject([
    { net: '-45.5', currency: 'EUR' },
  ])
})

test('with prices and no result the profit is worked out', async () => {
  const file =
    'Date,Symbol,Side,Lots,Entry,Exit\n2026-03-02,EURUSD,buy,1,1.0850,1.0900\n2026-03-02,GBPJPY,buy,1,190,191\n'
  expect(await nets(file)).toEqual(['500'])
  expect((await read(file)).warnings).toEqual([expect.stringContaining('Row 3 was left out')])
})

test.each([
  [ROWS[1].with(8, '#VALUE!'), '"#VALUE!" is not a number'],
  [ROWS[1].with(8, ''), 'it is closed but has no profit'],
  [ROWS[1].with(0, '2026-02-30 10:00'), '"2026-02-30 10:00" is not a date'],
  [ROWS[1].with(3, 'Hold'), '"Hold" is neither a buy nor a sell'],
  [ROWS[1].toSpliced(8, 1, '-1', '512.50'), 'it has more cells than there are headings'],
])('a bad row is named, and the others go in (%#)', async (row, cause) => {
  const { trades, warnings } = await read(table(ROWS.with(1, row)))
  expect([trades.length, warnings]).toEqual([2, [expect.stringContaining(`Row 3 was left out: ${cause}`)]])
})

test('a file that ends inside a row does not take half a number for the whole', async () => {
  const text = table().toString()
  const { trades, warnings } = await read(text.slice(0, text.indexOf('663') + 2))
  expect([trades.length, warnings]).toEqual([2, ['Row 4 was left out: the file ends in the middle of it.']])
})

test('a file that goes to a second account is asked about, since it is in the first', async () => {
  const { preview, importFile } = testJournal()
  await importFile(table(), { currency: 'GBP' })
  expect((await preview(table(), { currency: 'GBP' })).questions).toEqual([])
  expect((await preview(table(), { currency: 'USD' })).questions).toContainEqual(
    expect.objectContaining({
      code: 'held-elsewhere',
      text: expect.stringContaining('are in "Table GBP" already'),
    }),
  )
})

test('files in two currencies for one account are refused before either goes in', async () => {
  const file = (amount) => `Date,Symbol,Profit\n2026-03-02,EURUSD,${amount}\n`
  const { run, json } = commandLine({ 'a.csv': file('€100'), 'b.csv': file('£70') })
  expect(await run('import', 'a.csv', 'b.csv', '--account', 'Mine')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('b.csv: This file is in GBP, but an earlier one for "Mine" is in EUR.'),
  })
  expect(await json('stats')).toEqual({ accounts: [] })
})
