// Runs one piece of work on a journal in a process of its own, and prints its times as JSON.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { sendFile } from '../../src-main/cli/localFile.ts'
import { createCore } from '../../src-main/core/app/createCore.ts'
import { openJournal } from '../../src-main/core/app/openJournal.ts'
import { batchesOf } from '../../src-main/core/platform/storage/batches.ts'
import { systemPorts } from '../../src-main/systemPorts.ts'
import { createClient } from '../../src-shared/platform/api/client.ts'
import { pick, seededRandom } from '../../src-shared/analysis/statistics/random.ts'
import { utcTime } from '../../src-shared/platform/time/brokerClock.ts'
import { EMOTIONS } from '../../src-shared/journal/fields/notes.ts'
import { builtWorker } from '../support/folders.ts'
import { typedTrade } from '../support/typedTrade.ts'
import { median, timed } from './report.ts'
import { filterOf } from '../support/filters.ts'

const [name, folder, file] = process.argv.slice(2)
process.env.TZ = 'Europe/London'
const ports = systemPorts(folder, builtWorker)
const core = createCore(ports)
const call = createClient(core)

async function medianOver(inputs, work) {
  const times = []
  for (const input of inputs) times.push(await timed(() => work(input)))
  return median(times)
}

const MONTHS = ['2020-03', '2020-11', '2021-06', '2022-01', '2022-10', '2023-05', '2024-02']
const FILTERS = [
  { side: 'LONG' },
  { symbol: 'USD' },
  { period: { from: '2020-02-01' } },
  { account: 'mt5:5550001' },
  { side: 'SHORT', period: { from: '2020-02-01' } },
  { period: { to: '2024-06-30' } },
  {},
].map((short) => filterOf(short))

const CHOICES = ['Up', 'Down', 'Range', 'Early', 'Late', 'Strong']
/** Two of each type, named `own:choice-1`, `own:choice-2` and so on. */
const OWN_VALUES = {
  choice: (id, random) => ({ [id]: pick(CHOICES, random) }),
  choices: (id, random) => ({
    [`${id}:${pick(CHOICES, random)}`]: true,
    [`${id}:${pick(CHOICES, random)}`]: true,
  }),
  number: (id, random) => ({ [id]: Math.round(random() * 10_000) / 100 }),
  yesNo: (id, random) => ({ [id]: random() < 0.7 }),
  text: (id, random) => ({ [id]: `Level ${Math.floor(random() * 1000)}` }),
}
/** Each has other bounds, so that none is answered from the one before. */
const PIVOTS = [5, 10, 15, 20, 25, 30, 35].map((least) => ({
  filter: [
    { field: 'own:choice-1', op: 'noneOf', value: [CHOICES[least % 3]] },
    { field: 'own:choices-1', op: 'anyOf', value: CHOICES.slice(0, 4) },
    { field: 'own:number-1', op: 'atLeast', value: least },
    { field: 'own:yesno-1', op: 'anyOf', value: [true] },
    { field: 'holdingTime', op: 'above', value: least / 5 },
  ],
  by: ['own:choice-2', least % 10 === 0 ? 'session' : 'own:number-2'],
}))

