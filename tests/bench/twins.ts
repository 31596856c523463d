// What counting each trade once costs in a long history.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { createCore } from '../../src-main/core/app/createCore.ts'
import { systemPorts } from '../../src-main/systemPorts.ts'
import { createClient } from '../../src-shared/platform/api/client.ts'
import { piecesOf } from '../../src-shared/platform/api/pieces.ts'
import { upload } from '../../src-shared/sources/importing/upload.ts'
import { builtWorker } from '../support/folders.ts'
import { history, randomHistory } from '../support/history.ts'
import { mt4Html } from '../support/mt4Statement.ts'
import { typedTrade } from '../support/typedTrade.ts'
import { report } from './report.ts'

const TRADES = 100_000

/** Each position as a trader's sheet would have it: no ticket, no seconds and no costs. */
function sheetOf(positions) {
  const rows = positions.map(({ symbol, side, lots, openTime, openPrice, exits }) => {
    const profit = exits.reduce((total, one) => total + one.profit, 0).toFixed(2)
    return [
      symbol,
      side,
      lots,
      openTime.slice(0, -3),
      openPrice,
      exits.at(-1).time.slice(0, -3),
      profit,
    ].join()
  })
  return ['Symbol,Type,Lots,Open Time,Open Price,Close Time,Profit', ...rows].join('\n')
}

/** The processor time of the core's thread. */
async function timeOf(work) {
  const start = process.threadCpuUsage()
  await work()
  const { user, system } = process.threadCpuUsage(start)
  return (user + system) / 1000
}

async function measure(scratch, statement, sheet) {
  const core = createCore(systemPorts(mkdtempSync(join(scratch, 'twins')), builtWorker))
  const call = createClient(core)
  async function importFile(bytes, choices) {
    const file = new Blob([bytes])
    const { job } = await call('imports.begin', { fileName: 'file', size: file.size })
    await upload(call, job, piecesOf(file))
    return (await call('imports.commit', { job, choices })).accounts[0].account
  }
  try {
    const { id, name } = await importFile(mt4Html(history()))
    if (sheet) await importFile(sheet, { account: name, currency: 'USD' })
    const importing = await timeOf(() => importFile(statement))
    const { trades } = await call('statistics.summary', {})
    if (trades !== TRADES) throw new Error(`${trades} trades count.`)
    const times = []
    const trade = typedTrade(id, { openTime: '2021-03-02T10:00:00Z' })
    while (times.length < 11) times.push(await timeOf(() => call('trades.create', { trade })))
    return { importing, saving: times.sort((a, b) => a - b)[5] }
  } finally {
    await core.close()
  }
}

export async function benchTwins(scratch) {
  console.log(`\nTwins, in a statement of ${TRADES.toLocaleString('en-US')} trades`)
  const whole = randomHistory(1, TRADES)
  const statement = mt4Html(whole)
  const closed = whole.positions.slice(0, -2)
  const alone = await measure(scratch, statement)
  for (const [every, goal] of [
    [100, 2],
    [1, 5],
  ]) {
    const twins = closed.filter((_, index) => index % every === 0)
    const { importing, saving } = await measure(scratch, statement, sheetOf(twins))
    const ratio = importing / alone.importing
    const over = `${twins.length.toLocaleString('en-US')} twins`
    report(
      `Import over ${over}`,
      `${(importing / 1000).toFixed(1)} s, ${ratio.toFixed(1)}x one with none`,
      `at most ${goal}x`,
      ratio <= goal,
    )
    report(
      `Saving a trade beside ${over}`,
      `${saving.toFixed(0)} ms of processor time`,
      'at most 100 ms',
      saving <= 100,
    )
  }
}
