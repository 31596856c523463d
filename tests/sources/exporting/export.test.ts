import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { read as readWorkbook } from '@e965/xlsx'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { commandLine } from '../../support/commandLine.ts'
import { randomHistory } from '../../support/history.ts'
import { projectRoot } from '../../support/folders.ts'
import { closing, manualJournal, testJournal } from '../../support/journal.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { filterOf } from '../../support/filters.ts'

const AWKWARD = [
  '=HYPERLINK("x")',
  '+1',
  '-2R',
  '@me',
  "'quoted",
  "'=both",
  ' =spaced ',
  'two\r\nlines\n',
  'a,b;"c"\t',
  '_x000D_ <&> \u0007',
  'שלום 😀',
  '12/01/2026',
  '1,500',
]

async function variedJournal() {
  const journal = await manualJournal('EUR')
  const { importFile, record, call, trades, note } = journal
  await importFile(mt5Html(randomHistory(1, 40)), { clock: { zone: 'UTC', shiftHours: 3 } })
  await importFile(mt4Html(randomHistory(2, 40, { currency: 'JPY' })))
  await importFile(
    'Date,Symbol,Net,Tags,Mistakes,Setup,Rating\n2026-03-02,US30,1.2340,"news; =a",late,Pivot,4\n2026-03-02,US30,1.234,,,,\n',
  )
  await call('trades.update', {
    ...(await trades())[3],
    notes: { rationale: 'On an import', initialStop: '1.001', emotion: 'FOMO' },
  })
  await note((await trades())[4].id, { 'rule:Wait, then enter': true, 'rule:=No news': false })
  for (const [index, rationale] of AWKWARD.entries())
    await record({ symbol: `SHARE${index}`, openTime: `2026-03-03T10:${10 + index}:00Z` }, { rationale })
  await record(
    {
      symbol: 'GBPJPY',
      openPrice: '190.125',
      closings: [closing({ lots: '0.4', price: '190.5', rate: '160.125', commission: '2' })],
    },
    { risk: '1500' },
  )
  await record({ outcome: 'LOSS', closings: [closing({ time: '2026-03-02T15:00:00Z' })] })
  return journal
}

const sorted = async (journal) =>
  (await journal.contents()).trades.toSorted((a, b) => a.id.localeCompare(b.id))

describe.each(['csv', 'xlsx', 'json'])('a %s export', (format) => {
  test('imports into an empty journal with the same figures and notes, and into its own with no change', async () => {
    const original = await variedJournal()
    const { bytes } = await original.call('exports.create', { format })
    const copy = testJournal()
    expect((await copy.importFile(bytes)).warnings).toEqual([])
    const expected = await sorted(original)
    // A workbook has one kind of line end.
    if (format === 'xlsx')
      for (const { notes } of expected) notes.rationale &&= notes.rationale.replace('\r\n', '\n')
    expect(await sorted(copy)).toEqual(expected)
    expect(await copy.call('statistics.summary', {})).toEqual(await original.call('statistics.summary', {}))

    const before = original.rows('select * from records')
    const again = await original.importFile(bytes)
    expect(again.accounts.map(({ imported, updated }) => imported + updated)).toEqual([0, 0, 0, 0])
    expect(original.rows('select * from records')).toEqual(before)
  })

  test('does not undo an edit made since', async () => {
    const { record, call, importFile, trades, typed } = await manualJournal()
    const trade = await record({ lots: '9' }, { rationale: 'Before' })
    const { bytes } = await call('exports.create', { format })
    await call('trades.update', { ...trade, trade: typed({ lots: '2' }), notes: { rationale: 'After' } })
    await importFile(bytes)
    expect(await trades()).toMatchObject([
      { facts: { lots: '2' }, notes: { rationale: 'After' }, otherTexts: [] },
    ])
  })
})