const works = {
  /** An MT5 history, with notes on every tenth trade. */
  async fill() {
    await call('imports.commit', { job: await sendFile(call, file), choices: { currency: 'USD' } })
    const journal = await openJournal(join(folder, 'journal.db'), ports, () => {})
    const random = seededRandom(1)
    const keys = journal.db.sqlite.prepare('select key from trades where key % 10 = 0').pluck().all()
    const notes = () => ({
      rationale: `Pullback to the trend line, entered on candle ${Math.floor(random() * 1000)}`,
      emotion: pick(EMOTIONS, random),
      setup: pick(['Pullback', 'Breakout', 'Range'], random),
      [`tag:${pick(['news', 'london', 'swing'], random)}`]: true,
    })
    await journal.writeBatches(batchesOf(keys), (batch, writer) => {
      for (const key of batch) writer.set(journal.records.byKey(key), notes())
    })
    // The baseline's table: the columns that an analysis reads, side by side, without the notes and part closings.
    const columns = 'key, account, instrument, side, result, ticket, lots, opened_at, at, net, r, costs'
    journal.db.sqlite.prepare('attach ? as bare').run(join(folder, 'bare.db'))
    journal.db.sqlite.exec(
      `create table bare.plain as select ${columns} from trade_rows join trade_kinds using (kind)`,
    )
    journal.close()
    return {}
  },

  /** Gives every trade a value in each of ten fields of the trader's own. */
  async fillOwnFields() {
    const fields = []
    for (const [type, valueOf] of Object.entries(OWN_VALUES))
      for (const name of [`${type} 1`, `${type} 2`])
        fields.push({ ...(await call('ownFields.create', { name, type })), valueOf })
    const journal = await openJournal(join(folder, 'journal.db'), ports, () => {})
    const random = seededRandom(2)
    const keys = journal.db.sqlite.prepare('select key from trades').pluck().all()
    await journal.writeBatches(batchesOf(keys), (batch, writer) => {
      for (const key of batch)
        writer.set(
          journal.records.byKey(key),
          Object.assign(...fields.map(({ id, valueOf }) => valueOf(id, random))),
        )
    })
    journal.close()
    return {}
  },

  async pivots() {
    await call('analytics.analyse', {})
    let rows
    const first = await timed(async () => ({ rows } = await call('query.run', PIVOTS[0])))
    const pivot = await medianOver(PIVOTS, (query) => call('query.run', query))
    const [{ id }] = (await call('trades.page', {})).trades
    const edit = { field: 'own:number-1', action: 'set', value: Math.random() }
    await call('notes.editMany', { trades: [id], edit })
    const afterEdit = await timed(() => call('query.run', PIVOTS[0]))
    // The command line's list of fields reads every one of them.
    await call('fields.list', {})
    return { cells: rows.length, first, pivot, afterEdit, megabytes: process.resourceUsage().maxRSS / 1024 }
  },

  async bareSelect() {
    const db = new Sqlite(join(folder, 'bare.db'), { readonly: true })
    const select = db.prepare('select * from plain')
    return { ms: await timed(() => select.raw().all()) }
  },

  async analysis() {
    await call('settings.get', {})
    let analysis
    const first = await timed(async () => (analysis = await call('analytics.analyse', {})))
    const firstFindings = await timed(() => call('analytics.findings', {}))
    const sorts = ['date', 'net', 'r', 'symbol', 'lots', 'result', 'side']
    return {
      trades: analysis.all.trades + analysis.openTrades,
      first,
      filter: await medianOver(FILTERS, (filter) => call('analytics.analyse', { filter })),
      firstFindings,
      findings: await medianOver(FILTERS, (filter) => call('analytics.findings', { filter })),
      page: await medianOver(FILTERS, (filter) => call('trades.page', { filter, page: 200 })),
      sorted: await medianOver(sorts, (by) =>
        call('trades.page', { sort: { by, descending: true }, page: 200 }),
      ),
      month: await medianOver(MONTHS, (month) => call('calendar.month', { month })),
      megabytes: process.resourceUsage().maxRSS / 1024,
    }
  },

  /** A ticket differs on every trade. */
  async tickets() {
    await call('analytics.analyse', {})
    await call('analytics.findings', {})
    const filter = [{ field: 'ticket', op: 'contains', value: '123' }]
    return {
      filter: await timed(() => call('trades.page', { filter })),
      sorted: await timed(() => call('trades.page', { sort: { by: 'ticket', descending: true } })),
      megabytes: process.resourceUsage().maxRSS / 1024,
    }
  },

  async saving() {
    const { id: account } = await call('accounts.create', { name: randomUUID(), currency: 'USD' })
    const { trades } = await call('trades.page', {
      filter: filterOf({ account: 'mt5:5550001' }),
      pageSize: 101,
    })
    // Over a week apart, or they would be one idea, all of whose notes are read at each save.
    const typed = trades.map((_, place) =>
      typedTrade(account, { openTime: utcTime(Date.UTC(2023, 0, 1 + 8 * place)) }),
    )
    const notes = { rationale: 'A clean break of the range', emotion: 'Calm', initialStop: '1.08' }
    const edits = () => [{ field: 'rationale', value: notes.rationale, seen: [], head: randomUUID() }]
    return {
      trade: await medianOver(typed, (trade) => call('trades.create', { trade, notes })),
      note: await medianOver(trades, ({ id }) =>
        call('notes.save', { subject: { kind: 'trade', id }, edits: edits() }),
      ),
    }
  },
}

console.log(JSON.stringify(await works[name]()))
await core.close()
