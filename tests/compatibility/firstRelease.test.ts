// A computer still on release 0.1 syncs with one on this version. firstRelease/ holds the server that both start from,
// and for each test what the real 0.1 sent and the journal that it was left with.
//
// To record a new test, set PIPBOOK_FIRST_RELEASE to a built checkout of commit 4a53dfd. Its core then runs here.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeEach, expect, onTestFinished, test } from 'vitest'
import { ADA, device, syncAll } from '../support/devices.ts'
import { testFolder } from '../support/journal.ts'
import { testServer } from '../support/server.ts'
import { typedTrade } from '../support/typedTrade.ts'
import { MADE_AT, recordsIn, serverFrom, unzipped, zipFolder } from './archives.ts'
import * as later from './laterKinds.ts'

const { ADDED, ALONE, BASKETS, DAY, JOINED, NOTED, PLAN, RICH, SPLIT } = later
const KEPT = join(import.meta.dirname, 'firstRelease')
const CHECKOUT = process.env.PIPBOOK_FIRST_RELEASE

const computer = (server, folder) => device(server, folder, { now: () => MADE_AT })
const recordsOf = ({ folder }) => recordsIn(join(folder, 'journal.db'))

async function signedIn(desktop) {
  await desktop.signIn()
  await desktop.sync()
  return desktop
}

beforeEach(async () => {
  if (!CHECKOUT || existsSync(KEPT)) return
  const server = await testServer('sqlite')
  const desktop = computer(server)
  await desktop.call('session.signUp', ADA)
  await desktop.signIn()
  await later.writeLaterKinds(desktop)
  // Typed before the statement came. This version joins the two, and 0.1 shows both.
  const closings = [{ time: '2026-02-12T12:00:00Z', lots: '1', price: '1.2701' }]
  const opening = { symbol: 'GBPUSD', openTime: '2026-02-12T08:00:00Z', openPrice: '1.27', closings }
  await desktop.call('trades.create', { trade: typedTrade(BASKETS, opening), notes: { emotion: 'Calm' } })
  await desktop.note(JOINED, { 'tag:late': true })
  await desktop.sync()
  await server.close()
  mkdirSync(KEPT)
  zipFolder(server.env.DATA_DIR, join(KEPT, 'server.zip'))
})

async function realComputer(server, onSend) {
  const load = (file) => import(pathToFileURL(join(CHECKOUT, file)).href)
  const [{ createCore }, { systemPorts }, { createClient }] = await Promise.all(
    ['src-main/core/createCore.ts', 'src-main/systemPorts.ts', 'src-shared/api/client.ts'].map(load),
  )
  const folder = testFolder()
  const core = createCore({
    ...systemPorts(folder, pathToFileURL(join(CHECKOUT, 'out/main/importWorker.cjs'))),
    keychain: { get: async () => null, set: async () => false, delete: async () => {} },
    computer: { platform: 'linux', home: folder, roaming: folder },
    now: () => MADE_AT + 60_000,
    usualServer: server.address,
    fetch(url, init) {
      const { pathname } = new URL(url)
      if (pathname === '/sync/push') onSend(['POST /sync/push', init.body])
      if (init.method === 'PUT') onSend([`PUT ${pathname}`, Buffer.from(init.body).toString('base64')])
      return fetch(url, init)
    },
  })
  onTestFinished(() => core.close())
  const call = createClient(core)
  await call('trades.page', {})
  if ((await call('session.signIn', { ...ADA, remember: false })).localJournal)
    await call('session.adopt', { adopt: true })
  await call('sync.now', {})
  return {
    folder,
    core,
    call,
    discard: async (id) => call('trades.delete', await call('trades.get', { id })),
    async type(subject, field, value) {
      const seen = (await call('notes.get', subject))[field]?.flatMap(({ heads }) => heads) ?? []
      await call('notes.save', { subject, edits: [{ field, value, seen, head: crypto.randomUUID() }] })
    },
  }
}

/**
 * `old.does(work)` works offline and then syncs, and in a replay sends what was sent then. So it may build only on
 * what both computers started with. `old.upgrade()` opens its journal with this version.
 */
