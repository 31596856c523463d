import { describe, expect, test } from 'vitest'
import { pick, seededRandom } from '../../../src-shared/analysis/statistics/random.ts'
import { exit, history, position } from '../../support/history.ts'
import { closing, movingClock, testJournal } from '../../support/journal.ts'
import { rulesOf } from '../../support/limits.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { typedTrade } from '../../support/typedTrade.ts'

// The broker's clock is two hours ahead of UTC.
const LOSS = position(10, { lots: 5, exits: [exit({ lots: 5, price: 1.079, profit: -3000 })] })
const GAIN = position(20, {
  symbol: 'GBPUSD',
  openTime: '2026.03.04 10:00:00',
  exits: [exit({ time: '2026.03.04 14:00:00' })],
})
const whole = history({ positions: [LOSS, GAIN], savedAt: '2026.03.04 18:00:00' })
const report = mt5Html(whole)
const TABLE = 'Open Time,Close Time,Symbol,Side,Lots,Entry,Exit,Net,Notes\n'
const ROW = '2026-03-02 10:00,2026-03-02 14:00,EURUSD,Buy,5,1.085,1.079,-3000,From my sheet\n'
const STRAY_ROW = '2026-03-03 10:00,2026-03-03 14:00,AUDUSD,Buy,1,0.65,0.651,100,Not listed\n'

const TWIN = {
  lots: '5',
  openTime: '2026-03-02T08:02:00Z',
  openPrice: '1.0856',
  closings: [closing({ time: '2026-03-02T12:00:00Z', lots: '5', price: '1.079' })],
}
const stray = (time, net = '-700') => ({
  symbol: 'AUDUSD',
  openPrice: '0.65',
  openTime: time,
  closings: [closing({ time, net })],
})
const STRAY = stray('2026-03-03T10:00:00Z')

/** The broker's account, known so far only by its deposit. */
async function brokersJournal() {
  const journal = testJournal(undefined, movingClock('2026-03-04T20:00:00Z'))
  const { call } = journal
  const { id: account, name } = (await journal.importFile(mt5Html(history()))).account
  return {
    ...journal,
    account,
    record: (changes, notes, into = account) =>
      call('trades.create', { trade: typedTrade(into, changes), notes }),
    importSheet: (rows) => journal.importFile(TABLE + rows, { account: name, currency: 'USD' }),
    waiting: async () => (await call('twins.unmatched', {})).trades,
    undoImport: async () => call('imports.undo', (await call('imports.history', {}))[0]),
    async totals() {
      const { trades, net } = await journal.figures()
      return [trades, net]
    },
    async rooms() {
      await call('limits.save', {
        account,
        rules: rulesOf('ftmo-2-step-1', { initialBalance: '10000', maxLoss: undefined }),
      })
      const [{ today, funds, assumptions }] = await call('limits.statuses', {})
      return { today, balance: funds.balance, assumed: assumptions.map(({ kind }) => kind) }
    },
  }
}

