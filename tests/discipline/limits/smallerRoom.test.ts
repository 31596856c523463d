// On 100,000 with a 5% daily limit and a 10% overall one.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { cashKindOf } from '../../../src-shared/journal/accounts/cashKind.ts'
import { lotSize } from '../../../src-shared/discipline/sizing/lotSize.ts'
import { lossesAtStops } from '../../../src-shared/discipline/limits/openStops.ts'
import { exit, history, position } from '../../support/history.ts'
import { closing, manualJournal, movingClock, testJournal } from '../../support/journal.ts'
import { held, rulesOf } from '../../support/limits.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'

const RULES = rulesOf('ftmo-2-step-1')
const DEPOSIT = {
  ticket: 1,
  time: '2026.01.02 09:00:00',
  type: 'balance',
  amount: 100_000,
  comment: 'Deposit',
}
const LOSS = position(10, { exits: [exit({ price: 1.055, profit: -3000 })], comment: 'secretword' })
const TABLE =
  'Ticket,Symbol,Type,Volume,Open Time,Open Price,Close Time,Close Price,Profit\n10,EURUSD,buy,1,2026-03-02 10:00:00,1.085,2026-03-02 14:00:00,1.055,-3000\n'
const told = (changes) => history({ cash: [DEPOSIT], savedAt: '2026.03.02 16:00:00', ...changes })
const clock = () => movingClock('2026-03-02T15:00:00Z')

async function withLimits(journal, rules = RULES) {
  const [{ id: account }] = await journal.call('accounts.list', {})
  await journal.call('limits.save', { account, rules })
  const status = async () => (await journal.call('limits.statuses', {}))[0]
  async function rooms() {
    const { dailyLoss, maxLoss } = await status()
    return [dailyLoss.room, maxLoss.room]
  }
  async function lots() {
    const { market, status: now } = await journal.call('companion.inputs', { account })
    return lotSize(
      { symbol: 'EURUSD', entry: '1.1', stop: '1.097', risk: '1000', commission: '0' },
      market,
      now,
    ).lots
  }
  const trashAll = async () =>
    Promise.all((await journal.trades()).map((trade) => journal.call('trades.delete', trade)))
  return { ...journal, account, status, rooms, lots, trashAll }
}

const byHand = async () => withLimits(await manualJournal('USD', clock()))

async function imported(file, rules) {
  const journal = testJournal(undefined, clock())
  await journal.importFile(file, { account: 'Challenge', currency: 'USD' })
  return withLimits(journal, rules)
}

describe('a trade with no amount', () => {
  const lost = { outcome: 'LOSS', closings: [closing()] }

  test.each([
    ['stop', { initialStop: '1.04' }],
    ['typed risk', { risk: '4500' }],
    ['typed risk, where that is more than its stop', { initialStop: '1.08', risk: '4500' }],
  ])('that lost counts at its %s', async (_, notes) => {
    const { record, rooms, lots, status } = await byHand()
    await record(lost, notes)
    expect([await rooms(), await lots()]).toEqual([['500', '5500'], '1.66'])
    expect((await status()).assumptions).toMatchObject([{ kind: 'atRisk', amount: '4500' }])
  })

  test('and no stop or risk leaves no room, and no breach, until it has one', async () => {
    const { record, rooms, lots, status, note } = await byHand()
    const { id } = await record(lost)
    expect([await rooms(), await lots()]).toEqual([['0', '0'], '0'])
    expect((await status()).dailyLoss).toMatchObject({ isUnknown: true, isBreached: false })
    await note(id, { risk: '300' })
    expect(await rooms()).toEqual(['4700', '9700'])
  })

  test('that won adds no room', async () => {
    const { record, rooms } = await byHand()
    await record({ outcome: 'WIN', closings: [closing()] }, { risk: '4500' })
    expect(await rooms()).toEqual(['5000', '10000'])
  })

  test('that is open with no stop has its typed risk held back, in Trash and once erased too', async () => {
    const { record, lots, trashAll, call } = await byHand()
    await record({}, { risk: '4500' })
    expect(await lots()).toBe('1.66')
    await trashAll()
    expect(await lots()).toBe('1.66')
    await call('trades.emptyTrash', {})
    expect(await lots()).toBe('1.66')
  })

  test('a floating loss uses up the typed risk, and past that the position is unbounded', () => {
    const at = (floating) =>
      lossesAtStops([held({ stop: undefined, risk: '500', floating })], {
        currency: 'USD',
        contracts: {},
        symbols: [],
      })[0]
    expect([at('-200').further, at('100').further, at('-600').gap]).toEqual(['300', '600', 'unbounded'])
  })
})