async function twoComputers(name) {
  const server = await serverFrom(KEPT)
  const desktop = await signedIn(computer(server))
  const file = join(KEPT, `${name}.zip`)
  const isKept = existsSync(file)
  const folder = isKept ? unzipped(file) : testFolder()
  const rounds = isKept ? JSON.parse(readFileSync(join(folder, 'sent.json'), 'utf8')) : []
  const real = !isKept && (await realComputer(server, (request) => rounds.at(-1)?.push(request)))

  async function record(work) {
    rounds.push([])
    await work(real)
    await real.call('sync.now', {})
  }
  async function replay() {
    const { call } = await server.signIn(ADA.email, ADA.password)
    for (const [route, body] of rounds.shift()) {
      const answer = await call(route, route.startsWith('PUT') ? Buffer.from(body, 'base64') : body)
      expect([answer.status, answer.body.refused ?? []], route).toEqual([200, []])
    }
  }
  async function keep() {
    await real.core.close()
    for (const part of ['journal.db', 'screenshots'].filter((one) => existsSync(join(real.folder, one))))
      await cp(join(real.folder, part), join(folder, part), { recursive: true })
    writeFileSync(join(folder, 'sent.json'), JSON.stringify(rounds))
    zipFolder(folder, file)
  }
  /** Both then hold the same records, and so does a computer that knows only the server. */
  async function upgrade() {
    if (real) await keep()
    const upgraded = await signedIn(computer(server, folder))
    await syncAll([desktop, upgraded])
    const fresh = await signedIn(computer(server))
    for (const other of [upgraded, fresh]) expect(recordsOf(other)).toEqual(recordsOf(desktop))
    return [desktop, upgraded, fresh]
  }
  return { desktop, server, old: { does: isKept ? replay : record, upgrade } }
}

const trade = (id) => ({ kind: 'trade', id })
const versions = async ({ call }, subject, field) =>
  (await call('notes.get', subject))[field]?.map(({ value }) => value).toSorted()

test('what 0.1 does not know outlasts its edits of the same records', async () => {
  const { old } = await twoComputers('edits')
  await old.does(async ({ call, type }) => {
    await type(trade(NOTED), 'rating', 4)
    await type(DAY, 'review', 'Kept to it')
    await call('accounts.update', { id: BASKETS, name: 'Challenge' })
    await call('playbook.save', { ...(await call('playbook.list', {}))[0], description: 'At the low' })
    const [{ rules }] = await call('limits.standings', {})
    await call('limits.save', { account: BASKETS, rules: { ...rules, tradesPerDay: 3 } })
    await call('backups.restore', await call('backups.create', {}))
  })
  for (const one of await old.upgrade()) {
    await later.expectLaterKinds(one)
    expect(await versions(one, trade(ADDED), 'rating')).toEqual([4])
    expect(await versions(one, DAY, 'review')).toEqual(['Kept to it'])
    expect(await one.call('accounts.list', {})).toMatchObject([{ name: 'Challenge' }])
    expect(await one.call('playbook.list', {})).toMatchObject([{ description: 'At the low' }])
    expect(await one.call('limits.statuses', {})).toMatchObject([{ rules: { tradesPerDay: 3 } }])
  }
})

test('what both write offline is all kept, also under a renamed tag and in a deleted account', async () => {
  const { desktop, old } = await twoComputers('offline')
  await desktop.note(ADDED, { rationale: `${RICH}\nAt the desk` })
  await desktop.note(DAY, { plan: `${PLAN}\nAt the desk` })
  await desktop.call('choices.rename', { field: 'tags', from: 'sweep', to: 'raid' })
  await old.does(async ({ call, type }) => {
    await type(trade(NOTED), 'rationale', `${RICH} and on the laptop`)
    await type(trade(ADDED), 'rationale', 'Added too soon')
    await type(DAY, 'plan', `${PLAN}\nOn the laptop`)
    await type(trade(SPLIT), 'tag:sweep', true)
    const { trades } = await call('trades.page', { filter: { symbol: 'NZDUSD' } })
    await type(trade(trades[0].id), 'rationale', 'Still open')
  })
  await desktop.sync()
  expect(await desktop.call('trades.emptyTrash', {})).toEqual({ erased: 0, restored: ['Given up'] })
  for (const one of await old.upgrade()) {
    expect(await one.texts(ADDED)).toEqual(
      [`${RICH}\nAt the desk`, `${RICH} and on the laptop`, 'Added too soon'].toSorted(),
    )
    expect(await versions(one, DAY, 'plan')).toEqual([`${PLAN}\nAt the desk`, `${PLAN}\nOn the laptop`])
    expect((await one.call('trades.get', { id: SPLIT })).notes.tags).toHaveLength(1)
    expect(await one.trades({ symbol: 'NZDUSD' })).toMatchObject([{ notes: { rationale: 'Still open' } }])
  }
})

test('an idea keeps its notes when 0.1 deletes the position that holds them', async () => {
  const { desktop, old } = await twoComputers('trash')
  await old.does(({ discard }) => discard(NOTED))
  await desktop.sync()
  await later.expectIdeaNotes(desktop, ADDED)
  await desktop.call('trades.emptyTrash', {})
  for (const one of await old.upgrade()) await later.expectIdeaNotes(one, ADDED)
})