describe('a clear twin', () => {
  test.each(['before', 'after'])(
    "typed %s the import joins by itself: the broker's figures, and its notes",
    async (when) => {
      const { record, importFile, call, totals, waiting, rooms } = await brokersJournal()
      if (when === 'after') await importFile(report)
      const { id } = await record(TWIN, { rationale: 'Chased it', risk: '1500' })
      await importFile(report)
      expect([await totals(), await waiting(), (await rooms()).balance]).toEqual([[2, -2500], [], '7500'])
      const joined = await call('trades.get', { id })
      expect(joined).toMatchObject({
        source: 'statement',
        net: '-3000',
        r: -2,
        notes: { rationale: 'Chased it' },
      })
      expect((await call('twins.of', joined)).twins).toMatchObject([{ source: 'manual', net: '-3300' }])
      expect(await call('accounts.figures', {})).toMatchObject([{ trades: 2, balance: '7500' }])
    },
  )

  test.each([
    ['the time of entry', '2026-03-02 10:00', '497'],
    ['only the day', '2026-03-02', '497'],
    ['the time of entry, and no costs', '2026-03-02 10:00', '500'],
    ['only the day, and no costs', '2026-03-02', '500'],
  ])("of a broker's first trade joins it, from a sheet with %s", async (_, time, net) => {
    const broker = [
      'Ticket,Open,Type,Volume,Symbol,Price,Close,Price,Commissions,Profit,Trade duration in seconds',
      '71,2026-03-02 10:00:10,buy,1,EURUSD,1.085,2026-03-02 14:00:00,1.09,-3,500,14390',
      '72,2026-03-04 10:00:00,buy,1,GBPUSD,1.27,2026-03-04 11:00:00,1.269,-3,-100,3600',
    ].join('\n')
    const own = `Date,Pair,Side,Lots,Entry,Exit,Net,Notes\n${time},EURUSD,Buy,1,1.085,1.09,${net},Waited`
    for (const files of [
      [broker, own],
      [own, broker],
    ]) {
      const { importFile, trades } = testJournal()
      for (const file of files) await importFile(file, { account: 'Challenge', currency: 'USD' })
      expect(await trades()).toMatchObject([{ net: '497', notes: { rationale: 'Waited' } }, { net: '-103' }])
    }
  })

  test('joins a position that MT4 closed in parts', async () => {
    const { importFile, call, trades } = testJournal()
    const exits = [
      exit({ lots: 0.5, time: '2026.03.02 12:00:00', profit: 250 }),
      exit({ lots: 0.5, profit: 250 }),
    ]
    const { account } = await importFile(mt4Html(history({ positions: [position(10, { exits })] })))
    const trade = typedTrade(account.id, { openTime: '2026-03-02T08:00:00Z' })
    await call('trades.create', { trade, notes: { rationale: 'Scaled out' } })
    expect(await trades()).toMatchObject([{ net: '500', notes: { rationale: 'Scaled out' } }])
  })

  test.each(['csv', 'xlsx'])('that was parted and counted still counts after a %s export', async (format) => {
    const { record, importFile, call } = await brokersJournal()
    const { id } = await record(TWIN)
    await importFile(report)
    await call('twins.part', { id, other: (await call('trades.get', { id })).id })
    await call('twins.count', { id })
    const copy = testJournal()
    await copy.importFile((await call('exports.create', { format })).bytes)
    expect(await copy.figures()).toMatchObject({ trades: 3, net: -5800 })
    await copy.importFile(report)
    expect(await copy.figures()).toMatchObject({ trades: 3, net: -5800 })
  })

  test('can be parted, and then waits; and matched again', async () => {
    const { record, importFile, call, totals, waiting, trades } = await brokersJournal()
    const { id } = await record(TWIN, { rationale: 'Chased it' })
    await importFile(report)
    const pair = { id, other: (await call('trades.get', { id })).id }
    await call('twins.part', pair)
    expect(await waiting()).toMatchObject([
      { trade: { id, notes: { rationale: 'Chased it' } }, isCounted: false, likely: undefined },
    ])
    expect([await totals(), (await trades())[0].notes]).toEqual([[2, -2500], {}])
    await call('twins.match', { id: pair.other, other: id })
    expect([await waiting(), (await trades())[0]]).toMatchObject([
      [],
      { net: '-3000', notes: { rationale: 'Chased it' } },
    ])
  })

  test('goes to Trash with its trade, comes back with it, and is erased with it', async () => {
    const { record, importFile, call, totals, trades, rooms, waiting } = await brokersJournal()
    const { id } = await record(TWIN, { rationale: 'Chased it' })
    await importFile(report)
    await call('trades.delete', await call('trades.get', { id }))
    expect([await totals(), (await rooms()).balance]).toEqual([[1, 500], '7500'])
    await call('trades.restore', { id })
    expect((await trades())[0].notes.rationale).toBe('Chased it')
    await call('trades.delete', await call('trades.get', { id }))
    expect(await call('trades.emptyTrash', {})).toEqual({ erased: 1 })
    expect([await totals(), await waiting(), (await rooms()).balance]).toEqual([[1, 500], [], '7500'])
  })

  test("that was deleted leaves the broker's trade alone, and is not lost a second time", async () => {
    const { record, importFile, call, totals, rooms } = await brokersJournal()
    await call('trades.delete', await record(TWIN))
    await importFile(report)
    expect([await totals(), (await rooms()).balance]).toEqual([[2, -2500], '7500'])
  })

  test("counts by itself where the broker's was deleted", async () => {
    const { record, importFile, call, totals, trades } = await brokersJournal()
    await importFile(report)
    await call('trades.delete', (await trades())[0])
    await record(TWIN)
    expect(await totals()).toEqual([2, -2800])
  })

  test('in another account is only offered, and counts until the trader decides', async () => {
    const { record, importFile, call, totals, waiting } = await brokersJournal()
    const { id: copies } = await call('accounts.create', { name: 'Copies', currency: 'USD' })
    const { id } = await record(TWIN, {}, copies)
    expect((await importFile(report)).warnings).toMatchObject([{ code: 'unmatched' }])
    const [{ isCounted, likely }] = await waiting()
    expect([isCounted, likely.net, await totals()]).toEqual([true, '-3000', [3, -5800]])
    const apart = await call('twins.part', { id, other: likely.id })
    expect([await waiting(), await totals()]).toEqual([[], [3, -5800]])
    await call('trades.undo', apart)
    await call('twins.matchLikely', {})
    expect([await waiting(), await totals()]).toEqual([[], [2, -2500]])
  })

  test('joins once its account is joined with the broker’s, and parts when they are separated', async () => {
    const { record, importFile, call, totals, account } = await brokersJournal()
    const { id } = await call('accounts.create', { name: 'By hand', currency: 'USD' })
    await record(TWIN, {}, id)
    await importFile(report)
    await call('accounts.join', { id, into: account })
    expect(await totals()).toEqual([2, -2500])
    await call('accounts.join', { id, into: null })
    expect(await totals()).toEqual([3, -5800])
  })
})

