// 2,000 connected devices, of which 200 edit without a pause, beside a bare route. All on loopback.
import { on } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { loadavg } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createDatabase, startPostgres } from '../support/postgres.ts'
import { signUp } from '../support/serverClient.ts'
import { spawnServer } from '../support/serverProcess.ts'
import { benchLeaderboard } from './leaderboard.ts'
import { Device, drive } from './loadClients.ts'
import { median, report } from './report.ts'

/** Each has two devices. */
const TRADERS = 1000
const EDITORS = 200
const ROUNDS = 3
const SECONDS = { warmUp: 2, round: 4, kill: 8 }
const TELL_PEAK =
  "--import=data:text/javascript,process.on('message',()=>process.send(process.resourceUsage().maxRSS))"

const range = (length) => Array.from({ length }, (_, index) => index)
const push = (device) => device.push()

async function inGroups(items, work) {
  const results = []
  for (let start = 0; start < items.length; start += 50)
    results.push(...(await Promise.all(items.slice(start, start + 50).map(work))))
  return results
}

async function peakMegabytes({ child }) {
  child.send('peak')
  for await (const [message] of on(child, 'message')) if (message !== 'ready') return message / 1024
}

function reportPace(work, { perSecond, p99 }) {
  report(work, `${perSecond.toFixed(0)} a second, p99 ${p99.toFixed(0)} ms`, '')
}

async function comparePushes(editors, bareServers) {
  const bare = range(EDITORS).map((number) => new Device(bareServers, number, 'none'))
  const rounds = { bare: [], pipbook: [] }
  for (const devices of [bare, editors]) await drive(devices, SECONDS.warmUp, push)
  for (let round = 0; round < ROUNDS; round += 1) {
    rounds.bare.push(await drive(bare, SECONDS.round, push))
    rounds.pipbook.push(await drive(editors, SECONDS.round, push))
  }
  const [baseline, pace] = Object.values(rounds).map((paces) => ({
    perSecond: median(paces.map(({ perSecond }) => perSecond)),
    p99: median(paces.map(({ p99 }) => p99)),
  }))
  reportPace('Bare route, one insert', baseline)
  reportPace('Pushes of one trade', pace)
  const share = pace.perSecond / baseline.perSecond
  report('  against the bare route', `${share.toFixed(2)}x`, 'at least 0.33x', share >= 1 / 3)
}

/** What an editor was told is stored must have reached both devices, once, and have taken one number. */
function reportRecords(pairs) {
  const count = { acknowledged: 0, lost: 0, doubled: 0, retries: 0 }
  for (const pair of pairs) {
    const { acknowledged, retries, cursor } = pair[0]
    count.acknowledged += acknowledged.length
    count.retries += retries
    count.doubled += Math.max(0, cursor.latest - acknowledged.length)
    for (const { pulled } of pair) {
      const held = new Set(pulled)
      count.lost += acknowledged.filter((id) => !held.has(id)).length
      count.doubled += pulled.length - held.size
    }
  }
  const { acknowledged, lost, doubled, retries } = count
  const isSound = lost + doubled === 0
  report(
    `Of ${acknowledged} records`,
    `${lost} lost, ${doubled} doubled, ${retries} sent again`,
    'none, none',
    isSound,
  )
  if (!isSound) process.exitCode = 1
}

async function load(servers, bareServers) {
  const pairs = await inGroups(range(TRADERS), async (number) => {
    const { session } = await signUp(servers[number % servers.length].address, `trader${number}`)
    return [0, 1].map((which) => new Device(servers, number + which, session.access_token))
  })
  const devices = pairs.flat()
  await inGroups(devices, (device) => device.connect())
  const editing = pairs.slice(0, EDITORS)
  const editors = editing.map(([editor]) => editor)
  await comparePushes(editors, bareServers)

  // As the app does it: the editor pulls its edit back, and the other device pulls when it is told to.
  const pullAll = () => inGroups(editing.flat(), (device) => device.pull())
  await pullAll()
  for (const [, other] of editing) other.onNotice = () => other.pull()
  const edit = (device) => device.push().then(() => device.pull())
  reportPace('Edits, with both devices pulling', await drive(editors, SECONDS.round, edit))

  const [survivor, victim] = servers
  let memory = 0
  if (victim) {
    const driving = drive(editors, SECONDS.kill, edit)
    await sleep(SECONDS.kill * 500)
    memory += await peakMegabytes(victim)
    victim.isKilled = true
    await victim.stop('SIGKILL')
    reportPace('  with one process killed midway', await driving)
    await Promise.all(devices.map(({ reconnected }) => reconnected))
  }
  await pullAll()
  reportRecords(editing)
  const open = devices.filter(({ socket }) => socket.readyState === socket.OPEN).length
  report('Connected at the end', String(open), String(devices.length), open === devices.length)
  memory += await peakMegabytes(survivor)
  report('Peak memory, of all its processes', `${memory.toFixed(0)} MB`, 'under 500 MB', memory < 500)
}

async function benchEngine(title, processes, newEnv) {
  console.log(`\n${title}, load average ${loadavg()[0].toFixed(1)}`)
  const env = await newEnv()
  const [servers, bareServers] = [[], []]
  try {
    while (servers.length < processes) {
      servers.push(await spawnServer({ ...env, NODE_OPTIONS: TELL_PEAK }))
      bareServers.push(await spawnServer(env, [join(import.meta.dirname, 'bareServer.ts')]))
    }
    await load(servers, bareServers)
  } finally {
    await Promise.all([...servers, ...bareServers].map(({ stop }) => stop()))
  }
  await benchLeaderboard(newEnv)
}

export async function benchLoad(scratch) {
  const onSqlite = () => ({ DATA_DIR: mkdtempSync(join(scratch, 'load')), PASSWORD_COST: '10' })
  await benchEngine('Load on SQLite', 1, onSqlite)
  const postgres = await startPostgres({ isDurable: true })
  const onPostgres = async () => ({ ...onSqlite(), DATABASE_URL: (await createDatabase(postgres.url)).url })
  await benchEngine('Load on PostgreSQL, two processes', 2, onPostgres).finally(postgres.stop)
}
