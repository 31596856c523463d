import { describe, expect, test } from 'vitest'
import { csv, html, savedAs, xlsx } from '../../support/fileWriters.ts'
import { exit, expectedFigures, history, position, randomHistory } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt5Html, mt5Rows } from '../../support/mt5Report.ts'
import { read } from '../../support/reading.ts'

const reportOf = (...positions) => mt5Html(history({ positions }))

describe('every form of one report gives the same trades', async () => {
  const whole = randomHistory(5, 150)
  const original = await read(mt5Html(whole))
  const rows = (options) => [...mt5Rows(whole, options)]
  const russian = {
    word: (label) => [...label].map((letter) => (/[a-z]/i.test(letter) ? 'ж' : letter)).join(''),
  }
  const european = (text, number) => (number === undefined ? text : text.replace('.', ','))
  const serialDates = (row) =>
    row.map((cell) =>
      /^\d{4}\.\d\d\.\d\d \d\d:\d\d:/.test(cell)
        ? { text: '', style: 1, number: Date.parse(`${cell.replaceAll('.', '-')}Z`) / 86_400_000 + 25_569 }
        : cell,
    )

  test('the page itself gives the figures of its history', async () => {
    const { importFile, figures } = testJournal()
    expect(await importFile(mt5Html(whole))).toMatchObject({ imported: 150, openTrades: 2, warnings: [] })
    expect(await figures()).toMatchObject(expectedFigures(whole))
  })

  test.each([
    ['a page in UTF-8', html(rows())],
    ['a page with a stray last byte', Buffer.concat([mt5Html(whole), Buffer.from('\n')])],
    ['a page in another language', mt5Html(whole, russian)],
    ["the terminal's UTF-16 workbook", xlsx([rows()], { encoding: 'utf-16le' })],
    ['a workbook with date cells', xlsx([rows().map(serialDates)])],
    ['a workbook split over sheets', xlsx([rows().slice(0, 157), rows().slice(157)])],
    ...['xls', 'ods', 'numbers'].map((kind) => [
      `a workbook saved as .${kind}`,
      savedAs(kind, xlsx([rows().map(serialDates)])),
    ]),
    ['a CSV', csv(rows())],
    [
      'a CSV with a column added',
      csv(rows())
        .toString()
        .replaceAll('\r\n', ',\r\n')
        .replace('Balance,Comment,', 'Balance,Comment,Checked'),
    ],
    [
      'a CSV with semicolons and decimal commas in Windows-1251',
      csv(rows(russian), { delimiter: ';', encoding: 'windows-1251', rewrite: european }),
    ],
    ['a tab-separated UTF-16 text', csv(rows(), { delimiter: '\t', encoding: 'utf-16le' })],
    ['a CSV that starts in the second column', csv(rows().map((row) => ['', ...row]))],
  ])('%s', async (_, file) => {
    const { accounts, warnings } = await read(file)
    expect(warnings).toEqual([])
    expect(accounts).toEqual(original.accounts)
  })
})

test('the account and its currency come from the header', async () => {
  expect((await read(mt5Html(history({ currency: 'JPY', positions: [position(10)] })))).labels).toEqual({
    platform: 'mt5',
    login: '5550001',
    currency: 'JPY',
    server: 'Example-Live',
    company: 'Example Markets Ltd',
    mode: 'real',
  })
})

test("R comes from the entry order's stop, never from the trailed one", async () => {
  const { importFile, trades } = testJournal()
  await importFile(
    reportOf(position(10, { firstStop: 1.0825, lastStop: 1.0849 }), position(20, { lastStop: 1.0849 })),
  )
  expect((await trades()).map((trade) => trade.r)).toEqual([2, undefined])
})

test('exits are matched to their positions by what they add up to, not first in, first out', async () => {
  const late = exit({
    time: '2026.03.04 10:00:00',
    lots: 0.4,
    price: 1.088,
    profit: 80,
    commission: -1,
    swap: -2,
  })
  const early = exit({ time: '2026.03.02 12:00:00', lots: 0.6, price: 1.087, profit: 60, commission: -1.5 })
  const first = position(10, {
    exits: [exit({ time: '2026.03.03 10:00:00', lots: 0.6, profit: 300 }), { ...late, profit: 120, swap: 0 }],
  })
  const second = position(20, {
    openTime: '2026.03.02 11:00:00',
    openPrice: 1.086,
    entryCommission: -2.5,
    exits: [early, late],
  })
  const { trades } = await read(reportOf(first, second))
  expect(trades[0].closings.map((closing) => closing.profit)).toEqual(['300', '120'])
  expect(trades[1].closings).toEqual([
    {
      time: '2026-03-02T12:00:00',
      lots: '0.6',
      price: '1.087',
      profit: '60',
      commission: '-4',
      reason: 'unmarked',
    },
    {
      time: '2026-03-04T10:00:00',
      lots: '0.4',
      price: '1.088',
      profit: '80',
      commission: '-1',
      swap: '-2',
      reason: 'unmarked',
    },
  ])
})

