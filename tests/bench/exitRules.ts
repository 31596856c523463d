// What the heat map's thirty exit rules cost, against measuring the same trades once.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { measureBacklog } from '../../src-main/core/analysis/exits/measureTrades.ts'
import { createCore } from '../../src-main/core/app/createCore.ts'
import { openJournal } from '../../src-main/core/app/openJournal.ts'
import { withBars } from '../../src-main/core/sources/prices/barFile.ts'
import { systemPorts } from '../../src-main/systemPorts.ts'
import { createClient } from '../../src-shared/platform/api/client.ts'
import { builtWorker } from '../support/folders.ts'
import { randomMarket } from '../support/randomMarket.ts'
import { report, reportRatio, timed } from './report.ts'

const account = 'mt5:7000'

export async function benchExitRules(scratch, count = 10_000) {
  console.log(`\nExit rules, over ${count.toLocaleString('en-US')} trades`)
  const folder = mkdtempSync(join(scratch, 'exits'))
  const ports = systemPorts(folder, builtWorker)
  const { bars, trades } = randomMarket(1, { entries: count, every: 60 })
  const journal = await openJournal(join(folder, 'journal.db'), ports, () => {})
  journal.write((writer) => {
    writer.set(journal.records.get('account', account), { name: account, currency: 'USD' })
    for (const [place, facts] of trades.entries()) {
      const record = journal.records.get('trade', `${account}/${place}`)
      writer.set(record, { 'facts.statement': { ...facts, account, ticket: String(place) } })
    }
  })
  await withBars(journal, (file) => file.add({ account, symbol: 'EURUSD' }, bars.splice(0)))
  const measuring = await timed(() => measureBacklog(journal))
  journal.close()

  const core = createCore(ports)
  const call = createClient(core)
  const measured = (await call('exits.analyse', {})).counts.measured[1]
  const waits = monitorEventLoopDelay()
  let answer
  waits.enable()
  const trying = await timed(
    async () => (answer = await call('exitRules.compare', { rules: [], heatMap: true })),
  )
  waits.disable()
  await core.close()
  if (answer.tried !== count || measured < 0.99 * count)
    throw new Error(`Of ${count} trades, ${answer.tried} were tried and ${measured} measured.`)
  reportRatio('Thirty rules, against measuring', trying, measuring, 3)
  report('  the longest wait of another call', `${(waits.max / 1e6).toFixed(0)} ms`, '')
}