test('JSON also brings back cash entries, Trash and settings', async () => {
  const original = await variedJournal()
  await original.call('trades.delete', (await original.trades())[3])
  await original.call('settings.update', { chosenZone: 'Asia/Tokyo' })
  const copy = testJournal()
  await copy.importFile((await original.call('exports.create', { format: 'json' })).bytes)
  const records = (journal) => journal.rows('select kind, id, fields from records order by kind, id')
  expect(records(copy)).toEqual(records(original))
  expect(await copy.call('accounts.figures', {})).toEqual(await original.call('accounts.figures', {}))
})

test('a sheet exported without the columns for rules still imports whole', async () => {
  const { record, call, trades } = await manualJournal()
  await record({ closings: [closing({ price: '1.09' })] }, { rationale: 'Why' })
  const text = Buffer.from((await call('exports.create', { format: 'csv' })).bytes).toString()
  const rows = Papa.parse(text, { header: true, skipEmptyLines: true }).data
  const older = rows.map(({ 'Rules kept': _kept, 'Rules broken': _broken, ...row }) => row)
  const copy = testJournal()
  expect((await copy.importFile(Papa.unparse(older))).warnings).toEqual([])
  expect(await copy.trades()).toMatchObject([
    { id: (await trades())[0].id, net: '500', notes: { rationale: 'Why' } },
  ])
})

test('a statement imported after an export of it adds no trade twice', async () => {
  const report = mt5Html(randomHistory(1, 40))
  const [original, copy] = [testJournal(), testJournal()]
  await original.importFile(report)
  await copy.importFile((await original.call('exports.create', { format: 'csv' })).bytes)
  expect(await copy.importFile(report)).toMatchObject({
    imported: 0,
    updated: 0,
    reconciliation: { verdict: 'matches' },
  })
})

test('the filter decides what is written, Net P&L adds up, and no text starts as a formula', async () => {
  const { call, figures } = await variedJournal()
  const rowsOf = async (filter) =>
    Papa.parse(
      Buffer.from(
        (await call('exports.create', { format: 'csv', filter: filterOf(filter) })).bytes,
      ).toString(),
      {
        header: true,
        skipEmptyLines: true,
      },
    ).data
  const filter = { account: 'mt5:5550001', result: 'LOSS' }
  expect((await rowsOf(filter)).reduce((total, row) => total + Number(row['Net P&L']), 0)).toBeCloseTo(
    (await figures(filter)).net,
    6,
  )
  const texts = (await rowsOf({})).flatMap((row) => [row.Rationale, row.Tags])
  expect(texts).toContain('\'=HYPERLINK("x")')
  expect(texts.filter((text) => /^\s*[=+\-@]/.test(text))).toEqual([])

  const { Sheets } = readWorkbook((await call('exports.create', { format: 'xlsx' })).bytes, {
    dense: true,
    cellNF: true,
  })
  const cells = Sheets.Trades['!data'].flat()
  expect(cells.filter((cell) => cell.f)).toEqual([])
  expect(cells).toContainEqual(expect.objectContaining({ t: 's', z: '@', v: '=HYPERLINK("x")' }))
})

