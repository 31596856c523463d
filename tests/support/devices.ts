// Real cores on real folders, signed in to a real server, with a line between them that a test can disturb.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { openJournal } from '../../src-main/core/app/openJournal.ts'
import { utcTime } from '../../src-shared/platform/time/brokerClock.ts'
import { DAY } from '../../src-shared/platform/time/zones.ts'
import { testFolder, testJournal, testPorts } from './journal.ts'
import { typedTrade } from './typedTrade.ts'

export const ADA = { handle: 'ada', email: 'ada@example.com', password: 'Correct1horse' }
export const BEN = { handle: 'ben', email: 'ben@example.com', password: 'Correct2horse' }

/** How many trades each server's devices have recorded. */
const recorded = new WeakMap()

const QUERY_TABLES = {
  trades: 'key',
  closings: 'trade',
  trade_links: 'part',
  cash_entries: 'key',
  trade_marks: 'trade',
  conflicts: 'record',
  awards: 'key',
  cited_screenshots: 'record',
  '(select rowid as record, text from note_search)': 'record',
}

/** Every record and query row, under the record's id in place of its key, which differs between devices. */
export function tablesOf(folder) {
  const db = new Sqlite(join(folder, 'journal.db'), { readonly: true })
  try {
    const tables = Object.entries(QUERY_TABLES).map(([table, key]) => {
      const rows = db
        .prepare(`select t.*, r.id as owner from ${table} t join records r on r.key = t.${key}`)
        .all()
      return [table, rows.map((row) => JSON.stringify({ ...row, [key]: undefined })).toSorted()]
    })
    const records = db.prepare('select kind, id, fields, unsent from records order by kind, id').all()
    return { records, ...Object.fromEntries(tables) }
  } finally {
    db.close()
  }
}

/** Runs `work` on a folder's journal with no API in between, as another version of Pipbook might. */
export async function directly(folder, work) {
  const journal = await openJournal(join(folder, 'journal.db'), testPorts(folder), () => {})
  try {
    return await work(journal)
  } finally {
    journal.close()
  }
}

export function copyOf(folder) {
  const copy = testFolder()
  cpSync(folder, copy, { recursive: true, filter: (path) => !path.endsWith('-lock') })
  return copy
}

/**
 * `line.meddle(path, send)` stands between the device and the server while it is set: it can fail before `send`, fail
 * after it, or do something meanwhile. `line.paths` lists every request.
 */
export function device(server, folder = testFolder(), ports = {}) {
  const line = { meddle: undefined, paths: [], skew: 0 }
  const journal = testJournal(folder, {
    usualServer: server.address,
    now: () => Date.now() + line.skew,
    fetch(url, init) {
      const { pathname } = new URL(url)
      line.paths.push(pathname)
      // A server in this process restarts before a kept connection can notice that it closed.
      const send = () => fetch(url, { ...init, headers: { ...init.headers, connection: 'close' } })
      return line.meddle ? line.meddle(pathname, send, init) : send()
    },
    ...ports,
  })
  const { call } = journal
  return {
    ...journal,
    line,
    sync: () => call('sync.now', {}),
    status: () => call('sync.status', {}),
    async signIn(user = ADA, { adopt = true, remember = true } = {}) {
      const { localJournal } = await call('session.signIn', { ...user, remember })
      if (localJournal) await call('session.adopt', { adopt })
    },
    /** Records an open trade, in an account that it makes if there is none. Each is an idea of its own. */
    async record(rationale, facts?) {
      const [{ id: account } = await call('accounts.create', { name: 'By hand', currency: 'USD' })] =
        await call('accounts.list', {})
      const earlier = recorded.get(server) ?? 0
      recorded.set(server, earlier + 1)
      const openTime = utcTime(Date.parse(typedTrade(account).openTime) - (earlier % 500) * 31 * DAY)
      const trade = typedTrade(account, { openTime, ...facts })
      return (await call('trades.create', { trade, notes: { rationale } })).id
    },
    async texts(id) {
      const sheet = await call('notes.get', { kind: 'trade', id })
      return sheet.rationale?.map(({ value }) => value).toSorted() ?? []
    },
    discard: async (id) => call('trades.delete', await call('trades.get', { id })),
  }
}

export const cutOff = () => Promise.reject(new TypeError('fetch failed'))

/** The server does what was asked on `lost`, and the answer never arrives. */
export const losingReplies = (lost) => async (path, send) => {
  const answer = await send()
  if (path !== lost) return answer
  await answer.arrayBuffer()
  return cutOff()
}

/** Devices that are all signed in as Ada. */
export async function devicesOfAda(server, count) {
  const devices = Array.from({ length: count }, () => device(server))
  await devices[0].call('session.signUp', ADA)
  for (const one of devices) await one.signIn()
  return devices
}

/** Twice round, so that what the last one sent reaches the first. */
export async function syncAll(devices) {
  for (const one of [...devices, ...devices]) await one.sync()
}