describe('money out', () => {
  const statement = (comment) =>
    mt4Html(
      told({
        positions: [LOSS],
        cash: [DEPOSIT, { ...DEPOSIT, ticket: 20, time: '2026.03.02 15:00:00', amount: -2100, comment }],
      }),
    )

  test.each([
    ['Dividend #123', '-100', '0'],
    ['US30 adj', '-100', '0'],
    ['Withdrawal fee', '-100', '0'],
    ['Withdrawal to card', '2000', '4900'],
  ])('with the comment "%s" leaves %s today', async (comment, room, overall) => {
    expect(await (await imported(statement(comment))).rooms()).toEqual([room, overall])
  })

  test('the trader can say which it was, and importing again keeps the answer', async () => {
    const { status, rooms, call, importFile } = await imported(statement('US30 adj'))
    const [{ kind, latest }] = (await status()).assumptions
    expect([kind, latest]).toMatchObject(['moneyOut', [{ amount: 2100, label: 'US30 adj' }]])
    await call('accounts.sayMoneyOut', { id: latest[0].id, was: 'withdrawal' })
    await importFile(statement('US30 adj'))
    expect([await rooms(), (await status()).assumptions]).toEqual([['2000', '4900'], []])
    await call('accounts.sayMoneyOut', { id: latest[0].id, was: 'charge' })
    expect([await rooms(), (await status()).assumptions]).toEqual([['-100', '0'], []])
  })

  test("a table's Withdrawal row is known for one", async () => {
    const { rooms } = await imported(`${TABLE}11,,Withdrawal,,2026-03-02 15:00:00,,,,2100\n`)
    expect(await rooms()).toEqual(['2000', '4900'])
  })

  test('money in gives no room unless its type is a charge', () => {
    const kinds = ['balance', 'dividend'].map((type) => cashKindOf({ type, amount: 5, comment: 'Dividend' }))
    expect(kinds).toEqual(['transfer', 'charge'])
  })
})

describe('a deleted loss', () => {
  const report = mt5Html(told({ positions: [LOSS] }))

  test.each([
    ['a table', TABLE],
    ['MetaTrader', report],
  ])('from %s counts in Trash and once erased, and only once when it is imported again', async (_, file) => {
    const { rooms, trashAll, call, importFile, folder } = await imported(file)
    await trashAll()
    expect(await rooms()).toEqual(['2000', '7000'])
    await call('trades.emptyTrash', {})
    expect(await rooms()).toEqual(['2000', '7000'])
    const stored = readFileSync(join(folder, 'journal.db'))
    expect(['secretword', 'EURUSD', '1.055'].filter((text) => stored.includes(text))).toEqual([])
    await importFile(file, { account: 'Challenge' })
    expect(await rooms()).toEqual(['2000', '7000'])
  })

  test('outlives Purge All with its cash entries, and then a restore, where the account has limits', async () => {
    const fee = {
      ...DEPOSIT,
      ticket: 20,
      time: '2026.03.02 15:00:00',
      type: 'charge',
      amount: -50,
      comment: 'secretword',
    }
    const { rooms, call, rows, account } = await imported(
      mt5Html(told({ positions: [LOSS], cash: [DEPOSIT, fee] })),
    )
    const { backup } = await call('trades.purge', {})
    await call('trades.purge', {})
    expect(await rooms()).toEqual(['1950', '6950'])
    expect(rows("select id from records where fields like '%secretword%'")).toEqual([])
    await call('backups.restore', { name: backup })
    expect(await rooms()).toEqual(['1950', '6950'])

    await call('limits.save', { account, rules: null })
    await call('trades.purge', {})
    expect(rows(`select id from records where fields like '%"-3000"%'`)).toEqual([])
  })

  test('stops counting when the trader says that it never happened, until it is deleted anew', async () => {
    const { record, rooms, call, trashAll, account, status } = await byHand()
    const { id } = await record({ closings: [closing({ net: '-700' })] })
    await record({ closings: [closing({ net: '-40' })] })
    await record({ closings: [closing({ net: '900' })] })
    await trashAll()
    expect(await rooms()).toEqual(['4260', '9260'])
    await call('limits.stopCounting', { account, trade: id })
    expect(await rooms()).toEqual(['4960', '9960'])
    await call('trades.restore', { id })
    await trashAll()
    expect(await rooms()).toEqual(['4260', '9260'])
    await call('limits.stopCounting', { account, trade: id })
    await call('trades.emptyTrash', {})
    expect(await rooms()).toEqual(['4960', '9960'])
    await call('limits.stopCounting', { account })
    expect([await rooms(), (await status()).assumptions]).toEqual([['5000', '10000'], []])
  })
})

