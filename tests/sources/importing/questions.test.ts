import { describe, expect, test } from 'vitest'
import { asker } from '../../../src-main/core/sources/importing/reading/questions.ts'
import { sheetsOfOneHistory } from '../../../src-main/core/sources/importing/settling/ownSheets.ts'
import { commandLine } from '../../support/commandLine.ts'
import { exit, history, position } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { netOf, read, sheet } from '../../support/reading.ts'

const openCodes = ({ questions }) => questions.filter(({ answer }) => !answer).map(({ code }) => code)

test.each([
  [
    'a cumulative net',
    'Date,Pair,Profit,Cum. net profit,Commission / 2024-03-01,ES,96,96,4 / 2024-03-04,ES,-54,42,4',
    42,
  ],
  [
    'a balance that moves by the profit',
    'Date,Pair,Profit,Commission,Balance / 2024-03-01,ES,96,4,1096 / 2024-03-04,ES,-54,4,1042',
    42,
  ],
  [
    'a net beside the gross',
    'Date,Pair,Profit/Loss,Gross Profit,Swap / 2024-03-01,OIL,47,50,-3 / 2024-03-04,OIL,-18,-20,2',
    29,
  ],
  [
    'a cost that the balance shows',
    'Date,Pair,Profit,Levy,Balance / 2024-03-01,ES,100,7,1093 / 2024-03-04,ES,50,7,1136',
    136,
  ],
  [
    'a number that the balance ignores',
    'Date,Pair,Profit,Levy,Balance / 2024-03-01,ES,100,7,1100 / 2024-03-04,ES,50,7,1150',
    150,
  ],
  [
    "a trader's scores",
    'Date,Pair,Profit,Confidence,Risk,Trade / 2024-03-01,ES,100,4,50,1 / 2024-03-04,ES,-50,2,50,2',
    50,
  ],
  ['the word Loss', 'Date,Pair,Result,P/L / 2024-03-01,EURUSD,Win,100 / 2024-03-02,EURUSD,Loss,30', 70],
  [
    'a date written once',
    'Date,Pair,Side,P/L / 2024-03-01,EURUSD,Buy,10 / ,GBPUSD,Sell,-25 / 〃,GBPUSD,Buy,1',
    -14,
  ],
  [
    'a rounded ticket',
    'Ticket,Date,Pair,P/L / 4.66E+08,2024-03-01,EURUSD,10 / 4.66E+08,2024-03-02,EURUSD,5',
    15,
  ],
  [
    'details that are words',
    'Date,Pair,Lots,Entry,P/L / 2024-03-01,EURUSD,1,1.1,10 / 2024-03-04,EURUSD,2,1.2,10 / 2024-03-05,EURUSD,half,market,-5',
    15,
  ],
  ['a total with no label', 'Date,Pair,P/L / 2024-03-01,EURUSD,10 / 2024-03-02,EURUSD,5 / ,,15', 15],
])('%s needs no question', async (_, text, net) => {
  const statement = await read(sheet(text))
  expect([statement.questions, statement.warnings, Number(netOf(statement))]).toEqual([[], [], net])
})

