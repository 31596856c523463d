// From a broker's deals, through the server and ordinary sync, to the figures on a desktop.
import { describe, expect, test } from 'vitest'
import { linkedDesktop } from '../../support/linked.ts'
import { asAt, exit, expectedFigures, history, position, randomHistory } from '../../support/history.ts'
import { times } from '../../support/metaApiDeals.ts'
import { mt4Html } from '../../support/mt4Statement.ts'
import { mt5Html } from '../../support/mt5Report.ts'
import { DAY, ENGINES, MINUTE } from '../../support/server.ts'

const statementOf = (platform, whole, options) => (platform === 'mt4' ? mt4Html : mt5Html)(whole, options)
const instantOf = (written) => Date.parse(times(written).time)
const idsAndNets = async ({ trades }) =>
  (await trades()).map(({ id, net, result }) => [id, net, result]).sort()

/** A deal as MetaApi sends it, on 2 March at this hour of the broker's clock. */
function deal(id, positionId, hour, type, entry, volume, price, more) {
  const kind = { type: `DEAL_TYPE_${type}`, entryType: `DEAL_ENTRY_${entry}` }
  return {
    id,
    positionId,
    symbol: 'EURUSD',
    ...times(`2026.03.02 ${hour}:00:00`),
    ...kind,
    volume,
    price,
    profit: 0,
    ...more,
  }
}

const KINDS = [
  ['mt5', {}],
  ['mt5', { numericIds: true, newestFirst: true }],
  ['mt4', { mt4Parts: 'tickets' }],
  ['mt4', { mt4Parts: 'grouped', newestFirst: true }],
  ['mt4', { mt4Parts: 'uncommented', numericIds: true }],
]

describe.each(KINDS)('%s with %o', (platform, ways) => {
  // Its last two positions are open, one of them in part.
  const whole = randomHistory(3, 120)
  whole.positions.at(-1).lots += 1
  whole.positions.at(-1).exits = [exit({ time: whole.savedAt, lots: 1 })]

  test('a statement and then MetaApi, or MetaApi and then a statement, give each trade once, with its notes', async () => {
    const first = await linkedDesktop('sqlite', platform, whole, { ways })
    await first.importFile(statementOf(platform, whole))
    const fromStatement = await idsAndNets(first)
    await first.note(fromStatement[0][0], { rationale: 'Before the link' })
    expect((await first.connect()).outcome).toMatchObject({
      imported: 0,
      updated: 0,
      skipped: 120,
      unexplained: '0',
    })
    expect(await idsAndNets(first)).toEqual(fromStatement)
    expect(await first.texts(fromStatement[0][0])).toEqual(['Before the link'])

    const second = await linkedDesktop('sqlite', platform, whole, { ways })
    expect((await second.connect()).outcome).toMatchObject({ imported: 120, updated: 0, skipped: 0 })
    expect(await second.figures()).toMatchObject(expectedFigures(whole))
    expect(await idsAndNets(second)).toEqual(fromStatement)
    await second.note(fromStatement[0][0], { rationale: 'Before the file' })
    expect(await second.importFile(statementOf(platform, whole))).toMatchObject({
      imported: 0,
      newCashEntries: 0,
      reconciliation: { verdict: 'matches' },
    })
    expect(await idsAndNets(second)).toEqual(fromStatement)
    expect(await second.texts(fromStatement[0][0])).toEqual(['Before the file'])
    expect(await second.call('accounts.list', {})).toHaveLength(1)
  })

  test('syncs at any times add up to the whole history, and count each trade as new once', async () => {
    const long = structuredClone(whole)
    // Held for weeks, far past the overlap of two windows.
    const exits = ['01.12', '01.25', '02.10'].map((day) =>
      exit({ time: `2020.${day} 10:00:00`, lots: 1, swap: -2 }),
    )
    long.positions.push(
      position(900, { lots: 3, openTime: '2020.01.05 10:00:00', entryCommission: -9, exits }),
    )
    const moments = [
      '01.06 12',
      '01.06 23',
      '01.07 15',
      '01.11 00',
      '01.16 00',
      '01.22 00',
      '01.29 00',
      '02.05 00',
      '02.20 00',
    ]
    const [start, ...later] = moments.map((moment) => `2020.${moment}:00:00`)
    const desktop = await linkedDesktop('sqlite', platform, asAt(long, start), {
      ways,
      now: instantOf(start),
    })
    const link = await desktop.connect()
    let imported = link.outcome.imported
    for (const moment of later) {
      desktop.broker.history = asAt(long, moment)
      desktop.clock.now = instantOf(moment)
      const outcome = await desktop.syncLink(link)
      imported += outcome.imported
      expect(outcome.unexplained, moment).toBe('0')
      expect(await desktop.figures(), moment).toMatchObject(expectedFigures(desktop.broker.history))
    }
    expect(imported).toBe(121)
    // Only the first reading began at the beginning.
    expect(desktop.metaApi.requests.filter((line) => line.includes('/time/1970'))).toHaveLength(1)
  })
})