describe('money that is told twice', () => {
  const report = mt5Html(told({ positions: [position(10)] }))

  test.each([
    ['the statement into the hand-made account', false],
    ['the hand-made account into the statement', true],
  ])('a starting balance and the opening deposit count once, on joining %s', async (_, isReversed) => {
    const journal = await imported(report)
    const { call, rooms, account } = journal
    const { id } = await call('accounts.create', { name: 'Mine', currency: 'USD', startingBalance: '100000' })
    await call('accounts.join', isReversed ? { id, into: account } : { id: account, into: id })
    expect(await rooms()).toEqual(['5500', '10500'])
    expect(await call('accounts.figures', {})).toMatchObject([{ balance: '100500' }])
    const [{ id: leader }] = await call('accounts.list', {})
    expect((await call('accounts.reconciliation', { id: leader })).checks.at(-1)).toMatchObject({
      ours: '100500',
      differences: [],
    })
  })

  test('a starting balance that is a little off, or a second login, gives no room either', async () => {
    const { call, rooms, account, importFile, status } = await imported(report)
    await call('accounts.update', { id: account, startingBalance: '99000' })
    expect(await rooms()).toEqual(['5500', '10500'])
    await call('accounts.update', { id: account, startingBalance: '0' })
    await importFile(
      mt5Html(
        told({ login: '5550002', cash: [{ ...DEPOSIT, time: '2026.02.02 09:00:00' }], positions: [LOSS] }),
      ),
    )
    await call('accounts.join', { id: 'mt5:5550002', into: account })
    expect(await rooms()).toEqual(['2500', '7500'])
    expect((await status()).assumptions).toMatchObject([{ kind: 'fundedTwice', amount: '100000' }])
  })

  test('a joined account that began below the initial balance keeps its starting balance', async () => {
    const { call, rooms, account } = await byHand()
    const { id } = await call('accounts.create', { name: 'Mine', currency: 'USD', startingBalance: '95000' })
    await call('accounts.join', { id, into: account })
    expect(await rooms()).toEqual(['5000', '5000'])
  })

  test("a typed profit adds no room on the days of the broker's statement", async () => {
    const { call, rooms, account } = await imported(report)
    const trade = {
      account,
      symbol: 'EURUSD',
      side: 'LONG',
      lots: '1',
      openPrice: '1.085',
      openTime: '2026-03-02T08:00:00Z',
    }
    await call('trades.create', { trade: { ...trade, closings: [closing({ net: '510' })] } })
    expect(await rooms()).toEqual(['5500', '10500'])
  })

  test.each([
    ['credit', '100,500', '10500'],
    ["in the balance, where the report's own balance has it", '101,500', '11500'],
  ])('an MT5 bonus is %s', async (_, balance, room) => {
    const bonus = { ...DEPOSIT, ticket: 2, time: '2026.02.02 09:00:00', amount: 1000, comment: 'Promo' }
    const type = balance === '100,500' ? 'credit' : 'balance'
    const printed = mt5Html(told({ positions: [position(10)], cash: [DEPOSIT, { ...bonus, type }] }))
    const text = new TextDecoder('utf-16le').decode(printed)
    const at = text.lastIndexOf(`>${type}<`, text.indexOf('Promo'))
    const { rooms } = await imported(`${text.slice(0, at)}>bonus<${text.slice(at + type.length + 2)}`)
    expect((await rooms())[1]).toBe(room)
  })
})
