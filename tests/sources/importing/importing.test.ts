import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { html, xlsx } from '../../support/fileWriters.ts'
import { asAt, exit, expectedFigures, history, position, randomHistory } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'

describe.each([
  ['MT4', mt4Html],
  ['MT5', mt5Html],
])('%s reports', (_, write) => {
  test.each([1, 2, 3])('that overlap give the same journal in either order (seed %i)', async (seed) => {
    const whole = randomHistory(seed, 300)
    const earlier = write(asAt(whole, whole.positions[200].openTime))
    const later = write(whole, { from: whole.positions[100].openTime })
    const [forwards, backwards, atOnce] = [testJournal(), testJournal(), testJournal()]
    for (const file of [earlier, later]) await forwards.importFile(file)
    for (const file of [later, earlier]) await backwards.importFile(file)
    await atOnce.importFile(write(whole))

    expect(await forwards.figures()).toMatchObject(expectedFigures(whole))
    expect(await backwards.contents()).toEqual(await forwards.contents())
    // MT4 overwrites a comment at a partial close, so only an earlier report can have it.
    const withoutComments = async (journal) =>
      JSON.stringify(await journal.contents(), (key, value) => (key === 'comment' ? undefined : value))
    expect(JSON.parse(await withoutComments(atOnce))).toEqual(JSON.parse(await withoutComments(forwards)))
  })

  test('write nothing the second time', async () => {
    const { importFile, core } = testJournal()
    const file = write(randomHistory(4, 50))
    await importFile(file)
    const changes = []
    core.subscribe((event) => event.type === 'changed' && changes.push(event))
    expect(await importFile(file)).toMatchObject({ imported: 0, updated: 0, skipped: 50, newCashEntries: 0 })
    expect(changes).toEqual([])
  })

  test('close an open trade without disturbing its notes, and an older one does not reopen it', async () => {
    const { importFile, trades, call } = testJournal()
    const whole = history({ positions: [position(10)] })
    const whileOpen = write(asAt(whole, '2026.03.02 12:00:00'))
    await importFile(whileOpen)
    const notes = { rationale: 'Held the retest', emotion: 'Calm', initialStop: '1.08' }
    await call('trades.update', { ...(await trades())[0], notes })

    expect(await importFile(write(whole))).toMatchObject({ imported: 0, updated: 1 })
    expect(await importFile(whileOpen)).toMatchObject({ updated: 0, skipped: 1 })
    expect(await trades()).toMatchObject([{ result: 'WIN', net: '500', r: 1, notes }])
  })

  test("take the broker's later correction in either order", async () => {
    const corrected = write(
      history({ savedAt: '2026.05.01 12:00:00', positions: [position(10, { exits: [exit({ swap: -9 })] })] }),
    )
    const first = write(history({ positions: [position(10)] }))
    for (const files of [
      [first, corrected],
      [corrected, first],
    ]) {
      const { importFile, figures } = testJournal()
      for (const file of files) await importFile(file)
      expect(await figures()).toMatchObject({ net: 491 })
    }
  })
})

test('a first stop is kept when a report of a later period, which lacks the entry order, closes the trade', async () => {
  const whole = history({
    positions: [position(10, { firstStop: 1.08, exits: [exit({ time: '2026.03.09 10:00:00' })] })],
  })
  const files = [mt5Html(asAt(whole, '2026.03.03 00:00:00')), mt5Html(whole, { from: '2026.03.05' })]
  for (const order of [files, files.toReversed()]) {
    const { importFile, trades } = testJournal()
    for (const file of order) await importFile(file)
    expect(await trades()).toMatchObject([{ result: 'WIN', r: 1 }])
  }
})

test('a preview tells what would happen, and changes nothing', async () => {
  const { importFile, preview, rows } = testJournal()
  const whole = history({
    positions: [
      position(10),
      position(20, { exits: [exit({ time: '2026.03.06 10:00:00' })] }),
      position(30, { openTime: '2026.03.09 10:00:00', exits: [] }),
    ],
  })
  await importFile(mt5Html(asAt(whole, '2026.03.03 00:00:00')))
  const before = rows('select * from records')
  expect((await preview(mt5Html(whole))).accounts).toMatchObject([
    {
      account: {
        name: 'Example-Live 5550001',
        currency: 'USD',
        isNew: false,
        clock: { zone: 'America/New_York', shiftHours: 7 },
      },
      period: { from: '2026-01-02', to: '2026-03-09' },
      imported: 1,
      updated: 1,
      skipped: 1,
      net: '1000',
    },
  ])
  expect(rows('select * from records')).toEqual(before)
})

