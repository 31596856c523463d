import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { pick, seededRandom } from '../../../src-shared/analysis/statistics/random.ts'
import { during, inUnit, where } from '../../../src-shared/journal/query/filter.ts'
import { DAY, HOUR } from '../../../src-shared/platform/time/zones.ts'
import { analysedJournal } from '../../support/analysed.ts'
import { closing } from '../../support/journal.ts'

const iso = (at) => new Date(at).toISOString().replace('.000', '')
const near = (value) => (value === null ? null : expect.closeTo(value, 5))
const PRICES = { EURUSD: [1.1, 0.0001], USDJPY: [150, 0.01], XAUUSD: [2400, 0.1] }

/** 90 trades in two currencies, some closed in parts and some half open. `sql` holds the same as plain tables. */
async function twinJournals() {
  const journal = await analysedJournal()
  const { call, record, note, account: USD } = journal
  const { id: EUR } = await call('accounts.create', { name: 'Euros', currency: 'EUR' })
  await call('accounts.update', { id: USD, startingBalance: '10000' })
  const sql = new Sqlite(':memory:')
  sql.exec(`create table trades (id, currency, symbol, side, setup, rating, risk, moved, isClosed);
    create table parts (id, at, cents); create table tags (id, tag)`)
  const insert = (table, ...row) =>
    sql.prepare(`insert into ${table} values (${row.map(() => '?')})`).run(row)
  const random = seededRandom(7)
  for (let id = 0; id < 90; id++) {
    const [currency, symbol] = [pick(['USD', 'USD', 'EUR'], random), pick(Object.keys(PRICES), random)]
    const [side, setup] = [pick(['LONG', 'SHORT'], random), pick(['Dip', 'Break', undefined], random)]
    const [rating, risk] = [pick([2, 5, undefined], random), pick(['40', '75', undefined], random)]
    const [opened, moved] = [Date.UTC(2025, 11, 1) + id * DAY + HOUR, Math.floor(random() * 80) - 40]
    const [entry, pip] = PRICES[symbol]
    const price = (entry + moved * pip * (side === 'LONG' ? 1 : -1)).toFixed(4)
    const lots = pick([['1'], ['1'], ['1'], ['0.5', '0.5'], ['0.5']], random)
    const closings = lots.map((size, part) => {
      const [time, cents] = [
        iso(opened + HOUR + part * (20 * DAY + HOUR)),
        id % 15 ? Math.floor(random() * 2e4) - 1e4 : 0,
      ]
      insert('parts', id, time, cents)
      return closing({ time, lots: size, price, net: (cents / 100).toFixed(2) })
    })
    const facts = {
      account: { USD, EUR }[currency],
      symbol,
      side,
      openTime: iso(opened),
      openPrice: String(entry),
    }
    const trade = await record({ ...facts, closings })
    // Or else it would share the notes of an earlier position that is still open.
    const { positions } = await call('ideas.get', { id: trade.id })
    if (positions.length > 1) await call('ideas.split', { ids: [trade.id] })
    const tags = ['a', 'b'].filter(() => random() < 0.5)
    for (const tag of tags) insert('tags', id, tag)
    const notes = Object.entries({ setup, rating, risk }).filter(([, value]) => value)
    await note(
      trade.id,
      Object.fromEntries([['lesson', 'None'], ...notes, ...tags.map((tag) => [`tag:${tag}`, true])]),
    )
    insert(
      'trades',
      id,
      currency,
      symbol,
      side,
      setup ?? null,
      rating ? String(rating) : null,
      risk ?? null,
      moved,
      Number(lots.join() !== '0.5'),
    )
  }
  sql.exec(`create view whole as
    select trades.*, max(at) as at, sum(cents) / 100.0 as money, sum(cents) / 100.0 / risk as r, moved * 1.0 as pips,
      iif(currency = 'USD', sum(cents) * 100.0 / (1e6 + (
        select total(cents) from parts earlier join trades theirs using (id)
        where theirs.currency = 'USD' and earlier.at < (select min(at) from parts own where own.id = trades.id))), null) as percent
    from trades join parts using (id) where isClosed group by id`)
  return { ...journal, sql }
}