describe.each(ENGINES)('on %s', (engine) => {
  test('a history of more than two pages arrives whole, and a second sync writes nothing', async () => {
    const whole = randomHistory(5, 1100)
    const desktop = await linkedDesktop(engine, 'mt5', whole, { now: instantOf(whole.savedAt) - 2 * DAY })
    const link = await desktop.connect()
    expect(link.outcome).toMatchObject({ imported: 1100, skipped: 0 })
    expect(desktop.metaApi.requests.filter((line) => line.includes('offset=2000'))).toHaveLength(1)
    expect(await desktop.figures()).toMatchObject(expectedFigures(whole))

    const stored = desktop.rows('select fields from records')
    const overlap = desktop.clock.now - 3 * DAY
    const { imported, updated, skipped } = await desktop.syncLink(link)
    const recent = whole.positions.filter(
      (one) => instantOf(one.exits.at(-1)?.time ?? one.openTime) >= overlap,
    )
    expect({ imported, updated, skipped }).toEqual({ imported: 0, updated: 0, skipped: recent.length })
    expect(desktop.rows('select fields from records')).toEqual(stored)
  })
})

test('scale-ins, partial closes and reversals on a netting account', async () => {
  const desktop = await linkedDesktop('sqlite', 'mt5', history({ netting: true }))
  const open = {
    id: 7,
    type: 'POSITION_TYPE_BUY',
    symbol: 'EURUSD',
    ...times('2026.03.02 15:00:00'),
    openPrice: 1.095,
    volume: 0.5,
    stopLoss: 1.09,
  }
  desktop.broker.terminal = {
    deals: [
      deal(1, 7, 10, 'BUY', 'IN', 1, 1.08, { commission: -3, stopLoss: 1.075 }),
      deal(2, 7, 11, 'BUY', 'IN', 1, 1.09, { commission: -3, stopLoss: 1.088 }),
      deal(3, 7, 12, 'SELL', 'OUT', 0.5, 1.095, { commission: -1.5, profit: 500, stopLoss: 1.088 }),
      deal(4, 7, 14, 'SELL', 'INOUT', 2.5, 1.1, { commission: -7.5, profit: 2250, swap: 0.1 + 0.2 }),
      deal(5, 7, 15, 'BUY', 'INOUT', 1.5, 1.095, { commission: -4.5, profit: 500 }),
    ],
    positions: [open],
    balance: 3230.8,
  }
  expect((await desktop.connect()).outcome).toMatchObject({ imported: 3, unexplained: '0' })
  expect(await desktop.trades()).toMatchObject([
    {
      id: 'mt5:5550001/7',
      net: '2735.3',
      facts: { side: 'LONG', lots: '2', openPrice: '1.085', firstStop: '1.075', lastStop: '1.088' },
    },
    { id: 'mt5:5550001/7~1', net: '495.5', facts: { side: 'SHORT', lots: '1', openPrice: '1.1' } },
    { id: 'mt5:5550001/7~2', result: 'PENDING', facts: { side: 'LONG', lots: '0.5', lastStop: '1.09' } },
  ])
})