test('a report so long that its reader stops to free memory comes in whole', async () => {
  const whole = randomHistory(7, 28_000)
  const file = mt5Html(whole)
  expect(file.length).toBeGreaterThan(128 * 2 ** 20)
  const { importFile, figures } = testJournal()
  await importFile(file)
  expect(await figures()).toMatchObject(expectedFigures(whole))
}, 120_000)

describe('a long import', () => {
  const whole = randomHistory(6, 6000)
  const file = mt5Html(whole)

  /** Commits the file, and runs `act` at the first progress of a stage. */
  async function interrupted(stage, act) {
    const journal = testJournal()
    const job = await journal.send(file)
    let acted
    journal.core.subscribe((event) => {
      if (event.stage === stage) acted ??= Promise.resolve().then(() => act(journal, job))
    })
    const [outcome] = await Promise.allSettled([journal.call('imports.commit', { job })])
    return { ...journal, outcome, acted: await acted }
  }
  const cancel = ({ call }, job) => call('imports.cancel', { job })

  test('answers other calls while it saves', async () => {
    const { acted } = await interrupted('saving', (journal) => journal.figures())
    expect(acted.trades).toBeGreaterThan(0)
    expect(acted.trades).toBeLessThan(6000)
  })

  test('cancelled while reading leaves nothing behind', async () => {
    const { outcome, rows, folder } = await interrupted('reading', cancel)
    expect(outcome.reason.code).toBe('cancelled')
    expect([rows('select * from records'), readdirSync(join(folder, 'incoming'))]).toEqual([[], []])
  })

  test('cancelled while saving is completed by importing again', async () => {
    const { outcome, importFile, figures } = await interrupted('saving', cancel)
    expect(outcome.reason.code).toBe('cancelled')
    await importFile(file)
    expect(await figures()).toMatchObject(expectedFigures(whole))
  })
})

describe('a file that is not a history', () => {
  const tradeTab = html([
    ['Account:', '5550001 (USD, Example-Live, real, Hedge)'],
    ['EURUSD', '10', '2026.03.02 10:00:00', 'sell', '0.01', '1.14310', '', '', '1.14332', '0', '-33'],
  ])

  test.each([
    [tradeTab, 'Trade Account Report'],
    [mt4Html(history({ cash: [] })), 'MT4 statement holds no history'],
    ['', 'empty'],
    ['%PDF-1.7', 'PDF'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10]), 'picture'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'damaged'],
    [Buffer.from([0x4d, 0x5a, 0, 0, 3, 0, 0, 0]), 'program'],
    [zipSync({ 'report.html': new Uint8Array(9) }), 'ZIP archive'],
    [xlsx([[['Milk', '2']]]).subarray(0, 300), 'damaged'],
    ['<html><body><p>Hello</p></body></html>', 'web page'],
  ])('is told apart (%#), with how to save the right one, and changes nothing', async (file, what) => {
    const { importFile, rows } = testJournal()
    const { code, message } = await importFile(file).catch((error) => error)
    expect([code, message]).toEqual(['unreadable-file', expect.stringContaining(what)])
    expect(message).toContain('History tab')
    expect(rows('select * from records')).toEqual([])
  })

  test.each([
    ['2026.03.02,00:00,1.1,1.101,1.099,1.1005,100\n2026.03.02,00:01,1.1005,1.102,1.1,1.101,90\n', 'bars'],
    ['2026-03-02 00:00;1,1;1,101;1,099;1,1005\n2026-03-02 00:01;1,1005;1,102;1,1;1,101\n', 'bars'],
    ['<DATE>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\n2026.03.02\t1.1\t1.101\t1.099\t1.1005\n', 'bars'],
    ['Title,Country,Date,Time,Impact,Forecast\nCPI,USD,03-11-2026,12:30pm,High,0.3\n', 'news'],
  ])('names the command that takes it, where there is one (%#)', async (file, command) => {
    await expect(testJournal().importFile(file)).rejects.toThrow(`run "pipbook ${command} FILE".`)
  })
})
