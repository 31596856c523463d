// How long limits take to work out over a long history. A terminal asks for it every second.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { createCore } from '../../src-main/core/app/createCore.ts'
import { systemPorts } from '../../src-main/systemPorts.ts'
import { createClient } from '../../src-shared/platform/api/client.ts'
import { upload } from '../../src-shared/sources/importing/upload.ts'
import { piecesOf } from '../../src-shared/platform/api/pieces.ts'
import { builtWorker } from '../support/folders.ts'
import { randomHistory } from '../support/history.ts'
import { money, rulesOf } from '../support/limits.ts'
import { report } from './report.ts'

const TRADES = 100_000

function csvOf({ positions }) {
  const rows = positions.flatMap(({ ticket, symbol, side, lots, openTime, openPrice, exits: [exit] }) =>
    exit
      ? [[ticket, symbol, side, lots, openTime, openPrice, exit.time, exit.price, exit.profit].join()]
      : [],
  )
  return ['Ticket,Symbol,Type,Lots,Open Time,Open Price,Close Time,Close Price,Profit', ...rows].join('\n')
}

async function reportMedian(work, run, before = async () => {}) {
  const times = []
  while (times.length < 21) {
    await before()
    const start = process.threadCpuUsage()
    await run()
    const { user, system } = process.threadCpuUsage(start)
    times.push((user + system) / 1000)
  }
  const median = times.sort((a, b) => a - b)[10]
  report(work, `${median.toFixed(1)} ms of processor time`, 'at most 100 ms', median <= 100)
}

export async function benchLimits(scratch) {
  console.log(`\nLimits, over ${TRADES.toLocaleString('en-US')} trades`)
  const core = createCore(systemPorts(mkdtempSync(join(scratch, 'limits')), builtWorker))
  const call = createClient(core)
  try {
    const file = new Blob([csvOf(randomHistory(1, TRADES))])
    const { job } = await call('imports.begin', { fileName: 'trades.csv', size: file.size })
    await upload(call, job, piecesOf(file))
    await call('imports.commit', { job, choices: { currency: 'USD' } })
    const [{ id: account }] = await call('accounts.list', {})
    const { dailyLoss, minDays } = rulesOf('high-stakes-1')
    const holding = { largestSize: { lots: '5', of: 'allOpen' }, flatOnWeekends: true }
    await call('limits.save', { account, rules: rulesOf('ftmo-1-step', { dailyLoss, minDays, ...holding }) })

    const statuses = () => call('limits.statuses', {})
    const trade = {
      account,
      symbol: 'EURUSD',
      side: 'LONG',
      lots: '1',
      openPrice: '1.1',
      openTime: '2026-01-05T10:00:00Z',
    }
    await reportMedian('Every rule, after a price', statuses)
    await reportMedian('Every rule, after a trade', statuses, () => call('trades.create', { trade }))

    // A floor and a target that no run meets, so that each lasts as long as it can.
    const far = money('1000000000')
    await call('limits.save', {
      account,
      rules: rulesOf('ftmo-1-step', {
        dailyLoss: undefined,
        maxLoss: { amount: far, trails: true },
        target: far,
      }),
    })
    await reportMedian('Chance of passing, slowest', () => call('programmes.chance', { account }))
  } finally {
    await core.close()
  }
}