test('emptying Trash on 0.1 takes no note or picture from what stays', async () => {
  const { desktop, old } = await twoComputers('emptyTrash')
  await old.does(async ({ call, discard }) => {
    const { trades } = await call('trades.page', { filter: { account: BASKETS } })
    const twin = trades.find(({ id }) => id.startsWith('manual:'))
    for (const id of [NOTED, SPLIT, twin.id]) await discard(id)
    await call('trades.emptyTrash', {})
  })
  await desktop.sync()
  for (const one of await old.upgrade()) {
    expect((await one.trades({ account: BASKETS })).map(({ id }) => id)).toEqual([ADDED, ALONE, JOINED])
    await later.expectIdeaNotes(one, ADDED)
    expect(await versions(one, trade(ALONE), 'emotion')).toEqual(['Calm'])
    await later.expectBesideTrades(one)
    expect(await one.call('notes.recovered', {})).toEqual([])
  }
})

test("the broker's trade keeps the stop and risk of a typed twin that 0.1 deletes", async () => {
  const { desktop, old } = await twoComputers('twinRisk')
  const twinOn = async (call) =>
    (await call('trades.page', { filter: { account: BASKETS } })).trades.find(({ id }) =>
      id.startsWith('manual:'),
    )
  await old.does(async ({ call, type }) => {
    const { id } = await twinOn(call)
    await type(trade(id), 'initialStop', '1.2695')
    await type(trade(id), 'risk', '50')
  })
  await desktop.sync()
  const kept = { r: 0.2, notes: { emotion: 'Calm', initialStop: '1.2695', risk: '50' } }
  expect(await desktop.call('trades.get', { id: ALONE })).toMatchObject(kept)

  await old.does(async ({ call, discard }) => {
    await discard((await twinOn(call)).id)
    await call('trades.emptyTrash', {})
  })
  await desktop.sync()
  for (const one of await old.upgrade()) {
    expect(await one.call('trades.get', { id: ALONE })).toMatchObject(kept)
    expect(await versions(one, trade(JOINED), 'risk')).toBeUndefined()
  }
})

test('a note that was handed over is not brought back by a computer that hears of the delete later', async () => {
  const { desktop, old, server } = await twoComputers('trash')
  const laptop = await signedIn(computer(server))
  await old.does(({ discard }) => discard(NOTED))
  await desktop.sync()
  await desktop.note(ADDED, { rationale: 'Rewritten' })
  // This version hands notes over as it deletes.
  await desktop.discard(JOINED)
  await desktop.note(ALONE, { 'tag:late': null })
  await syncAll([desktop, laptop])
  expect(await laptop.texts(ADDED)).toEqual(['Rewritten'])
  expect(await versions(laptop, trade(ALONE), 'tag:late')).toBeUndefined()
})

test('a whole idea that 0.1 deletes stays in Trash', async () => {
  const { desktop, old } = await twoComputers('wholeIdea')
  await old.does(async ({ discard }) => {
    for (const id of [NOTED, ADDED]) await discard(id)
  })
  await desktop.sync()
  for (const one of await old.upgrade())
    expect((await one.trades({ trashed: true })).map(({ id }) => id)).toEqual([NOTED, ADDED])
})

test("a trade that 0.1 restores is not put back in its Trash by a tag's renaming", async () => {
  const { desktop, old } = await twoComputers('restore')
  await old.does(({ discard }) => discard(JOINED))
  await desktop.sync()
  await desktop.call('choices.rename', { field: 'tags', from: 'late', to: 'chased' })
  await old.does(({ call }) => call('trades.restore', { id: JOINED }))
  await syncAll([desktop])
  for (const one of await old.upgrade()) {
    expect(await one.call('trades.get', { id: JOINED })).toMatchObject({ notes: { tags: ['chased'] } })
    // 0.1 takes any value here for a delete, and emptying its Trash would erase the trade.
    expect(recordsOf(one)[`trade ${JOINED}`].trashed.heads).toEqual([])
  }
})

test('Purge All on 0.1 takes only trades, and its backup brings them back with all that it does not know', async () => {
  const { desktop, old } = await twoComputers('purge')
  let backup
  await old.does(async ({ call }) => ({ backup } = await call('trades.purge', {})))
  await desktop.sync()
  expect([await desktop.trades(), await desktop.call('notes.recovered', {})]).toEqual([[], []])
  await later.expectBesideTrades(desktop)

  await old.does(({ call }) => call('backups.restore', { name: backup }))
  await desktop.sync()
  for (const one of await old.upgrade()) await later.expectLaterKinds(one)
})