test('a half-closed position is one open trade with its closed part realised', async () => {
  const { importFile, trades } = testJournal()
  await importFile(
    reportOf(
      position(10, { entryCommission: -3, exits: [exit({ lots: 0.4, profit: 200, commission: -1.2 })] }),
    ),
  )
  expect(await trades()).toMatchObject([{ result: 'PENDING', net: '195.8', facts: { lots: '1' } }])
})

test('fees, which only the deals show, are part of the net', async () => {
  const { importFile } = testJournal()
  expect(
    await importFile(
      reportOf(position(10, { entryFee: -0.25, exits: [exit({ fee: -0.5, commission: -3 })] })),
    ),
  ).toMatchObject({ net: '496.25' })
})

test('a dividend with a direction is a cash entry, and a comment may look like a direction or a date', async () => {
  const cash = [
    {
      ticket: 2,
      time: '2026.03.03 01:00:00',
      type: 'dividend',
      direction: 'in',
      lots: 0,
      amount: 0.54,
      comment: '2026.03.01',
    },
  ]
  const { trades, cash: entries } = await read(
    mt5Html(
      history({
        cash,
        positions: [position(10, { comment: 'in' }), position(20, { comment: '2026.03.01' })],
      }),
    ),
  )
  expect(trades.map((trade) => trade.comment)).toEqual(['in', '2026.03.01'])
  expect(entries).toEqual([
    { ticket: '2', time: '2026-03-03T01:00:00', type: 'dividend', amount: '0.54', comment: '2026.03.01' },
  ])
})

test('the legs of a reversed netting position are separate trades, in whichever order their reports come', async () => {
  const short = position(10, {
    side: 'sell',
    openTime: '2026.03.02 14:00:00',
    openPrice: 1.09,
    exits: [exit({ time: '2026.03.05 10:00:00', price: 1.089, profit: 100 })],
  })
  const whole = history({ netting: true, positions: [position(10), short] })
  const { importFile, figures } = testJournal()
  await importFile(mt5Html(whole, { from: '2026.03.04' }))
  expect(await importFile(mt5Html(whole))).toMatchObject({ imported: 1 })
  expect(await figures()).toMatchObject({ closedTrades: 2, net: 600 })
})

test('a report from an older terminal, with no Positions table, is rebuilt from its deals', async () => {
  const whole = randomHistory(8, 200)
  const { importFile, figures } = testJournal()
  await importFile(mt5Html(whole, { withPositions: false }))
  expect(await figures()).toMatchObject(expectedFigures(whole))
})

test('a row that cannot be read is named, and a spoilt closing time never makes an open trade', async () => {
  const text = html(
    mt5Rows(
      history({
        positions: [position(10), position(20, { exits: [exit({ time: '2026.03.09 14:00:00' })] })],
      }),
    ),
  ).toString()
  const { trades, warnings } = await read(text.replace('2026.03.09 14:00:00', '####'))
  expect(trades.map((trade) => trade.ticket)).toEqual(['10'])
  expect(warnings).toContainEqual(expect.stringContaining('Row 9 was left out'))
})

test('a Positions row wins over exits that were paired by inference, in either order', async () => {
  // Same entry price, so the deals alone cannot tell which position the first exit belongs to.
  const second = position(20, {
    openTime: '2026.03.02 11:00:00',
    exits: [
      exit({ lots: 0.5, profit: 250 }),
      exit({ time: '2026.03.04 10:00:00', lots: 0.5, price: 1.08, profit: -250 }),
    ],
  })
  const whole = history({
    positions: [
      position(10, { exits: [exit({ time: '2026.03.03 10:00:00', price: 1.086, profit: 100 })] }),
      second,
    ],
  })
  const files = [
    mt5Html(whole),
    mt5Html({ ...whole, savedAt: '2026.05.01 12:00:00' }, { withPositions: false }),
  ]
  for (const order of [files, files.toReversed()]) {
    const { importFile, trades } = testJournal()
    for (const file of order) await importFile(file, { answers: { 'exit-order': 'newest' } })
    expect((await trades()).map(({ facts, net }) => [facts.ticket, net])).toEqual([
      ['10', '100'],
      ['20', '0'],
    ])
  }
})