test('a leg that a later report stored under the first number keeps its record and its notes', async () => {
  const exits = [exit({ time: '2026.03.05 10:00:00', price: 1.089, profit: 100 })]
  const short = position(10, { side: 'sell', openTime: '2026.03.02 14:00:00', openPrice: 1.09, exits })
  const whole = history({ netting: true, positions: [position(10), short], cash: [] })
  const desktop = await linkedDesktop('sqlite', 'mt5', whole)
  await desktop.importFile(mt5Html(whole, { from: '2026.03.04' }))
  await desktop.note('mt5:5550001/10', { rationale: 'The short' })
  const last = { ...deal(3, 10, 10, 'BUY', 'OUT', 1, 1.089, { profit: 100 }), ...times(exits[0].time) }
  const deals = [
    deal(1, 10, 10, 'BUY', 'IN', 1, 1.085),
    deal(2, 10, 14, 'SELL', 'INOUT', 2, 1.09, { profit: 500 }),
    last,
  ]
  desktop.broker.terminal = { deals, positions: [], balance: 600 }
  expect((await desktop.connect()).outcome).toMatchObject({ imported: 1, skipped: 1 })
  expect((await desktop.trades()).map(({ net, notes }) => [net, notes.rationale])).toEqual([
    ['500', undefined],
    ['100', 'The short'],
  ])
})

test('a fill that the broker cancels later leaves its trade, and the notes of a void trade are kept', async () => {
  const desktop = await linkedDesktop('sqlite', 'mt5', history(), { now: instantOf('2026.03.03 09:00:00') })
  const deals = [
    deal(1, 7, 10, 'BUY', 'IN', 1, 1.08),
    deal(2, 7, 11, 'SELL', 'OUT', 1, 1.09, { profit: 1000 }),
    deal(3, 8, 12, 'BUY', 'IN', 1, 1.08),
    deal(4, 8, 13, 'SELL', 'OUT', 0.5, 1.081, { profit: 50 }),
    deal(5, 8, 14, 'SELL', 'OUT', 0.5, 1.09, { profit: 500 }),
  ]
  desktop.broker.terminal = { deals, positions: [], balance: 1550 }
  const link = await desktop.connect()
  await desktop.note('mt5:5550001/7', { rationale: 'A spike' })
  await desktop.sync()

  const cancelled = deals.map((one) =>
    [1, 2, 5].includes(one.id) ? { ...one, type: `${one.type}_CANCELED`, profit: 0 } : one,
  )
  desktop.broker.terminal = { deals: cancelled, positions: [], balance: 50 }
  await desktop.syncLink(link)
  expect(await idsAndNets(desktop)).toEqual([['mt5:5550001/8', '50', 'PENDING']])
  expect(await desktop.call('notes.recovered', {})).toMatchObject([{ texts: ['A spike'] }])
})

test('close-by, cash entries, and positions whose entry the broker no longer lists', async () => {
  const desktop = await linkedDesktop('sqlite', 'mt5', history())
  const cash = (id, type, profit, more) => ({ id, type, profit, ...times('2026.03.01 09:00:00'), ...more })
  const old = {
    type: 'POSITION_TYPE_SELL',
    symbol: 'EURUSD',
    ...times('2025.01.06 10:00:00'),
    openPrice: 1.2,
  }
  desktop.broker.terminal = {
    deals: [
      cash(90, 'DEAL_TYPE_BALANCE', 1000),
      cash(91, 'DEAL_TYPE_CREDIT', 300),
      cash(92, 'DEAL_DIVIDEND', 0.54, { symbol: 'AAPL', positionId: 5 }),
      cash(93, 'DEAL_TYPE_COMMISSION_DAILY', 0, { commission: -2 }),
      deal(1, 11, 10, 'BUY', 'IN', 1, 1.08),
      deal(2, 12, 11, 'SELL', 'IN', 0.4, 1.09),
      deal(3, 11, 12, 'SELL', 'OUT_BY', 0.4, 1.09, { profit: 400 }),
      deal(4, 12, 12, 'BUY', 'OUT_BY', 0.4, 1.08),
      deal(5, 13, 13, 'SELL', 'OUT', 2, 1.1, { profit: -70 }),
      deal(6, 14, 14, 'BUY', 'OUT', 1, 1.1, { profit: 10 }),
    ],
    positions: [
      { ...old, id: 14, volume: 2 },
      { ...old, id: 15, volume: 1 },
    ],
    balance: 1338.54,
  }
  expect((await desktop.connect()).outcome).toMatchObject({ imported: 5, unexplained: '0' })
  const shown = (await desktop.trades()).map(({ facts, net, result }) => [
    facts.ticket,
    facts.side,
    facts.lots,
    net,
    result,
  ])
  expect(shown.sort()).toEqual([
    ['11', 'LONG', '1', '400', 'PENDING'],
    ['12', 'SHORT', '0.4', '0', 'BREAKEVEN'],
    ['13', 'LONG', '2', '-70', 'LOSS'],
    ['14', 'SHORT', '3', '10', 'PENDING'],
    ['15', 'SHORT', '1', undefined, 'PENDING'],
  ])
  expect(desktop.rows('select type, amount from cash_entries order by amount').map(Object.values)).toEqual([
    ['commission daily', -2],
    ['dividend', 0.54],
    ['credit', 300],
    ['balance', 1000],
  ])
})