test.each([
  ['cost-levy', 'Date,Pair,Profit,Levy / 2024-03-01,EURUSD,100,7', { yes: 93, no: 100 }],
  [
    'against-prices',
    'Date,Pair,Side,Entry,Exit,Profit / 2024-03-01,EURUSD,Buy,1.1,1.0995,50',
    { loss: -50, direction: 50, gain: 50 },
  ],
  [
    'marked-as-loss',
    'Date,Pair,Result,P/L / 2024-03-01,EURUSD,Loss,-10 / 2024-03-02,EURUSD,Loss,30',
    { loss: -40, gain: 20 },
  ],
  [
    'marked-as-loss',
    'Date,Pair,Outcome,P/L / 2024-03-01,EURUSD,TP,100 / 2024-03-02,EURUSD,SL,50',
    { loss: 50, gain: 150 },
  ],
  [
    'no-closing-date',
    'Opened,Closed,Pair,P/L / 2024-03-01,2024-03-04,EURUSD,5 / 2024-03-05,,EURUSD,-20',
    { closed: -15, open: 5 },
  ],
  [
    'closed-before-opened',
    'Open Time,Close Time,Pair,P/L / 2024-03-01 10:35,2024-03-01 10:31,EURUSD,5',
    { opening: 5, closing: 5 },
  ],
  ['unread-rows', 'Date,Ticker,Profit / 2024-03-01,AAPL,100 / 2024-03-02,SUM,-50', { 'leave-out': 100 }],
  ['unread-rows', 'Date,Pair,Profit / 2024-03-01 09:00,EURUSD,100 / ,GBPUSD,-50', { 'leave-out': 100 }],
])('%s is asked of %s', async (code, text, nets) => {
  expect(openCodes(await read(sheet(text)))).toEqual([code])
  for (const [value, net] of Object.entries(nets)) {
    const statement = await read(sheet(text), { answers: { [code]: value } })
    expect([openCodes(statement), Number(netOf(statement))]).toEqual([[], net])
  }
})

test('an answer is remembered, and changing it corrects the same trade', async () => {
  const file = sheet('Date,Pair,Side,Entry,Exit,Profit / 2024-03-01,EURUSD,Buy,1.1,1.0995,50')
  const { importFile, figures } = testJournal()
  await expect(importFile(file)).rejects.toMatchObject({ code: 'needs-answer' })
  await importFile(file, { answers: { 'against-prices': 'gain' } })
  expect(await importFile(file)).toMatchObject({ imported: 0, skipped: 1 })
  await importFile(file, { answers: { 'against-prices': 'loss' } })
  expect(await figures()).toMatchObject({ closedTrades: 1, net: -50 })
})

test("a trader's own total is not called the broker's", async () => {
  const { reconciliation } = await testJournal().importFile(
    sheet('Date,Pair,P/L / 2024-03-01,EURUSD,10 / Total,,10'),
  )
  expect(reconciliation.checks).toMatchObject([{ printedAs: "The file's net", broker: '10' }])
})

test('of several sheets, those that do not continue the first are asked about', () => {
  const tab = (name, day) => ({
    name,
    blocks: [{ headings: [], rows: [{ number: 2, cells: [`2024-03-0${day}`, '5'] }] }],
  })
  const tabs = ['Demo 2024', 'Live', 'April', 'EURUSD', 'Mark'].map((name, index) => tab(name, index + 1))
  const asked = []
  const kept = sheetsOfOneHistory(tabs, asker({ answers: { 'sheet-demo-2024': 'leave-out' } }, asked))
  expect(asked.map(({ code }) => code)).toEqual(['sheet-demo-2024', 'sheet-mark'])
  expect(kept.map(({ name }) => name)).toEqual(['Live', 'April', 'EURUSD', 'Mark'])
})

test('the command line changes nothing, and names the flag of each answer', async () => {
  const { run, json } = commandLine({ 'a.csv': sheet('Date,Pair,Profit,Levy / 2024-03-01,EURUSD,100,7') })
  expect(await run('import', 'a.csv')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Row 2: 7.*--answer cost-levy=yes.*down by 7\.00.*--currency CODE/s),
  })
  expect(await json('stats')).toEqual({ accounts: [] })
  await json('import', 'a.csv', '--answer', 'cost-levy=yes', '--currency', 'EUR')
  expect((await json('stats')).accounts).toMatchObject([{ netPnl: 93, currency: 'EUR' }])
})