describe('a trade that the statement does not list', () => {
  test('counts nowhere, until it is counted after all', async () => {
    const { record, importFile, call, totals, waiting, rooms } = await brokersJournal()
    const { id } = await record(STRAY)
    await importFile(report)
    expect([await totals(), (await rooms()).balance]).toEqual([[2, -2500], '7500'])
    expect((await call('exports.create', { format: 'csv' })).trades).toBe(2)
    expect(await call('twins.counts', {})).toEqual({ notCounted: 1, maybeTwice: 0, likely: 0 })
    await call('twins.count', { id })
    expect([await totals(), await waiting(), (await rooms()).balance]).toEqual([[3, -3200], [], '6800'])
    await call('twins.count', { id, counts: false })
    expect(await totals()).toEqual([2, -2500])
  })

  test('can be moved to an account of the same currency, also from a sheet that comes again', async () => {
    const { record, importFile, importSheet, call, waiting, trades } = await brokersJournal()
    await importFile(report)
    await record(STRAY)
    await importSheet(STRAY_ROW)
    const [euros, { id: account }] = [
      await call('accounts.create', { name: 'Euros', currency: 'EUR' }),
      await call('accounts.create', { name: 'Demo', currency: 'USD' }),
    ]
    for (const { trade } of await waiting()) {
      await expect(call('twins.move', { id: trade.id, account: euros.id })).rejects.toThrow('in USD')
      await call('twins.move', { id: trade.id, account })
    }
    await importSheet(STRAY_ROW)
    expect(await waiting()).toEqual([])
    expect(await trades({ account })).toMatchObject([
      { net: '-700' },
      { net: '100', openedAt: Date.parse('2026-03-03T08:00:00Z'), notes: { rationale: 'Not listed' } },
    ])
  })

  test('counts between two statements, and after the last', async () => {
    const { record, importFile, totals, rooms } = await brokersJournal()
    await importFile(mt5Html(history({ positions: [LOSS], savedAt: '2026.03.02 18:00:00' })))
    await importFile(mt5Html({ ...whole, positions: [GAIN], cash: [] }))
    await record(STRAY)
    await record(stray('2026-03-04T17:00:00Z', '-50'))
    expect([await totals(), (await rooms()).today]).toEqual([[4, -3250], '450'])
  })

  test('counts if it opened within the statement and closed after it', async () => {
    const { record, importFile, totals } = await brokersJournal()
    await importFile(report)
    await record({ ...stray('2026-03-04T17:00:00Z'), openTime: STRAY.openTime })
    expect(await totals()).toEqual([3, -3200])
  })

  test('still takes its loss from the room, and gives no profit, where the broker may have yet to list it', async () => {
    const { record, importFile, call, totals, rooms } = await brokersJournal()
    await importFile(report)
    await record(stray('2026-03-04T15:50:00Z'))
    await record(stray('2026-03-04T15:55:00Z', '900'))
    expect([await totals(), await rooms()]).toEqual([
      [2, -2500],
      { today: '-200', balance: '6800', assumed: ['unmatched'] },
    ])
    await call('trades.purge', {})
    expect((await rooms()).today).toBe('-200')
  })

  test('counts if it closed after the statement showed it open', async () => {
    const { record, importFile, rooms, call } = await brokersJournal()
    await importFile(
      mt5Html(history({ positions: [{ ...LOSS, exits: [] }], savedAt: '2026.03.02 11:00:00' })),
    )
    const { id } = await record(TWIN)
    expect((await rooms()).balance).toBe('6700')
    const [open] = await call('twins.candidates', { id })
    await call('twins.match', { id, other: open.id })
    expect(await rooms()).toMatchObject({ balance: '6700' })
  })

  test("is offered on the page of the broker's trade, to be matched from there", async () => {
    const { record, importFile, call, trades } = await brokersJournal()
    await importFile(report)
    const { id } = await record(STRAY)
    const [first] = await trades()
    expect(await call('twins.candidates', { id: first.id, search: 'aud' })).toMatchObject([{ id }])
  })

  test("gives way to a feed up to the feed's latest fill", async () => {
    const { importFile, call, account } = await brokersJournal()
    await importFile(report)
    const exported = JSON.parse(
      Buffer.from((await call('exports.create', { format: 'json' })).bytes).toString(),
    )
    const fed = testJournal()
    const feed = (ticket) => {
      const records = exported.records.flatMap((one) => {
        if (one.id === `${account}/${ticket}`)
          return { ...one, fields: { 'facts.exporter': one.fields['facts.statement'] } }
        return one.kind === 'account' ? one : []
      })
      return fed.importFile(JSON.stringify({ ...exported, records }))
    }
    await feed(10)
    await fed.call('trades.create', { trade: typedTrade(account, STRAY) })
    expect((await fed.figures()).net).toBe(-3700)
    await feed(20)
    expect((await fed.figures()).net).toBe(-2500)
  })
})