test.each([
  ['mt5', 2],
  ['mt4', undefined],
])('the stop of an entry deal gives R on %s: %s', async (platform, r) => {
  const whole = history({ positions: [position(10, { firstStop: 1.0825, lastStop: 1.084 })] })
  const desktop = await linkedDesktop('sqlite', platform, whole)
  await desktop.connect()
  const [trade] = await desktop.trades()
  expect([trade.r, trade.facts.lastStop]).toEqual([r, '1.084'])
})

test('a stop that is moved on a quiet position follows, and leaves the first', async () => {
  const open = position(10, { firstStop: 1.08, lastStop: 1.08, exits: [] })
  const desktop = await linkedDesktop('sqlite', 'mt5', history({ positions: [open] }))
  const link = await desktop.connect()
  open.lastStop = 1.086
  await desktop.syncLink(link)
  expect(await desktop.trades()).toMatchObject([{ facts: { firstStop: '1.08', lastStop: '1.086' } }])
})

test.each(['mt4', 'mt5'])(
  'a first history that is still loading on %s is read until it is whole',
  async (platform) => {
    const whole = randomHistory(3, 40)
    const desktop = await linkedDesktop('sqlite', platform, whole, { ways: { historySeconds: 300 } })
    expect((await desktop.connect()).outcome).toMatchObject({ imported: 40, unexplained: '0' })
    expect(await desktop.figures()).toMatchObject(expectedFigures(whole))
  },
)

test('an emptied account does not pass for one with no history', async () => {
  const desktop = await linkedDesktop('sqlite', 'mt5', history(), { ways: { historySeconds: 60 } })
  const cash = (id, profit, time) => ({ id, type: 'DEAL_TYPE_BALANCE', profit, ...times(time) })
  const deals = [
    cash(1, 100, '2026.03.01 09:00:00'),
    deal(2, 7, 10, 'BUY', 'IN', 1, 1.08),
    deal(3, 7, 11, 'SELL', 'OUT', 1, 1.079, { profit: -100 }),
  ]
  desktop.broker.terminal = { deals, positions: [], balance: 0 }
  expect((await desktop.connect()).outcome).toMatchObject({ imported: 1, unexplained: '0' })
})

test('a first history that stalls is completed by the next scheduled sync', async () => {
  const options = { env: { DEFAULT_PLAN: 'basic' } }
  const desktop = await linkedDesktop('sqlite', 'mt5', history({ positions: [position(10)] }), options)
  desktop.broker.withholds = ({ positionId }) => positionId !== undefined
  expect((await desktop.connect()).outcome).toMatchObject({ imported: 0, unexplained: '500' })
  desktop.broker.withholds = undefined
  await desktop.pass(15 * MINUTE)
  await desktop.sync()
  expect((await desktop.links())[0].outcome).toMatchObject({ imported: 1, unexplained: '0' })
})

test('a deal that a terminal learns of late is found, inside the overlap or by the balance', async () => {
  const recent = position(11, { exits: [exit({ time: '2026.03.15 10:00:00' })] })
  const desktop = await linkedDesktop('sqlite', 'mt5', history({ positions: [position(10), recent] }))
  desktop.broker.withholds = ({ id }) => [100, 101, 111].includes(id)
  const link = await desktop.connect()
  expect(link.outcome).toMatchObject({ imported: 1, unexplained: '1000' })
  desktop.broker.withholds = undefined
  expect(await desktop.syncLink(link)).toMatchObject({ imported: 1, updated: 1, unexplained: '0' })
  expect(await desktop.figures()).toMatchObject({ closedTrades: 2, net: 1000 })
})