describe('which account', () => {
  const names = async ({ call }) =>
    (await call('accounts.list', {})).map(({ name, currency }) => `${name} ${currency}`).sort()
  const report = (server, profit) =>
    mt5Html(history({ server, positions: [position(10, { exits: [exit({ profit })] })] }))

  test('a currency is asked for once, with the one that the prices show filled in', async () => {
    const { call, send } = testJournal()
    const file = (day) =>
      sheet(`Date,Pair,Side,Lots,Entry,Exit,P/L / 2024-03-0${day},USDJPY,Buy,1,15${day},15${day}.2,20000`)
    const job = await send(file(1))
    expect((await call('imports.preview', { job })).questions).toMatchObject([
      { code: 'currency', likely: 'JPY' },
    ])
    await call('imports.commit', { job, choices: { answers: { currency: 'JPY' } } })
    expect((await call('imports.commit', { job: await send(file(4)) })).accounts).toMatchObject([
      { imported: 1, account: { currency: 'JPY', isNew: false } },
    ])
  })

  test('an export of the same days with none of the same trades is asked about, and found again', async () => {
    const journal = testJournal()
    const file = (first, month = 3) =>
      sheet(
        `Ticket,Date,Pair,P/L / ${first},2024-0${month}-01,EURUSD,$10 / ${first + 1},2024-0${month}-05,EURUSD,$5`,
      )
    await journal.importFile(file(700_000))
    expect(openCodes(await journal.preview(file(710_000, 4)))).toEqual([])
    expect(openCodes(await journal.preview(file(900_000)))).toEqual(['account'])
    await journal.importFile(file(900_000), { sameAccount: false })
    expect(await journal.importFile(file(900_000))).toMatchObject({
      skipped: 2,
      account: { name: 'Table USD (2)' },
    })
  })

  test("one login on a company's demo and live servers is two accounts, and on a third is asked about", async () => {
    const journal = testJournal()
    await journal.importFile(report('Acme-Live', 100))
    await journal.importFile(report('Acme-Demo', 900))
    expect(await names(journal)).toEqual(['Acme-Demo 5550001 USD', 'Acme-Live 5550001 USD'])
    expect(openCodes(await journal.preview(report('Acme-Live2', 40)))).toEqual(['account'])
  })

  test('a cent account whose report says USD is kept in cents', async () => {
    const journal = testJournal()
    expect((await journal.preview(report('Vincent-Central', 100))).questions).toEqual([])
    expect((await journal.preview(report('Acme-ProCent', 100))).questions).toMatchObject([
      { code: 'cent-account', likely: 'yes' },
    ])
    await journal.importFile(report('Acme-ProCent', 100), { answers: { 'cent-account': 'yes' } })
    await journal.importFile(report('Acme-ProCent', 100))
    expect(await names(journal)).toEqual(['Acme-ProCent 5550001 USC'])
  })
})

test('fills with no results that end with a position open ask whether they began with none', async () => {
  const fills = (...more) =>
    sheet(
      [
        'Time,Symbol,Side,Quantity,Price',
        '2026-03-02 10:00,EURUSD,Sell,1,1.1020',
        '2026-03-03 10:00,EURUSD,Buy,1,1.1000',
        ...more,
      ].join(' / '),
    )
  const { preview, importFile } = testJournal()
  expect(openCodes(await preview(fills(), { currency: 'USD' }))).toEqual([])
  const open = fills('2026-03-04 10:00,EURUSD,Sell,1,1.1030')
  expect(openCodes(await preview(open, { currency: 'USD' }))).toEqual(['began-flat'])
  expect(await importFile(open, { answers: { 'began-flat': 'yes' } })).toMatchObject({
    imported: 2,
    net: '200',
  })
})

