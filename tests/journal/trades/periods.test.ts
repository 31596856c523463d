import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { asAt, exit, history, position, randomHistory, total } from '../../support/history.ts'
import { closing, manualJournal, testJournal } from '../../support/journal.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { filterOf } from '../../support/filters.ts'

const NOVEMBER = { from: '2025-11-01', to: '2025-11-30' }
const shownNet = ({ part, net }) => Number((part ? part.net : net) ?? 0)

async function exported({ call }, period, format = 'csv') {
  const { bytes } = await call('exports.create', { format, filter: filterOf({ period }) })
  const text = new TextDecoder().decode(bytes)
  return { bytes, text, rows: Papa.parse(text, { header: true, skipEmptyLines: true }).data }
}

/** 250 closed in November, and 100 today. */
async function closedInTwoMonths() {
  const journal = await manualJournal()
  const closings = [
    closing({ lots: '0.5', net: '250', time: '2025-11-20T10:00:00Z' }),
    closing({ lots: '0.5', net: '100', time: '2026-04-01T09:00:00Z' }),
  ]
  await journal.record({ openTime: '2025-10-30T10:00:00Z', closings }, { risk: '100', rationale: 'Swing' })
  return journal
}

test('each period lists and exports the part that closed in it', async () => {
  const journal = await closedInTwoMonths()
  expect(await journal.figures({ period: NOVEMBER })).toMatchObject({ net: 250, trades: 0 })
  expect(await journal.trades({ period: NOVEMBER })).toMatchObject([
    { net: '350', part: { net: '250', counts: false, at: Date.UTC(2025, 10, 20, 10) } },
  ])
  expect((await exported(journal, NOVEMBER)).rows).toMatchObject([
    { 'Net P&L': '250', Result: 'PART CLOSE', R: '' },
  ])
  expect(await journal.figures({ period: 'today' })).toMatchObject({ net: 100, trades: 1 })
  expect(await journal.trades({ period: 'today' })).toMatchObject([{ part: { net: '100', counts: true } }])
  expect((await exported(journal, 'today')).rows).toMatchObject([
    { 'Net P&L': '100', Result: 'WIN', R: '3.5' },
  ])
  expect((await journal.trades())[0].part).toBeUndefined()
})

test('a part is sorted, stepped through and tagged as its row shows it', async () => {
  const { call, record, trades } = await closedInTwoMonths()
  for (const [day, net] of [
    [10, '300'],
    [25, '200'],
  ])
    await record({
      openTime: '2025-11-03T10:00:00Z',
      closings: [closing({ net, time: `2025-11-${day}T10:00:00Z` })],
    })
  const filter = filterOf({ period: NOVEMBER })
  for (const by of ['date', 'net']) {
    const page = await call('trades.page', { filter, sort: { by, descending: by === 'net' } })
    expect(page.trades.map(shownNet)).toEqual([300, 250, 200])
  }
  const [, { id }] = await trades(filter)
  expect(await call('trades.neighbours', { id, filter })).toMatchObject({ place: 2, total: 3 })
  const edit = { field: 'tags', action: 'add', value: ['nov'] }
  expect(await call('notes.editMany', { trades: { filter }, edit })).toMatchObject({ changed: 3 })
})

test.each(['csv', 'xlsx'])('a part exported as %s comes back as the whole trade, once', async (format) => {
  const [journal, fresh] = [await closedInTwoMonths(), testJournal()]
  const before = await journal.contents()
  for (const period of [NOVEMBER, 'today']) {
    const { bytes } = await exported(journal, period, format)
    expect(await journal.importFile(bytes)).toMatchObject({ imported: 0, updated: 0 })
    await fresh.importFile(bytes)
    expect(await fresh.trades()).toMatchObject([{ net: '350', result: 'WIN', notes: { rationale: 'Swing' } }])
  }
  expect(await journal.contents()).toEqual(before)
})

test("two periods' rows pasted into one sheet count each closing once", async () => {
  const [journal, fresh] = [await closedInTwoMonths(), testJournal()]
  const [november, today] = [await exported(journal, NOVEMBER), await exported(journal, 'today')]
  await fresh.importFile(Papa.unparse([...november.rows, ...today.rows]))
  expect(await fresh.trades()).toMatchObject([{ net: '350', result: 'WIN' }])
})

describe.each([
  ['MT4', mt4Html],
  ['MT5', mt5Html],
])('from %s', (_, reportOf) => {
  test("a later part's export does not replace the earlier part", async () => {
    const exits = [
      exit({ lots: 0.2, profit: 250, time: '2025.11.20 10:00:00' }),
      exit({ lots: 0.5, profit: 100, time: '2026.04.01 09:00:00' }),
    ]
    const whole = history({ positions: [position(10, { openTime: '2025.10.30 10:00:00', exits })] })
    const [journal, older] = [testJournal(), testJournal()]
    await journal.importFile(reportOf(whole))
    await older.importFile(reportOf(asAt(whole, '2026.02.01 00:00:00')))
    await older.importFile((await exported(journal, 'today')).bytes)
    expect(await older.trades()).toMatchObject([{ net: '350', result: 'PENDING', facts: { lots: '1' } }])
  })

  test("every day's list and export add up to its total", async () => {
    const journal = testJournal()
    await journal.importFile(reportOf(randomHistory(3, 200)))
    const times = (await journal.trades()).flatMap(({ openedAt, closingTimes }) => [
      openedAt,
      ...closingTimes,
    ])
    let parts = 0
    for (const day of new Set(times.map((at) => new Date(at).toISOString().slice(0, 10)))) {
      const period = { from: day, to: day }
      const [{ net }, listed] = [await journal.figures({ period }), await journal.trades({ period })]
      const { rows } = await exported(journal, period)
      const { trades } = await journal.call('calendar.trades', { day })
      expect([
        total(listed.map(shownNet)),
        total(rows.map((row) => Number(row['Net P&L']))),
        total(trades.map(({ netOnDay }) => Number(netOnDay ?? 0))),
      ]).toEqual([net, net, net])
      parts += listed.filter(({ part }) => part).length
    }
    expect(parts).toBeGreaterThan(0)
  })
})
