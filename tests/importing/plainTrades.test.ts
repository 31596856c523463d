// Trades with no notes or links are stored, or skipped, by a fast path. These tests hold it equal to the general one.
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { planPosition } from '../../src-main/core/importing/plan.ts'
import { byPosition } from '../../src-shared/trades/positions.ts'
import { openJournal } from '../../src-main/core/journals.ts'
import { Records } from '../../src-main/core/storage/records.ts'
import { asAt, randomHistory } from '../support/history.ts'
import { testJournal, testPorts } from '../support/journal.ts'
import { mt4Html } from '../support/mt4Statement.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { read } from '../support/reading.ts'

const TABLES = ['trades', 'closings', 'trade_links', 'trade_marks']
const table = (...lines) => Buffer.from(lines.join('\n'))

const whole = randomHistory(5, 2200)
const withOpenTrades = asAt(whole, whole.positions[2100].openTime)
const mixed = table(
  'Ticket,Symbol,Side,Lots,Open Time,Open Price,Close Time,Close Price,Commission,Profit,Notes',
  '500001,EURUSD,buy,1,2026-03-02 10:00:00,1.085,2026-03-02 14:00:00,1.09,-0.12345678,500,',
  '500002,XAUUSD,sell,0.5,2026-03-03 10:00:00,2900.5,2026-03-03 11:00:00,2901.5,-3,-50,Chased the breakout',
  '500003"\\é💹,Золото,buy,2,2026-03-04T10:00:00Z,2900.5,2026-03-04T11:00:00Z,2900.5,,0,',
  ',GBPUSD,sell,1,2026-03-05 10:00:00,1.27,2026-03-05 11:00:00,1.26,,1000,',
  '500005,EURUSD,buy,1,2026-03-06 10:00:00,1.085,,,,,',
  '500006,EURUSD,buy,1,2026-03-09 10:00:00,1.085,2026-03-09 11:00:00,1.086,,100,',
  '500006,EURUSD,buy,1,2026-03-09 10:00:00,1.085,2026-03-09 12:00:00,1.087,,200,',
)

async function openDirectly({ folder }, ports = {}) {
  const journal = await openJournal(join(folder, 'journal.db'), { ...testPorts(folder), ...ports }, () => {})
  onTestFinished(() => journal.close())
  return journal
}

const RECORDS = "select id, fields, unsent from records where kind = 'trade' order by id"

/** Imports a file's trades by the general path alone, and counts the outcomes. */
async function planEach(journal, file, account) {
  const { source, accounts } = await read(file)
  const target = {
    records: journal.records,
    account,
    source,
    importId: 'same',
    ticketsRepeat: source === 'table',
  }
  const counts = { imported: 0, updated: 0, skipped: 0 }
  journal.write((writer) => {
    for (const parts of byPosition(accounts[0].trades))
      counts[planPosition(target, parts, writer).outcome] += 1
  })
  return counts
}

describe.each([
  ['an MT4 statement', () => mt4Html(withOpenTrades)],
  ['an MT5 report', () => mt5Html(withOpenTrades)],
  ['a table', () => mixed],
])('importing %s', (_, write) => {
  test('leaves the query tables that a rebuild from the records gives', async () => {
    const imported = testJournal()
    await imported.importFile(write())
    const tables = () => TABLES.map((name) => imported.rows(`select * from ${name} order by 1, 2`))
    const before = tables()
    expect(before[0].length).toBeGreaterThan(5)
    ;(await openDirectly(imported)).rebuildQueryTables()
    expect(tables()).toEqual(before)
  })

  test('stores the records that planning each position would, to the letter', async () => {
    const ports = { randomId: () => 'same' }
    const [fast, general] = [testJournal(undefined, ports), testJournal()]
    const file = write()
    const { account } = await fast.importFile(file)

    await planEach(await openDirectly(general, ports), file, account.id)
    expect(fast.rows(RECORDS)).toEqual(general.rows(RECORDS))
  })
})

const corrected = Buffer.from(
  String(mixed)
    .replace('-0.12345678,500,', '-0.12345678,501,')
    .replace(',1.085,,,,,', ',1.085,2026-03-06 11:00:00,1.086,,100,'),
)

test.each([
  ['MT4 statement', () => [mt4Html(withOpenTrades), mt4Html(whole)]],
  ['MT5 report', () => [mt5Html(withOpenTrades), mt5Html(whole)]],
  ['table', () => [mixed, corrected]],
])('a later %s changes and counts what planning each position would', async (_, write) => {
  let ids = 0
  const ports = { randomId: () => `id${ids++}` }
  const [fast, general] = [testJournal(undefined, ports), testJournal()]
  const journal = await openDirectly(general, ports)
  const withoutIds = ({ rows }) =>
    rows(RECORDS).map((row) => ({ ...row, fields: row.fields.replace(/(id\d+|same)"/g, '"') }))
  let counts
  for (const file of write()) {
    const result = await fast.importFile(file)
    counts = await planEach(journal, file, result.account.id)
    expect(result).toMatchObject(counts)
    expect(withoutIds(fast)).toEqual(withoutIds(general))
  }
  expect(Math.min(counts.updated, counts.skipped)).toBeGreaterThan(0)
})

test('a later report skips the trades that it repeats without parsing their records', async () => {
  const { importFile, preview } = testJournal()
  await importFile(mt5Html(withOpenTrades))
  const find = vi.spyOn(Records.prototype, 'find')
  const [{ imported, updated, skipped }] = (await preview(mt5Html(whole))).accounts
  const asked = new Set(find.mock.calls.flatMap(([kind, id]) => (kind === 'trade' ? [id] : [])))
  expect(skipped).toBeGreaterThan(2000)
  expect(asked.size).toBeLessThan(imported + updated + skipped / 10)
})

test('a repeated trade that is in Trash is counted as such, and one that was erased comes back', async () => {
  const { importFile, trades, call } = testJournal()
  await importFile(mixed)
  const [{ id, seen }] = await trades()
  await call('trades.delete', { id, seen })
  expect(await importFile(mixed)).toMatchObject({ imported: 0, skipped: 6, inTrash: 1 })
  await call('trades.emptyTrash', {})
  expect(await importFile(mixed)).toMatchObject({ imported: 1, skipped: 5, inTrash: 0 })
})

test('the notes of an imported trade can be searched, among trades that have none', async () => {
  const { importFile, trades } = testJournal()
  expect(await importFile(mixed)).toMatchObject({ imported: 6 })
  expect(await trades({ search: 'breakout' })).toMatchObject([{ facts: { ticket: '500002' } }])
})
