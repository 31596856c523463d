// The next trade in the review queue, chart included, with ten years of bars against a week of them.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { createCore } from '../../src-main/core/app/createCore.ts'
import { openJournal } from '../../src-main/core/app/openJournal.ts'
import { batchesOf } from '../../src-main/core/platform/storage/batches.ts'
import { keepBars } from '../../src-main/core/sources/prices/barStore.ts'
import { systemPorts } from '../../src-main/systemPorts.ts'
import { createClient } from '../../src-shared/platform/api/client.ts'
import { piecesOf } from '../../src-shared/platform/api/pieces.ts'
import { DAY } from '../../src-shared/platform/time/zones.ts'
import { upload } from '../../src-shared/sources/importing/upload.ts'
import { barsFrom } from '../support/bars.ts'
import { builtWorker } from '../support/folders.ts'
import { exit, history, position } from '../support/history.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { withApp, withBrowser } from './browser.ts'
import { median, reportRatio } from './report.ts'

const ROUNDS = 3
const LAST_DAY = Date.UTC(2026, 2, 6)
const A_DAY = Array.from({ length: 1440 }, (_, minute) => [50, 61 + (minute % 7), 49 - (minute % 5), 60])

/** Twelve trades of the last four days, held from ten minutes to nine hours. */
const TRADES = [3, 4, 5, 6].flatMap((day) =>
  [
    ['01:00', '01:10'],
    ['03:00', '06:00'],
    ['08:00', '17:00'],
  ].map(([from, to], place) =>
    position(day * 10 + place, {
      openTime: `2026.03.0${day} ${from}:00`,
      firstStop: 1.083,
      exits: [exit({ time: `2026.03.0${day} ${to}:00`, price: 1.086, profit: 100 })],
    }),
  ),
)

async function journalWithBars(folder, days) {
  mkdirSync(folder)
  const ports = systemPorts(folder, builtWorker)
  const core = createCore(ports)
  const call = createClient(core)
  const file = new Blob([mt5Html(history({ positions: TRADES }))])
  const { job } = await call('imports.begin', { fileName: 'report.html', size: file.size })
  await upload(call, job, piecesOf(file))
  await call('imports.commit', { job })
  await core.close()

  const dates = Array.from({ length: days }, (_, back) => new Date(LAST_DAY - back * DAY))
  const weekdays = dates.filter((date) => date.getUTCDay() % 6 > 0).toReversed()
  const journal = await openJournal(join(folder, 'journal.db'), ports, () => {})
  for (const some of batchesOf(weekdays, undefined, 100)) {
    const bars = some.flatMap((date) => barsFrom(date.toISOString().slice(0, 19), A_DAY))
    await keepBars(journal, 'mt5:5550001', 'EURUSD', bars)
  }
  journal.close()
  return folder
}

/** Runs in the page. It ends a frame after the next trade's candles are in their figure. */
async function skipAndWait() {
  const frame = () => new Promise((resolve) => void requestAnimationFrame(resolve))
  const drawn = () => document.querySelector('figure[data-timeframe]:has(canvas)')
  const [before, start] = [drawn(), performance.now()]
  dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }))
  while (!drawn() || drawn() === before) {
    if (performance.now() - start > 20_000) throw new Error('The next chart did not come.')
    await frame()
  }
  await frame()
  return performance.now() - start
}

async function timeQueue(page) {
  await page.getByRole('navigation').getByRole('link', { name: 'To Review' }).click()
  await page.locator('figure[data-timeframe] canvas').first().waitFor()
  const times = []
  for (let left = TRADES.length - 1; left > 0; left--) {
    await page.waitForTimeout(300)
    times.push(await page.evaluate(skipAndWait))
  }
  return times
}

export async function benchChart(scratch, days = 3652) {
  const folders = [
    await journalWithBars(join(scratch, 'years'), days),
    await journalWithBars(join(scratch, 'week'), 7),
  ]
  const times = [[], []]
  await withBrowser(async (browser) => {
    for (let round = 0; round < ROUNDS; round++)
      for (const [place, folder] of folders.entries())
        times[place].push(...(await withApp(browser, folder, timeQueue)))
  })
  reportRatio('Next trade, ten years of bars', median(times[0]), median(times[1]), 1.5)
}