test("a broker's export of later days, with none of the account's trades, may be the next challenge's", async () => {
  const ftmo = (...rows) =>
    Buffer.from(
      [
        'Ticket;Open;Type;Volume;Symbol;Price;SL;TP;Close;Price;Swap;Commissions;Profit;Pips;Trade duration in seconds',
        ...rows,
      ].join('\n'),
    )
  const row = (ticket, day) =>
    `${ticket};${day} 10:00:00;buy;1;EURUSD;1.1;0;0;${day} 11:00:00;1.101;0;-3;100;10;3600`
  const [march, may] = [row(7000001, '2026-03-02'), row(9000001, '2026-05-04')]
  const { preview, importFile } = testJournal()
  await importFile(ftmo(march))
  expect(openCodes(await preview(ftmo(may), { currency: 'USD' }))).toEqual(['account'])
  expect(openCodes(await preview(ftmo(march, may), { currency: 'USD' }))).toEqual([])
})

describe('a bare $', () => {
  const file = (row) => sheet(`Date,Pair,Side,Lots,Entry,Exit,P/L / 2024-03-01,${row}`)

  test.each([
    ['EURUSD,Buy,1,1.1,1.102,$193', []],
    ['USDJPY,Buy,1,149,150,$666.67', []],
    ['XAUUSD,Sell,0.1,2000,1990,$100', []],
    ['MNQM4,Buy,2,18000,18010,$40', []],
    ['EURUSD,Buy,1,1.1,1.102,$305', ['currency']],
    ['XAUUSD,Sell,0.1,2000,1990,$136', ['currency']],
    ['GBPJPY,Buy,1,190,191,$900', ['currency']],
    ['BHP,Buy,100,44,45,$100', ['currency']],
    ['EURUSD,Buy,1,,,$200', ['currency']],
  ])('is the US dollar only where the prices show it: %s', async (row, codes) => {
    const { call, send } = testJournal()
    expect(openCodes(await call('imports.preview', { job: await send(file(row)) }))).toEqual(codes)
  })

  test('is the US dollar in a list of fills whose prices show it', async () => {
    const fills = (result) =>
      sheet(
        `Time,Symbol,Side,Qty,Price,Realized P/L / 2024-03-01 09:00,MNQM4,Buy,1,18000,$0 / 2024-03-01 10:00,MNQM4,Sell,1,18020,${result}`,
      )
    expect([await read(fills('$40')), await read(fills('$61'))]).toMatchObject([
      { format: 'list of fills', dollars: 'us' },
      { dollars: 'unknown' },
    ])
  })

  test("is the dollar of the account that it goes to, and never that account's euro", async () => {
    const { call, send } = testJournal()
    const importFile = async (bytes, choices) =>
      (await call('imports.commit', { job: await send(bytes), choices })).accounts[0]
    await importFile(file('GER40,Buy,1,,,5'), { account: 'Sydney', currency: 'AUD' })
    await importFile(file('GER40,Buy,2,,,5'), { account: 'Berlin', currency: 'EUR' })
    const dollars = file('EURUSD,Buy,1,,,$200')
    await expect(importFile(dollars, { account: 'Berlin' })).rejects.toThrow('This file is in dollars')
    expect((await importFile(dollars, { account: 'Sydney' })).account.currency).toBe('AUD')
  })
})

test('a limit order with no result is asked about, unless its row says that it was cancelled', async () => {
  const file = (note) =>
    sheet(`Date,Pair,Type,Profit,Notes / 2024-03-01,EURUSD,Buy,100, / 2024-03-02,EURUSD,Sell Limit,,${note}`)
  expect(openCodes(await read(file('cancelled')))).toEqual([])
  expect(openCodes(await read(file('')))).toEqual(['orders-filled'])
  const sides = async (answer) =>
    (await read(file(''), { answers: { 'orders-filled': answer } })).trades.map(({ side }) => side)
  expect([await sides('yes'), await sides('no')]).toEqual([['LONG', 'SHORT'], ['LONG']])
})

