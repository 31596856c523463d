// Lives a few days as a trader, and leaves in a folder all that was stored and said.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { ADA, BEN, device } from '../support/devices.ts'
import { exit, history, position } from '../support/history.ts'
import { startModel } from '../support/model.ts'
import { mt5Html } from '../support/mt5Report.ts'
import { payingServer } from '../support/paying.ts'
import { DAY } from '../support/server.ts'
import { picture } from '../support/serverClient.ts'
import { MADE_AT, zipFolder } from './archives.ts'
import { tryServices, writeFirstKinds } from './firstKinds.ts'
import { writeLaterKinds } from './laterKinds.ts'

export const CHART = picture(200, 'chart')
export const RATIONALE = 'Retest of the Asian high — "clean" ✓'

async function live({ call, importFile, note, record, discard }) {
  const lost = exit({ time: '2026.03.03 14:00:00', price: 1.083, profit: -200.55 })
  await importFile(mt5Html(history({ positions: [position(10), position(20, { exits: [lost] })] })))
  await note('mt5:5550001/10', { rationale: RATIONALE, emotion: 'Calm', risk: '250', 'tag:london': true })
  await call('screenshots.add', { trade: 'mt5:5550001/10', name: 'chart.png', bytes: CHART.bytes })
  await note({ kind: 'day', id: '2026-03-02' }, { plan: 'Two trades at most' })
  await call('playbook.save', { name: 'Breakout', rules: [{ text: 'Wait for the close' }] })
  await call('challenge.save', { run: 1, day: 1, response: 'To be free' })
  await discard(await record('In Trash'))
}

/** Ben paid for Basic two days ago, and has had some of it back. */
async function payAsBen(ben, { flutterwave, server, skipTo }) {
  const payment = await flutterwave.pay((await ben.call('billing.checkout', { planId: 'basic' })).link)
  await server.catchUp()
  flutterwave.refund(payment, 5)
  await skipTo(new Date(MADE_AT).toISOString())
}

/** Each request that a device makes, with its answer. Bytes are in base64. */
function listenIn(line) {
  const exchange = []
  line.meddle = async (_, send, { method, headers, body }) => {
    const response = await send()
    const { pathname, search } = new URL(response.url)
    const bytes = Buffer.from(await response.clone().arrayBuffer())
    const isJson = response.headers.get('content-type').includes('json')
    const answer = isJson ? JSON.parse(bytes) : bytes.toString('base64')
    exchange.push({
      request: { method, path: pathname + search, headers, body },
      status: response.status,
      answer,
    })
    return response
  }
  return exchange
}

export async function makeSample(folder) {
  const model = await startModel('anthropic')
  onTestFinished(model.close)
  const world = await payingServer('sqlite', { now: MADE_AT - 2 * DAY, env: model.env })
  const [first, ben] = [ADA, BEN].map(() => device(world.server, undefined, { now: () => MADE_AT }))
  await ben.call('session.signUp', BEN)
  await ben.signIn(BEN)
  await payAsBen(ben, world)
  await first.call('session.signUp', ADA)
  await first.signIn(ADA, { remember: false })
  await live(first)
  await writeFirstKinds(first)
  await writeLaterKinds(first)
  await world.flutterwave.pay((await first.call('billing.checkout', { planId: 'basic' })).link)
  await world.server.catchUp()
  await tryServices(first, ben, { ...world, model })
  await first.call('session.updateUser', { onLeaderboard: false })
  await first.sync()
  await first.call('backups.create', {})
  for (const format of ['json', 'csv', 'xlsx'])
    writeFileSync(join(folder, `export.${format}`), (await first.call('exports.create', { format })).bytes)
  await first.core.close()
  zipFolder(first.folder, join(folder, 'journal.zip'))
  await world.server.catchUp()
  await world.server.close()
  zipFolder(world.server.env.DATA_DIR, join(folder, 'server.zip'))

  // Waiting for the broker has moved the clock.
  world.clock.now = MADE_AT
  await world.restart({ FLUTTERWAVE_SECRET_KEY: '' })
  const second = device(world.server, undefined, { now: () => MADE_AT })
  const exchange = listenIn(second.line)
  await second.signIn()
  await second.sync()
  await second.note('mt5:5550001/20', { rationale: 'From the laptop' })
  await second.sync()
  await second.call('billing.get', {})
  await second.call('community.leaderboard', {})
  writeFileSync(join(folder, 'exchange.jsonl'), exchange.map((step) => `${JSON.stringify(step)}\n`).join(''))
}