const SQL_OF = {
  tags: 'tag',
  'date:month': 'substr(at, 1, 7)',
  'date:quarter': `substr(at, 1, 4) || '-Q' || ((substr(at, 6, 2) + 2) / 3)`,
}
const SCOPES = { money: `currency = 'USD'`, r: 'true', percent: 'true', pips: `symbol <> 'XAUUSD'` }

/** The figures of the trades that have `values`, or null if nothing of theirs closed. */
function figuresBySql(sql, unit, values) {
  const tests = Object.keys(values).map((by) => ` and ${SQL_OF[by] ?? by} is ?`)
  const from = `${'tags' in values ? 'left join tags using (id)' : ''} where ${SCOPES[unit]} ${tests.join('')}`
  const ask = (query) => sql.prepare(`${query} ${from}`).get(Object.values(values))
  const { parts, realised } = ask(
    'select count(*) as parts, sum(cents) / 100.0 as realised from trades join parts using (id)',
  )
  const { total, won, lost, averageWin, averageLoss, mean, ...counts } = ask(`select
    count(*) as trades, total(money > 0) as wins, total(money < 0) as losses, total(money = 0) as breakevens,
    count(${unit}) as covered, total(${unit}) as total, avg(${unit}) as mean,
    total(iif(money and ${unit} > 0, ${unit}, null)) as won, sum(iif(money and ${unit} < 0, ${unit}, null)) as lost,
    avg(iif(money and ${unit} > 0, ${unit}, null)) as averageWin, avg(iif(money and ${unit} < 0, ${unit}, null)) as averageLoss from whole`)
  if ((unit === 'money' ? parts : counts.trades) === 0) return null
  return {
    ...counts,
    total: unit === 'money' ? realised : near(total),
    mean: near(mean),
    winRate: near(counts.trades ? (100 * counts.wins) / counts.trades : null),
    averageWin: near(averageWin),
    averageLoss: near(averageLoss),
    payoff: near(averageWin && averageLoss && -averageWin / averageLoss),
    profitFactor: near(lost && -won / lost),
  }
}

test('a pivot agrees with plain SQL, adds up, and opens the trades that it counts', async () => {
  const { call, sql, figures } = await twinJournals()
  for (const by of [
    ['setup', 'side'],
    ['date:month', 'symbol'],
    ['tags', 'date:quarter'],
    ['rating', 'tags'],
  ])
    for (const unit of Object.keys(SCOPES)) {
      const { rows, columns, tables } = await call('explore.pivot', { by, unit })
      const [down, across] = [rows, columns].map((headings, axis) =>
        headings.map(({ names }) => ({ [by[axis]]: names[0] ?? null })),
      )
      const expected = (values) => figuresBySql(sql, unit, values)
      expect(Math.min(down.length, across.length)).toBeGreaterThan(1)
      expect(tables, `${by} in ${unit}`).toMatchObject([
        {
          cells: down.map((row) => across.map((column) => expected({ ...row, ...column }))),
          rowTotals: down.map(expected),
          columnTotals: across.map(expected),
          total: expected({}),
        },
      ])
    }

  const fields = (await call('fields.list', { valuesOf: [] })).filter(({ section }) => section)
  const groupings = fields.flatMap(({ id, type, groups }) =>
    type === 'time' ? [`${id}:day`, `${id}:week`] : groups ? id : [],
  )
  expect(groupings).toEqual(expect.arrayContaining(['session', 'net', 'pips', 'opened:week', 'tags']))
  const filter = during({ from: '2025-12-20', to: '2026-02-25' })
  for (const by of groupings) {
    const { columns, tables, overlaps, unit } = await call('explore.pivot', { filter, by: ['currency', by] })
    const [
      {
        cells: [cells],
        total,
      },
    ] = tables
    const sum = (name) => cells.reduce((all, cell) => all + Math.round(cell[name] * 100), 0) / 100
    if (!overlaps) expect([by, sum('trades'), sum('total')]).toEqual([by, total.trades, total.total])
    for (const [place, { conditions }] of columns.entries())
      expect(await figures([...inUnit(filter, unit), ...conditions]), by).toMatchObject({
        closedTrades: cells[place].trades,
        wins: cells[place].wins,
        net: cells[place].total,
      })
  }
}, 60_000)