describe('a sheet', () => {
  test('gives one row to each trade of the broker, and the rest wait', async () => {
    const { importFile, importSheet, totals, waiting, trades } = await brokersJournal()
    await importSheet(ROW + ROW + STRAY_ROW)
    await importFile(report)
    expect([await totals(), (await waiting()).length]).toEqual([[2, -2500], 2])
    expect((await trades())[0].notes.rationale).toBe('From my sheet')
  })

  test('that has gained a row like another has two trades, and nothing waits', async () => {
    const { importFile, call, figures } = testJournal()
    const first = 'Date,Pair,Direction,Lots,Profit\n2026-03-16,EURUSD,Long,1,-45\n'
    for (const file of [first, `${first}2026-03-16,EURUSD,Long,1,-40\n`])
      await importFile(file, { currency: 'USD' })
    expect([(await figures()).net, (await call('twins.unmatched', {})).total]).toEqual([-85, 0])
  })

  test("gives way to a broker's table, but covers no period itself", async () => {
    const { importFile, call, figures } = testJournal()
    const choices = { account: 'Main', currency: 'USD' }
    const { account } = await importFile(TABLE + ROW + STRAY_ROW, choices)
    await call('trades.create', { trade: typedTrade(account.id, stray('2026-03-02T20:00:00Z')) })
    expect((await figures()).net).toBe(-3600)
    const exness = `ticket,opening_time_utc,closing_time_utc,type,lots,original_position_size,symbol,opening_price,closing_price,profit_usd
7000001,2026-03-02T08:00:00,2026-03-02T12:00:00,buy,5,5,EURUSD,1.085,1.079,-3000
7000002,2026-03-04T08:00:00,2026-03-04T12:00:00,buy,1,1,GBPUSD,1.27,1.275,500`
    await importFile(exness, choices)
    expect([(await figures()).net, (await call('twins.counts', {})).notCounted]).toEqual([-2500, 2])
  })
})

