// The open app's journal, reached as a second program would reach it: to fill it quickly, or to break it.
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { createCore } from '../../src-main/core/app/createCore.ts'
import { systemPorts } from '../../src-main/systemPorts.ts'
import { createClient } from '../../src-shared/platform/api/client.ts'
import { upload } from '../../src-shared/sources/importing/upload.ts'
import { piecesOf } from '../../src-shared/platform/api/pieces.ts'
import { builtWorker } from '../support/folders.ts'
import { exit, history, position } from '../support/history.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { expect } from './app.ts'

/** The companion has no banner. */
const untilOpen = ({ page }) =>
  expect(
    page
      .getByRole('banner')
      .or(page.getByLabel('Lot size', { exact: true }))
      .first(),
  ).toBeVisible()

/** Runs `work` on a core of its own, whose clock stands at `now`. */
export async function elsewhere(app, work, now = Date.now()) {
  await untilOpen(app)
  const core = createCore({
    ...systemPorts(app.folder, builtWorker),
    now: () => now,
    systemZone: () => 'UTC',
  })
  try {
    return await work(createClient(core))
  } finally {
    await core.close()
  }
}

/** One a day from Monday 2 March 2026, closed at 12:00 UTC: EURUSD +$500, GBPUSD -$200 and AUDUSD +$120. */
const THREE_TRADES = Object.entries({ EURUSD: 500, GBPUSD: -200, AUDUSD: 120 }).map(
  ([symbol, profit], index) =>
    position(100 + index, {
      symbol,
      openTime: `2026.03.0${index + 2} 10:00:00`,
      exits: [exit({ time: `2026.03.0${index + 2} 14:00:00`, profit })],
    }),
)

export async function importElsewhere(app, positions = THREE_TRADES) {
  const file = new Blob([mt5Html(history({ positions }))])
  await elsewhere(app, async (call) => {
    const { job } = await call('imports.begin', { fileName: 'report.html', size: file.size })
    await upload(call, job, piecesOf(file))
    await call('imports.commit', { job })
  })
}

/** Ends on the dashboard, once it shows them. */
export async function withTrades(app, positions) {
  await importElsewhere(app, positions)
  await expect(app.page.getByRole('heading', { name: 'Welcome back' })).toBeVisible()
}

function run({ folder }, sql) {
  new Sqlite(join(folder, 'journal.db')).exec(sql).close()
}

/** Every save fails with "no room" until the function that this gives is called. */
export async function failSaves(app) {
  await untilOpen(app)
  app.muteLog()
  run(app, "create trigger refuse before insert on records begin select raise(abort, 'no room'); end")
  run(app, "create trigger refuse_too before update on records begin select raise(abort, 'no room'); end")
  return () => run(app, 'drop trigger refuse; drop trigger refuse_too')
}

/** Every read fails until the function that this gives is called. */
export async function failReads(app, ...more) {
  await untilOpen(app)
  app.muteLog()
  const tables = ['records', 'trade_rows', 'awards', 'note_search', ...more]
  const rename = (from, to) =>
    run(
      app,
      `begin immediate; ${tables.map((name) => `alter table ${name}${from} rename to ${name}${to};`).join('')} commit`,
    )
  rename('', '_away')
  return () => rename('_away', '')
}