test('groups that have no room share a column, and a trade in two of them counts once', async () => {
  const { add, call } = await analysedJournal()
  const common = Object.fromEntries(Array.from({ length: 23 }, (_, tag) => [`tag:common ${tag}`, true]))
  await add('03-02 09:00', '03-02 10:00', 1, { notes: common })
  await add('03-03 09:00', '03-03 10:00', 2, { notes: common })
  await add('03-04 09:00', '03-04 10:00', 4, { notes: { 'tag:x': true, 'tag:y': true } })
  const { columns, tables } = await call('explore.pivot', { by: ['side', 'tags'] })
  expect(columns).toHaveLength(24)
  expect(columns.at(-1)).toMatchObject({ label: '2 others', names: ['x', 'y'] })
  expect(tables[0].cells[0].at(-1)).toMatchObject({ trades: 1, total: 4 })
})

test('pips of gold are never added to those of forex pairs', async () => {
  const { record, call } = await analysedJournal()
  const trade = (symbol, openPrice, price) =>
    record({ symbol, openPrice, closings: [closing({ price, net: '10' })] })
  await trade('EURUSD', '1.1', '1.102')
  await trade('USDJPY', '150', '149.95')
  await trade('GOLD', '2400', '2430')
  expect((await call('query.run', { unit: 'pips' })).rows).toMatchObject([
    { unit: 'Forex pips', trades: 2, total: near(15) },
    { unit: 'XAUUSD pips', trades: 1, total: near(300) },
  ])
  expect(await call('analytics.analyse', { unit: 'pips', market: 'XAUUSD' })).toMatchObject({
    unit: 'XAUUSD pips',
    net: '300',
    markets: [
      { market: 'Forex', trades: 2 },
      { market: 'XAUUSD', trades: 1 },
    ],
  })
  const { nets, covered } = await call('calendar.month', { month: '2026-03', unit: 'pips' })
  expect([nets, covered]).toEqual([[{ unit: 'Forex pips', net: '15' }], 2])
})

test('A against B has the interval worked out by hand, and says what they share', async () => {
  const { add, call } = await analysedJournal()
  for (let day = 1; day <= 20; day++) {
    const [january, february] = ['01', '02'].map((month) => `${month}-${String(day).padStart(2, '0')}`)
    await add(`${january} 09:00`, `${january} 10:00`, day % 2 ? 30 : -10)
    await add(`${february} 09:00`, `${february} 10:00`, day % 2 ? 10 : -30, { side: 'SHORT' })
  }
  const compare = (filter, against) => call('explore.pivot', { filter, against, by: ['date:month'] })
  const { difference, rows, tables } = await compare(where({ side: 'LONG' }), where({ side: 'SHORT' }))
  // Each side's variance is 400 x 20/19, so the error is the root of 2 x 421.05/20, which is 6.489. t is 2.093.
  const interval = (low, high) => ({ low: expect.closeTo(low, 1), high: expect.closeTo(high, 1) })
  expect(difference).toMatchObject({
    shared: 0,
    mean: { value: 20, range: interval(6.42, 33.58) },
    winRate: { value: 0 },
  })
  expect(
    difference.runs.map(({ curve, maxDrawdown }) => [curve.at(-1).step, curve.at(-1).total, maxDrawdown]),
  ).toEqual([
    [20, 200, 10],
    [20, -200, 210],
  ])
  expect(rows.map(({ label }) => label)).toEqual(['Jan 2026', 'Feb 2026'])
  expect(tables.map(({ rowTotals }) => rowTotals.map((row) => row?.total))).toEqual([
    [200, undefined],
    [undefined, -200],
  ])

  // The longs against all trades is half of the gap above, and as sure. Taken as separate trades, it would span zero.
  const { shared, mean } = (await compare(where({ side: 'LONG' }), [])).difference
  expect([shared, mean.value, mean.range.low > 0]).toEqual([20, 10, true])
  expect((await compare([], [])).difference).toMatchObject({ shared: 40, mean: { value: 0, range: null } })
  expect((await compare([], where({ symbol: 'gold' }))).difference).toMatchObject({ shared: 0, mean: null })
})
