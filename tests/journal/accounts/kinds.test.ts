import { describe, expect, test } from 'vitest'
import { kindByLabels } from '../../../src-shared/journal/accounts/kind.ts'
import {
  countByKind,
  familyWith,
  unconfirmedAccounts,
  viewOf,
} from '../../../src-shared/journal/accounts/shownAccounts.ts'
import { defaultScope } from '../../../src-shared/journal/query/defaultScope.ts'
import { where } from '../../../src-shared/journal/query/filter.ts'
import { capturedJournal } from '../../support/captured.ts'
import { devicesOfAda, syncAll } from '../../support/devices.ts'
import { exit, history, position } from '../../support/history.ts'
import { testJournal } from '../../support/journal.ts'
import { linkedDesktop } from '../../support/linked.ts'
import { accountRecord, LIVE, mentoring, OTHER, tradeRecord } from '../../support/mentoring.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { testServer } from '../../support/server.ts'

/** $10,000 paid in, and one trade. */
const made = (profit, labels, time = '2026.03.02 14:00:00') =>
  history({ server: 'Example-7', positions: [position(10, { exits: [exit({ profit, time })] })], ...labels })
const DEMO = made(499.22, { login: '5550002', demo: true })

async function journalOf(...histories) {
  const journal = testJournal()
  const ids = []
  for (const one of histories) ids.push((await journal.importFile(mt5Html(one))).account.id)
  return { ...journal, ids, summary: (filter) => journal.call('statistics.summary', { filter }) }
}
const kinds = async ({ call }) => (await call('accounts.list', {})).map(({ kind }) => kind)

describe("an account's kind", () => {
  test.each([
    [undefined, 'Alpari 1', { company: 'Alpari' }],
    [undefined, 'Example-7 1', { server: 'Example-7' }],
    [undefined, 'cTrader USD', {}],
    ['real', 'Example-Live2 1', { server: 'Example-Live2' }],
    ['real', 'My live sheet', {}],
    ['real', 'By hand', undefined],
    ['real', 'Was a demo once', { server: 'Example-7', mode: 'real' }],
    ['demo', 'Exness 1', { server: 'Exness-MT5Trial7' }],
    ['demo', 'Cup', { server: 'Example-7', mode: 'contest' }],
    ['demo', 'Paper trades', undefined],
    ['evaluation', 'Mine', { server: 'FTMO-Demo', mode: 'demo' }],
    ['evaluation', 'Mine', { server: 'Server-3', company: 'FundedNext Ltd', mode: 'real' }],
    ['evaluation', 'FTMO USD', {}],
    ['evaluation', 'Tradovate Apex 100K FULL', {}],
    ['backtest', 'Backtest of the FTMO robot', { backtest: true }],
  ])('is %s for "%s" with the labels %j', (kind, name, labels) => {
    expect(kindByLabels(name, labels)).toBe(kind)
  })

  test("comes from a report, and the trader's own outlives the next report and an export", async () => {
    const journal = await journalOf(made(606.01), DEMO)
    expect(await kinds(journal)).toEqual(['real', 'demo'])
    await journal.call('accounts.update', { id: journal.ids[1], kind: 'funded' })
    await journal.importFile(mt5Html(DEMO))
    expect(await kinds(journal)).toEqual(['real', 'funded'])

    const other = testJournal()
    await other.importFile((await journal.call('exports.create', { format: 'csv' })).bytes)
    expect(await kinds(other)).toEqual(['real', 'funded'])
  })

  test.each(['mt4', 'mt5'])('comes from the %s exporter', async (platform) => {
    expect(await kinds(await capturedJournal(platform, DEMO))).toEqual(['demo'])
  })

  test('comes from MetaApi', async () => {
    const desktop = await linkedDesktop('sqlite', 'mt5', DEMO)
    await desktop.connect()
    expect(await kinds(desktop)).toEqual(['demo'])
  })
})