describe('what stays ambiguous is asked, never guessed', () => {
  const dates = 'Date,Symbol,Profit\n01/02/2026,EURUSD,10\n03/04/2026,EURUSD,20\n'
  const twoResults = 'Date,Symbol,Profit,Result\n2026-03-02,EURUSD,10,8\n'

  test('one late date settles the whole file', async () => {
    expect((await read(`${dates}04/13/2026,EURUSD,5\n`)).trades[0].openTime).toBe('2026-01-02T00:00:00')
    expect((await read(`${dates}13/04/2026,EURUSD,5\n`)).trades[0].openTime).toBe('2026-02-01T00:00:00')
  })

  test("one late price settles its column's decimal mark, though a text cell far above has the other", async () => {
    const row = (symbol, price, profit) => `2026-03-02;${symbol};0.5;${price};${profit}`
    const lines = [
      'Date;Symbol;Lots;Entry price;Profit',
      row('USDJPY', '150.250', '1.234,56'),
      ...Array(2600).fill(row('USDJPY', '150.250', '10.5')),
      row('EURUSD', '1.0851', '10.5'),
    ]
    const [first] = (await read(lines.join('\n'))).trades
    expect(first).toMatchObject({ openPrice: '150.25', closings: [{ profit: '1234.56' }] })
  })

  test.each([3, 26_000])(
    'a sheet of %i rows with both marks, column by column, reads the same',
    async (count) => {
      const rows = '2026-03-02;USDJPY;0.5;150.250;-1,5;-2,5;-3,5;10,5\n'.repeat(count)
      const { trades } = await read(`Date;Symbol;Lots;Entry price;Commission;Swap;Fee;Profit\n${rows}`)
      expect(trades[0]).toMatchObject({ lots: '0.5', openPrice: '150.25', closings: [{ profit: '10.5' }] })
    },
  )

  test.each([
    [dates, '--date-order', ['--date-order', 'dmy'], 30],
    ['Date;Symbol;Profit\n2026-03-02;EURUSD;1,500\n', '--decimal-mark', ['--decimal-mark', '.'], 1500],
    ['Date,Profit\n2026-03-02,7\n', '--symbol', ['--symbol', 'US30'], 7],
    [twoResults, '--column', ['--column', 'Result=net'], 8],
  ])('the command line refuses and names its flag (%#)', async (file, flag, answer, netPnl) => {
    const { run, json } = commandLine({ 'trades.csv': file })
    expect(await run('import', 'trades.csv')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(flag),
    })
    expect(await json('stats')).toEqual({ accounts: [] })
    await json('import', 'trades.csv', '--currency', 'USD', ...answer)
    expect((await json('stats')).accounts).toMatchObject([{ netPnl }])
  })

  test('a guess can be confirmed as it stands only if it lacks no column, and the file supports it', async () => {
    const { preview } = testJournal()
    const cost = 'Date,Ticker,Shares,Entry,Exit,Cost,P/L\n2024-03-01,AAPL,10,180,185,1800,50\n'
    expect((await preview(cost)).question).toMatchObject({ choice: 'columns', canConfirm: true })
    expect(await preview(twoResults)).toMatchObject({
      question: { choice: 'columns', canConfirm: false },
      columns: [{ role: 'openTime' }, { role: 'symbol' }, { role: 'ignore' }, { role: 'ignore' }],
    })
    expect((await preview('Symbol,Side,Profit\nEURUSD,buy,10\n')).question).toMatchObject({
      text: expect.stringContaining('No column was recognised as the date.'),
      canConfirm: false,
    })
  })

  test('a mapping is remembered for the same headings', async () => {
    const { preview, importFile } = testJournal()
    expect(await preview(twoResults)).toMatchObject({
      question: { choice: 'columns' },
      columns: { 2: { heading: 'Profit', samples: ['10'], role: 'ignore' } },
    })
    await importFile(twoResults, { columns: { 4: 'net' } })
    const longer = `${twoResults}2026-03-09,GBPUSD,50,45\n`
    expect(await importFile(longer)).toMatchObject({ imported: 1, net: '53' })
  })
})