test('no text becomes a formula where a spreadsheet splits on semicolons or tabs, and it comes back unchanged', async () => {
  const { record, call } = await manualJournal()
  const rationale = 'Plan;=1+1\n- wait\n@SUM(A1)\t"+2;\u2060=3; -4;'
  await record({}, { rationale })
  const { bytes } = await call('exports.create', { format: 'csv' })
  const cells = Buffer.from(bytes)
    .toString()
    .split(/[;\t\r\n]/)
  expect(cells.filter((cell) => /^[" ]*[=+\-@]/.test(cell))).toEqual([])

  const copy = testJournal()
  await copy.importFile(bytes)
  expect((await copy.trades())[0].notes.rationale).toBe(rationale)
})

test.each([
  ['{"format":"pipbook-journal","version":1,"records":[{"kind":"tr', 'cut short or damaged'],
  ['{"format":"pipbook-journal","version":2,"records":[]}', 'newer version'],
  ['{"trades":[]}', 'not a journal exported by Pipbook'],
])('%s is refused', async (text, cause) => {
  await expect(testJournal().importFile(text)).rejects.toThrow(cause)
})

test('the command line exports to a file or to standard output', async () => {
  const { json, run, folder } = commandLine({ 'report.html': mt5Html(randomHistory(1, 5)) })
  await json('import', 'report.html')
  expect(await json('export', '--out', 'trades.xlsx')).toEqual({
    file: 'trades.xlsx',
    format: 'xlsx',
    trades: 5,
  })
  expect(readFileSync(join(folder, 'trades.xlsx'), 'latin1')).toMatch(/^PK/)
  expect((await run('export')).stdout).toMatch(/^\ufeffAccount,Currency,Ticket/)
  expect(await json('export', '--format', 'json')).toMatchObject({ format: 'pipbook-journal', version: 1 })
  expect(await run('export', '--out', 'no/such/folder.csv')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cannot be written'),
  })
})

test('exporting a login gives the trades of every account that has it', async () => {
  const { json } = commandLine({
    'mt5.html': mt5Html(randomHistory(1, 5)),
    'mt4.htm': mt4Html(randomHistory(2, 3)),
  })
  await json('import', 'mt5.html', 'mt4.htm')
  expect(await json('export', '--account', '5550001', '--out', 'trades.csv')).toMatchObject({ trades: 8 })
})

test('the released columns keep their places, and each later fact follows them', async () => {
  const { call, importFile } = testJournal()
  await importFile(
    'Date,Pair,Side,Lots,Entry,Exit,Profit,Magic,Comment\n2024-03-01,EURUSD,Sell,1,1.1,1.102,-200,77,[sl]\n',
  )
  await call('accounts.update', { id: (await call('accounts.list', {}))[0].id, usualRisk: '100' })
  const { bytes } = await call('exports.create', { format: 'csv', filter: [] })
  const { data, meta } = Papa.parse(new TextDecoder().decode(bytes), { header: true })
  const released = readFileSync(
    join(projectRoot, 'tests/compatibility/releases/0.1.0+4a53dfd/export.csv'),
    'utf8',
  )
  const headings = Papa.parse(released).data[0]
  expect(meta.fields.slice(0, headings.length)).toEqual(headings)
  expect(data[0]).toMatchObject({ 'Magic number': '77', Pips: '-20', 'Exit Reason': 'stop' })
  expect(data[0]).toMatchObject({ R: '-2', 'R assumed from': 'Usual risk' })

  const other = testJournal()
  await other.importFile(bytes)
  expect((await other.trades())[0].facts).toMatchObject({ magic: '77', comment: '[sl]' })
})

test('a sheet brings back the usual risk, a last stop taken as the risk, and an idea that was split', async () => {
  const { call, importFile, trades } = testJournal()
  const { account } = await importFile(`Open Time,Close Time,Symbol,Side,Lots,Entry,Exit,S/L,Profit
2026-03-02 10:00,2026-03-02 14:00,EURUSD,Buy,1,1.1,1.102,1.096,200
2026-03-02 11:00,2026-03-02 15:00,EURUSD,Buy,1,1.101,1.104,,300`)
  const [{ id }] = await trades()
  await call('accounts.update', { id: account.id, usualRisk: '100' })
  await call('trades.assumeLastStops', { trades: { filter: [], only: [id] }, assume: true })
  await call('ideas.split', { ids: [id] })
  const copy = testJournal()
  await copy.importFile((await call('exports.create', { format: 'csv' })).bytes)
  expect(await copy.trades()).toMatchObject([
    { r: expect.closeTo(0.5), assumed: 'lastStop' },
    { r: 3, assumed: 'usualRisk' },
  ])
  expect((await copy.call('ideas.get', { id })).positions).toHaveLength(1)
})