describe('the accounts in view', () => {
  test('are the real ones, or else the prop ones, or else the demos, and never archived ones beside others', async () => {
    const { call, ids, summary } = await journalOf(
      made(606.01),
      DEMO,
      made(70, { login: '3', server: 'FTMO-Demo' }),
    )
    async function shown() {
      const { filter, leftOut } = defaultScope(await call('accounts.list', {}))
      return [(await summary(filter)).totals[0].net, countByKind(leftOut)]
    }
    expect(await shown()).toEqual(['606.01', '1 prop and 1 demo account'])
    await call('accounts.update', { id: ids[0], archived: true })
    expect(await shown()).toEqual(['70', '1 demo and 1 archived account'])
    await call('accounts.update', { id: ids[2], kind: 'backtest' })
    expect(await shown()).toEqual(['499.22', '1 backtest and 1 archived account'])
    expect((await summary(where({ accountKind: 'backtest' }))).totals[0].net).toBe('70')
  })

  test('add an account that is only assumed to be real to no other, until the trader says its kind', async () => {
    const { call, importFile, summary } = await journalOf()
    const add = async (file) => (await importFile(file)).account.id
    async function shown() {
      const accounts = await call('accounts.list', {})
      const { filter, leftOut } = defaultScope(accounts)
      expect(viewOf(accounts, { family: 'real' }).leftOut).toEqual(leftOut)
      const asked = unconfirmedAccounts(accounts).map(({ id }) => id)
      return [(await summary(filter)).totals[0].net, countByKind(leftOut), asked]
    }
    const first = await add(mt4Html(made(100, { login: '1' })))
    expect(await shown()).toEqual(['100', '', []])
    const second = await add(mt4Html(made(20, { login: '2' })))
    expect(await shown()).toEqual(['100', '1 unconfirmed account', [first, second]])
    await add(mt5Html(made(3)))
    expect(await shown()).toEqual(['3', '2 unconfirmed accounts', [first, second]])
    const accounts = await call('accounts.list', {})
    expect(accounts.map((one) => familyWith(accounts, one).length)).toEqual([1, 1, 1])
    await call('accounts.update', { id: second, kind: 'real' })
    expect(await shown()).toEqual(['23', '1 unconfirmed account', [first]])

    const other = testJournal()
    await other.importFile((await call('exports.create', { format: 'csv' })).bytes)
    expect(unconfirmedAccounts(await other.call('accounts.list', {}))).toMatchObject([{ id: first }])
    await call('accounts.update', { id: first, kind: 'demo' })
    expect(await shown()).toEqual(['23', '1 demo account', []])
  })

  test('go back to the default when the chosen ones are gone', async () => {
    const { call } = await journalOf(made(606.01), DEMO)
    const accounts = await call('accounts.list', {})
    expect(viewOf(accounts, { family: 'all' })).toMatchObject({ name: 'All accounts', leftOut: [] })
    expect(viewOf(accounts, { group: 'Gone' })).toMatchObject({ name: 'Example-7 5550001', isChosen: false })
  })

  test('give the balance that a drawdown is a share of', async () => {
    const { call, ids } = await journalOf(made(-1000), made(0, { login: '3' }, '2026.03.02 11:00:00'), DEMO)
    const drawdown = async (...chosen) =>
      (await call('analytics.analyse', { filter: [{ field: 'account', op: 'anyOf', value: chosen }] }))
        .maxDrawdownPercent
    expect(await drawdown(ids[0])).toBeCloseTo(10)
    expect(await drawdown(ids[0], ids[1])).toBeCloseTo(5)
  })

  test("are a mentor's too, who can ask for the others", async () => {
    const records = [
      accountRecord(OTHER, { kind: 'demo' }),
      tradeRecord(1),
      tradeRecord(2, { account: OTHER, exit: { profit: '100', commission: '0' } }),
    ]
    const { read } = await mentoring('sqlite', records, { accounts: [LIVE, OTHER], money: true })
    expect(await read('/journal')).toMatchObject({ money: [{ net: '675.41' }], leftOut: '1 demo account' })
    expect(await read('/journal?family=demo')).toMatchObject({ money: [{ net: '100' }] })
    expect(await read('/journal?family=all')).toMatchObject({ money: [{ net: '775.41' }], leftOut: '' })
  })
})

test('a group syncs, keeps what two computers add at once, and can be renamed and removed', async () => {
  const devices = await devicesOfAda(await testServer('sqlite'), 2)
  const [desk, laptop] = devices
  const ids = []
  for (const name of ['A', 'B', 'C'])
    ids.push((await desk.call('accounts.create', { name, currency: 'USD' })).id)
  const groups = async () => (await laptop.call('accounts.list', {})).map((account) => account.groups.join())
  await desk.call('accounts.saveGroup', { name: 'Copies', accounts: [ids[0]] })
  await syncAll(devices)
  await desk.call('accounts.saveGroup', { name: 'Copies', was: 'Copies', accounts: [ids[0], ids[1]] })
  await laptop.call('accounts.saveGroup', { name: 'Copies', was: 'Copies', accounts: [ids[0], ids[2]] })
  await syncAll(devices)
  expect(await groups()).toEqual(['Copies', 'Copies', 'Copies'])

  await expect(laptop.call('accounts.saveGroup', { name: 'copies', accounts: ids })).rejects.toThrow(
    'already have',
  )
  await laptop.call('accounts.saveGroup', { name: 'Pair', was: 'Copies', accounts: ids.slice(1) })
  expect(await groups()).toEqual(['', 'Pair', 'Pair'])
  await laptop.call('accounts.saveGroup', { name: 'Pair', was: 'Pair', accounts: [] })
  expect(await groups()).toEqual(['', '', ''])
})

describe('several currencies', () => {
  const mixed = () =>
    journalOf(
      made(100),
      made(50, { login: '2', currency: 'EUR' }, '2026.03.04 14:00:00'),
      made(-3000, { login: '3', currency: 'JPY' }, '2026.03.03 14:00:00'),
    )

  test('name the one that was traded last', async () => {
    const { summary } = await mixed()
    expect(await summary([])).toMatchObject({ latestCurrency: 'EUR', approximate: undefined })
  })

  test('have an approximate total only once each has a rate into the reporting currency', async () => {
    const { call, summary } = await mixed()
    async function totalAt(currency, rates) {
      await call('accounts.setReporting', { currency, rates })
      return (await summary([])).approximate
    }
    expect(await totalAt('USD', { EUR: '1.1' })).toEqual({ currency: 'USD', missing: ['JPY'] })
    // 100 + 50 x 1.1 - 3,000 x 0.0065
    expect(await totalAt('USD', { JPY: '0.0065' })).toEqual({ currency: 'USD', net: '135.5' })
    expect((await summary(where({ currency: 'USD' }))).approximate).toBeUndefined()
    expect(await totalAt('EUR', { USD: '0.9' })).toEqual({ currency: 'EUR', missing: ['JPY'] })
    expect(await totalAt(null)).toBeUndefined()
  })
})
