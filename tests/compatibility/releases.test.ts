// Each folder of releases/ was made by that version, and is never edited. PIPBOOK_KEEP_SAMPLE=1 adds this version's.
import { readdirSync, readFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { ADA, device } from '../support/devices.ts'
import { cents } from '../support/history.ts'
import { testFolder, testJournal } from '../support/journal.ts'
import { everyRow } from '../support/server.ts'
import { MADE_AT, recordsIn, serverFrom, unzipped } from './archives.ts'
import { expectBars, expectFirstKinds, expectServices, FIRST_TRADES } from './firstKinds.ts'
import { expectLaterKinds, LATER_TRADES } from './laterKinds.ts'
import { CHART, makeSample, RATIONALE } from './makeSample.ts'

const RELEASES = join(import.meta.dirname, 'releases')
/** What a server draws at random, and so answers differently each time. */
const RANDOM = ['access_token', 'refresh_token', 'token']

const ACCOUNT = 'mt5:5550001'
/** A sample holds all that the ones before it do. The first two hold only what `live` writes. */
const LIVES = {
  '0.1.0': [],
  '0.1.0+4a53dfd': [],
  '0.1.0+4a53dfd.full': [{ nets: FIRST_TRADES, check: expectFirstKinds }],
}
const EVERYTHING = [...LIVES['0.1.0+4a53dfd.full'], { nets: LATER_TRADES, check: expectLaterKinds }]

async function expectTrades({ call, trades }, lives) {
  const expected = {}
  for (const [currency, net] of [{ USD: 299.45 }, ...lives.map(({ nets }) => nets)].flatMap(Object.entries))
    expected[currency] = (expected[currency] ?? 0) + cents(net)
  const { totals } = await call('statistics.summary', {})
  expect(Object.fromEntries(totals.map(({ currency, net }) => [currency, cents(net)]))).toEqual(expected)
  expect(await trades({ account: ACCOUNT })).toMatchObject([
    {
      id: `${ACCOUNT}/10`,
      net: '500',
      r: 2,
      notes: { rationale: RATIONALE, emotion: 'Calm', tags: ['london'] },
    },
    { id: `${ACCOUNT}/20`, net: '-200.55' },
  ])
}

/** Only a JSON export has no pictures. */
async function expectWhole(journal, sample, lives, { pictures = true } = {}) {
  const { call, trades, folder } = journal
  await expectTrades(journal, lives)
  expect(await trades({ trashed: true })).toMatchObject([{ notes: { rationale: 'In Trash' } }])
  expect(await call('notes.get', { kind: 'day', id: '2026-03-02' })).toMatchObject({
    plan: [{ value: 'Two trades at most' }],
  })
  expect((await call('playbook.list', {}))[0]).toMatchObject({
    name: 'Breakout',
    rules: [{ text: 'Wait for the close' }],
  })
  expect((await call('challenge.get', {})).current.reflections).toMatchObject([{ response: 'To be free' }])
  if (pictures)
    expect(CHART.bytes.equals((await call('screenshots.read', { hash: CHART.hash })).bytes)).toBe(true)
  for (const { check } of lives) await check(journal, { pictures })

  const stored = recordsIn(join(unzipped(join(sample, 'journal.zip')), 'journal.db'))
  expect(recordsIn(join(folder, 'journal.db'))).toMatchObject(stored)
}

/** Leaves out what an upgrade or a start is meant to change. The bytes of screenshots move, and are read back. */
async function lastingRows(env) {
  const { schema_version: _, database_place: _place, screenshots, orders, ...tables } = await everyRow(env)
  return {
    ...tables,
    orders: orders.map(({ checked_at: _checked, ...row }) => row),
    screenshots: screenshots.map(({ bytes: _bytes, ...row }) => row),
  }
}

function randomValues(recorded, given) {
  if (typeof recorded !== 'object' || recorded === null) return []
  return Object.entries(recorded).flatMap(([key, value]) =>
    RANDOM.includes(key) && value ? [[value, given?.[key]]] : randomValues(value, given?.[key]),
  )
}

const CHECKS = {
  async 'the journal opens, whole'(sample, lives) {
    const journal = testJournal(unzipped(join(sample, 'journal.zip')))
    await expectWhole(journal, sample, lives)
    if (lives.length > 0) await expectBars(journal)
  },

  async 'its backup restores'(sample, lives) {
    const folder = testFolder()
    await cp(join(unzipped(join(sample, 'journal.zip')), 'backups'), join(folder, 'backups'), {
      recursive: true,
    })
    const journal = testJournal(folder)
    const [{ name }] = await journal.call('recovery.backups', {})
    await journal.call('backups.restore', { name })
    await expectWhole(journal, sample, lives)
  },

  async 'its exports import'(sample, lives) {
    for (const format of ['json', 'csv', 'xlsx']) {
      const journal = testJournal()
      await journal.importFile(readFileSync(join(sample, `export.${format}`)))
      if (format === 'json') await expectWhole(journal, sample, lives, { pictures: false })
      else await expectTrades(journal, lives)
    }
  },

  async "the server's database opens, with the account, its journal and its plan"(sample, lives) {
    const server = await serverFrom(sample)
    expect(await lastingRows(server.env)).toMatchObject(
      await lastingRows({ DATA_DIR: unzipped(join(sample, 'server.zip')) }),
    )
    const desktop = device(server, undefined, { now: () => MADE_AT })
    await desktop.signIn(ADA)
    await desktop.sync()
    await expectWhole(desktop, sample, lives)
    if (lives.length > 0) await expectServices(desktop)
    expect(await desktop.call('billing.get', {})).toMatchObject({
      renewing: 'basic',
      payments: [{ amount: '15' }],
    })
  },

  async 'the recorded requests get the recorded answers, with fields added at most'(sample) {
    const { address } = await serverFrom(sample)
    const lines = readFileSync(join(sample, 'exchange.jsonl'), 'utf8').trim().split('\n')
    expect(lines.join()).toMatch(/\/sync\/pull.*\/sync\/screenshots.*\/sync\/push/)
    const drawn = []
    const today = (line) => JSON.parse(drawn.reduce((text, [then, now]) => text.replaceAll(then, now), line))
    for (const line of lines) {
      const { request, status, answer } = today(line)
      const response = await fetch(address + request.path, request)
      const given =
        typeof answer === 'string'
          ? Buffer.from(await response.arrayBuffer()).toString('base64')
          : await response.json()
      drawn.push(...randomValues(answer, given))
      expect({ status: response.status, given }, request.path).toMatchObject({
        status,
        given: today(line).answer,
      })
    }
  },
}

describe.each(readdirSync(RELEASES))('of version %s', (version) => {
  test.each(Object.entries(CHECKS))('%s', (_, check) =>
    check(join(RELEASES, version), LIVES[version] ?? EVERYTHING),
  )
})

test('a sample made by this version passes the same checks', async () => {
  const sample = testFolder()
  await makeSample(sample)
  for (const check of Object.values(CHECKS)) await check(sample, EVERYTHING)
  if (process.env.PIPBOOK_KEEP_SAMPLE)
    await cp(sample, join(RELEASES, manifest.version), { recursive: true, force: false, errorOnExist: true })
})
