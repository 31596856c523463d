// Runs one piece of work on ideas in a process of its own, and prints its times as JSON.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { createCore } from '../../src-main/core/app/createCore.ts'
import { openJournal } from '../../src-main/core/app/openJournal.ts'
import { systemPorts } from '../../src-main/systemPorts.ts'
import { pick, seededRandom } from '../../src-shared/analysis/statistics/random.ts'
import { createClient } from '../../src-shared/platform/api/client.ts'
import { utcTime } from '../../src-shared/platform/time/brokerClock.ts'
import { builtWorker } from '../support/folders.ts'
import { median } from './report.ts'

const [name, folder, count] = process.argv.slice(2)
const ports = systemPorts(folder, builtWorker)
const ACCOUNTS = Array.from({ length: 20 }, (_, index) => `mt5:${7000 + index}`)
const IDEAS = { count: 'ideas' }

/** Each decision is copied to between one and four accounts. One in a hundred is a basket of 200, and the first is. */
function* positions(wanted) {
  const random = seededRandom(1)
  const whole = (limit) => Math.floor(random() * limit)
  for (let idea = 0, ticket = 0; ; idea++) {
    const began = Date.UTC(2016, 0, 4) + idea * 3 * 3_600_000
    const alike = {
      symbol: pick(['EURUSD', 'GBPUSD', 'XAUUSD', 'USDJPY'], random),
      side: pick(['LONG', 'SHORT'], random),
    }
    const [legs, copies, from] = [idea % 100 === 0 ? 200 : 1 + whole(2), 1 + whole(4), whole(20)]
    const time = utcTime(began + 3_600_000 + whole(3600) * 1000)
    for (let leg = 0; leg < legs; leg++) {
      for (let copy = 0; copy < copies; copy++) {
        if (ticket === wanted) return
        const closings = [{ time, lots: '0.1', price: '1.09', profit: String((whole(20_000) - 9000) / 100) }]
        const opening = {
          openTime: utcTime(began + leg * 15_000 + copy * 1000),
          openPrice: '1.085',
          lots: '0.1',
        }
        const firstStop = alike.side === 'LONG' ? '1.08' : '1.1'
        yield {
          idea,
          account: ACCOUNTS[(from + copy) % 20],
          ticket: String(++ticket),
          ...alike,
          ...opening,
          firstStop,
          closings,
        }
      }
    }
  }
}

/** The processor time of this thread, which other work on the machine changes little. */
async function timed(work) {
  const start = process.threadCpuUsage()
  await work()
  const { user, system } = process.threadCpuUsage(start)
  return (user + system) / 1000
}

const idOf = ({ account, ticket }) => `${account}/${ticket}`

const works = {
  async fill() {
    const journal = await openJournal(join(folder, 'journal.db'), ports, () => {})
    const all = [...positions(Number(count))]
    journal.write((writer) => {
      for (const id of ACCOUNTS) writer.set(journal.records.get('account', id), { name: id, currency: 'USD' })
      for (const { idea: _, ...facts } of all)
        writer.set(journal.records.get('trade', idOf(facts)), { 'facts.statement': facts })
    })
    const columns = 'key, account, instrument, side, result, ticket, lots, opened_at, at, net, r, costs'
    journal.db.sqlite.prepare('attach ? as bare').run(join(folder, 'bare.db'))
    journal.db.sqlite.exec(
      `create table bare.plain as select ${columns} from trade_rows join trade_kinds using (kind)`,
    )
    journal.close()
    return { ideas: all.at(-1).idea + 1 }
  },

  async bareSelect() {
    const select = new Sqlite(join(folder, 'bare.db'), { readonly: true }).prepare('select * from plain')
    return { select: await timed(() => select.raw().all()) }
  },

  /** The positions are read first, as the first screen does. What follows is the first time that ideas are needed. */
  async ideas() {
    const firsts = [...positions(1000)]
    const [inBasket, lone] = [0, 1].map((idea) => idOf(firsts.find((one) => one.idea === idea)))
    const core = createCore(ports)
    const call = createClient(core)
    await call('statistics.summary', {})
    const grouping = await timed(() => call('ideas.get', { id: lone }))
    let summary
    const counting = await timed(async () => (summary = await call('statistics.summary', IDEAS)))
    const [pages, notes] = [[], []]
    for (let page = 1; page <= 7; page++)
      pages.push(await timed(() => call('trades.page', { page, pageSize: 25, ...IDEAS })))
    for (let step = 1, run = randomUUID(); step <= 21; step++) {
      const edits = [
        { field: 'rationale', value: `Grid ${step}`, seen: [`${run}.${step - 1}`], head: `${run}.${step}` },
      ]
      notes.push(await timed(() => call('notes.save', { subject: { kind: 'trade', id: inBasket }, edits })))
    }
    const marking = await timed(() => call('review.mark', { before: '2030-01-01' }))
    await core.close()
    return {
      ideas: summary.trades,
      grouping,
      working: grouping + counting,
      page: median(pages),
      note: median(notes),
      marking,
    }
  },
}

console.log(JSON.stringify(await works[name]()))