describe('undoing an import', () => {
  test('of the statement brings back what had joined, been matched or been set aside', async () => {
    const { record, importFile, call, trades, undoImport } = await brokersJournal()
    await record(TWIN, { rationale: 'Chased it' })
    await record(stray('2026-03-03T09:00:00Z'))
    const { id } = await record(STRAY)
    const shown = async () => (await trades()).map(({ id, net, notes }) => ({ id, net, notes }))
    const before = await shown()
    await importFile(report)
    await call('twins.match', { id, other: (await trades())[1].id })
    expect(await undoImport()).toMatchObject({ removed: 2, kept: 0 })
    expect(await shown()).toEqual(before)
  })

  test('of a sheet removes its rows, joined or waiting', async () => {
    const { importFile, importSheet, trades, waiting, undoImport } = await brokersJournal()
    await importFile(report)
    await importSheet(ROW + STRAY_ROW)
    expect(await undoImport()).toMatchObject({ removed: 2 })
    expect([await waiting(), (await trades()).map(({ notes }) => notes)]).toEqual([[], [{}, {}]])
  })
})

test.each([1, 2, 3, 4])(
  'what counts follows from the records, however they came about: seed %d',
  async (seed) => {
    const random = seededRandom(seed)
    const journal = await brokersJournal()
    const { call, trades, waiting, record } = journal
    const onOne = (list, act) => async () => {
      const found = await list()
      if (found.length > 0) await act(pick(found, random))
    }
    const shown = async (one) => [
      (await one.trades()).map(({ id, net, notes }) => [id, net, notes.rationale]).sort(),
      (await one.call('twins.unmatched', {})).trades
        .map(({ trade, likely }) => [trade.id, likely?.id])
        .sort(),
    ]
    const steps = [
      () => record(pick([TWIN, TWIN, STRAY], random), { rationale: 'Typed' }),
      () => journal.importFile(report),
      () => journal.importSheet(ROW + STRAY_ROW),
      onOne(
        async () =>
          (await call('imports.history', {})).slice(0, -1).filter(({ state }) => state === 'finished'),
        (one) => call('imports.undo', one),
      ),
      onOne(trades, (one) => call('trades.delete', one)),
      onOne(
        () => trades({ trashed: true }),
        (one) => call('trades.restore', one),
      ),
      onOne(waiting, ({ trade }) => call('twins.count', { id: trade.id })),
      onOne(waiting, ({ trade: { id } }) =>
        onOne(trades, (other) => call('twins.match', { id, other: other.id }))(),
      ),
      onOne(trades, (kept) =>
        onOne(
          async () => (await call('twins.of', kept)).twins,
          ({ id }) => call('twins.part', { id, other: kept.id }),
        )(),
      ),
    ]
    for (let step = 0; step < 25; step++) await pick([...steps, ...steps.slice(0, 2)], random)()
    const copy = testJournal()
    await copy.importFile((await call('exports.create', { format: 'json' })).bytes)
    expect(await shown(copy)).toEqual(await shown(journal))
  },
)