test('a fee shows as unexplained until a statement brings it, and an undone statement leaves the trade', async () => {
  const whole = history({ positions: [position(10, { exits: [exit({ fee: -1.25 })] })] })
  const desktop = await linkedDesktop('sqlite', 'mt5', whole)
  await desktop.importFile(mt5Html(whole))
  expect((await desktop.connect()).outcome.unexplained).toBe('-1.25')
  expect((await desktop.figures()).net).toBe(498.75)
  const [{ id }] = await desktop.call('imports.history', {})
  await desktop.call('imports.undo', { id })
  expect((await desktop.figures()).net).toBe(500)
  expect(desktop.rows('select amount from cash_entries')).toEqual([{ amount: 10_000 }])
})

test('a statement that MetaApi has overtaken still matches to the cent', async () => {
  const exits = [
    exit({ lots: 0.5, profit: 250 }),
    exit({ time: '2026.03.10 10:00:00', lots: 0.5, profit: 100 }),
  ]
  const whole = history({ positions: [position(10, { exits })] })
  const desktop = await linkedDesktop('sqlite', 'mt5', whole)
  await desktop.connect()
  const { reconciliation } = await desktop.importFile(mt5Html(asAt(whole, '2026.03.05 10:00:00')))
  expect([reconciliation.verdict, (await desktop.figures()).net]).toEqual(['matches', 350])
})

test('erased trades stay away from scheduled syncs, and come back when the trader asks', async () => {
  const recent = position(11, { exits: [exit({ time: '2026.03.16 10:00:00' })] })
  const options = { env: { DEFAULT_PLAN: 'basic' } }
  const desktop = await linkedDesktop(
    'sqlite',
    'mt5',
    history({ positions: [position(10), recent] }),
    options,
  )
  const link = await desktop.connect()
  await desktop.call('trades.purge', {})
  await desktop.sync()
  await desktop.pass(20 * MINUTE)
  await desktop.sync()
  expect((await desktop.links())[0].lastSync).toBeGreaterThan(link.lastSync)
  expect(await desktop.trades()).toEqual([])
  expect(await desktop.syncLink(link)).toMatchObject({ imported: 2, skipped: 0 })
  await desktop.discard('mt5:5550001/11')
  expect(await desktop.syncLink(link)).toMatchObject({ imported: 0, skipped: 1 })
  expect(await desktop.trades()).toHaveLength(1)
})

test.each([
  [undefined, '2026-03-02T08:00:00Z'],
  [0, '2026-03-02T10:00:00Z'],
  [5.5, '2026-03-02T04:30:00Z'],
])("the broker's clock is worked out from its deals: UTC+%s", async (offsetHours, openedAt) => {
  const desktop = await linkedDesktop('sqlite', 'mt5', history({ offsetHours, positions: [position(10)] }))
  await desktop.connect()
  expect(await desktop.trades()).toMatchObject([{ openedAt: Date.parse(openedAt) }])
})

test.each([
  [true, 1],
  [false, 2],
])('the same login at another broker is asked about (the same: %s)', async (sameAccount, accounts) => {
  const desktop = await linkedDesktop('sqlite', 'mt5', history({ positions: [position(10)] }))
  await desktop.importFile(
    mt5Html(history({ server: 'Other-Live', company: 'Other Ltd', positions: [position(20)] })),
  )
  const link = await desktop.connect()
  expect(link.problem).toMatchObject({ kind: 'same-account', message: expect.stringContaining('Other-Live') })
  expect(await desktop.syncLink(link, { sameAccount })).toMatchObject({ imported: 1 })
  expect(await desktop.call('accounts.list', {})).toHaveLength(accounts)
})

test('an answer that cannot be read imports nothing, and says so', async () => {
  const desktop = await linkedDesktop('sqlite', 'mt5', history({ positions: [position(10)] }))
  desktop.metaApi.fail(/history-deals/, { status: 200, body: [{ id: '1', profit: 'much' }] })
  expect((await desktop.connect()).problem.message).toContain('not understood')
  expect(desktop.rows('select * from records')).toEqual([])
})
