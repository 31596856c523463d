import { describe, expect, test } from 'vitest'
import { erase, writeFields } from '../../src-shared/platform/records/write.ts'
import {
  accountRecord,
  comment,
  LIVE,
  mentoring,
  onTrade,
  OTHER,
  SUNDAY,
  terms,
  tradeRecord,
  upload,
} from '../support/mentoring.ts'
import { ENGINES } from '../support/server.ts'
import { record, stamp } from '../support/serverClient.ts'

const LOSS = {
  time: '2026-03-03T14:00:00Z',
  lots: '2.73',
  price: '1.083',
  profit: '-546',
  commission: '-19.11',
}

/** Every value that was sent, but for ids, which are random text that could hold any few digits. */
function valuesIn(heard) {
  const values = []
  for (const reply of heard.trim().split('\n'))
    JSON.parse(reply, (name, value) => {
      if (name !== 'id' && typeof value !== 'object') values.push(String(value))
      return value
    })
  return values
}

describe.each(ENGINES)('on %s', (engine) => {
  test('with money hidden, the replies hold R and win rate, and no amount, size, login or ticket', async () => {
    const { ada, asMentee, read, readEverything, heard } = await mentoring(engine, [
      accountRecord(LIVE, { startingBalance: '48213' }),
      record('cash', `${LIVE}/4`, { 'facts.statement': { account: LIVE, amount: '48213' } }),
      tradeRecord(
        900001,
        { comment: 'EA 1.37 lots' },
        { risk: '333.3', rationale: 'Retest', futureNote: 'CHF 685' },
      ),
      tradeRecord(900002, { lots: '2.73', exit: LOSS, firstStop: '1.083', symbol: 'GBPUSD' }),
    ])
    const shot = await upload(ada, 'chart')
    await ada.push(record('trade', `${LIVE}/900001`, shot.note))
    await asMentee('POST /comments', comment(onTrade(`${LIVE}/900001`), 'Was it early?'))

    const journal = await read('/journal')
    // 675.41 / 333.30 and -565.11 / 546.00.
    expect(journal.trades.map(({ outcome }) => outcome.r)).toEqual([-1.03, 2.03])
    expect(journal.counts).toMatchObject({ wins: 1, losses: 1, winRate: 50, expectancy: 0.5 })
    expect(journal.curveInR.map(({ total }) => total)).toEqual([0, 2.03, 0.99])
    expect(await read(`/trade?trade=${journal.trades[1].id}`)).toEqual({
      id: journal.trades[1].id,
      instrument: 'EURUSD',
      side: 'LONG',
      account: 'Account 1',
      zone: 'UTC',
      openedAt: Date.parse('2026-03-02T10:00:00Z'),
      entry: '1.085',
      outcome: {
        result: 'WIN',
        r: 2.03,
        closedAt: Date.parse('2026-03-02T14:00:00Z'),
        closings: [{ at: Date.parse('2026-03-02T14:00:00Z'), price: '1.09' }],
      },
      rationales: ['Retest'],
      ownFields: [],
      tags: [],
      mistakes: [],
      keptRules: [],
      brokenRules: [],
      screenshots: [shot.hash],
      comments: [expect.objectContaining({ text: 'Was it early?' })],
    })

    await readEverything()
    const numbers = new Set(
      valuesIn(heard()).filter((value) => /^-?[\d.]+$/.test(value) && Math.abs(value) < 1e12),
    )
    expect([...numbers].sort()).toEqual([
      '-1.03',
      '0',
      '0.5',
      '0.99',
      '1',
      '1.083',
      '1.085',
      '1.09',
      '2',
      '2.03',
      '50',
    ])
    expect(valuesIn(heard()).join('\n')).not.toMatch(/CHF|250K|lots|\.png/)
    for (const bytes of [heard(), ...journal.trades.map(({ id }) => Buffer.from(id, 'base64url').toString())])
      expect(bytes).not.toMatch(/5550001|90000[12]/)

    await asMentee('PUT /terms', terms({ money: true }))
    const shown = await read('/journal')
    expect(shown.money).toMatchObject([
      { currency: 'CHF', net: '110.3', costs: '-28.7', maxDrawdown: '565.11' },
    ])
    expect(shown.trades[1]).toMatchObject({
      account: 'Funded 250K',
      outcome: { money: { lots: '1.37', net: '675.41' } },
    })
    await asMentee('PUT /terms', terms())
    expect(await read('/journal')).toEqual(journal)
  })

  test("with money shown, an account's name has only the end of its login", async () => {
    const account = 'mt5:8880003'
    const records = [accountRecord(account), tradeRecord(1, { account })]
    const { read } = await mentoring(engine, records, { accounts: [account], money: true })
    const journal = await read('/journal')
    expect(journal.trades).toMatchObject([{ account: 'MT5 ...0003' }])
    expect(JSON.stringify(journal)).not.toContain('8880003')
  })

  test('the order of trades says nothing of hidden amounts', async () => {
    const orders = []
    for (const profits of [
      ['10', '900'],
      ['900', '10'],
    ]) {
      const trades = ['AUDUSD', 'NZDUSD'].map((symbol, index) =>
        tradeRecord(`#${index}`, { ticket: undefined, symbol, exit: { profit: profits[index] } }),
      )
      const { read } = await mentoring(engine, trades)
      orders.push((await read('/journal')).trades.map(({ instrument }) => instrument))
    }
    expect(orders).toEqual([
      ['NZDUSD', 'AUDUSD'],
      ['NZDUSD', 'AUDUSD'],
    ])
  })

  test('an account that is not shared gives no trade, figure, name, comment or screenshot, joined or not', async () => {
    const world = await mentoring(engine, [], { accounts: [LIVE, OTHER], money: true })
    const { ada, asMentee, asMentor, read } = world
    const [open, secret] = [await upload(ada, 'open'), await upload(ada, 'PRIVATE')]
    await ada.push(
      tradeRecord(1, {}, open.note),
      tradeRecord(2, { account: OTHER, symbol: 'XAUUSD' }, { rationale: 'PRIVATE', ...secret.note }),
    )
    await asMentee('POST /comments', comment(onTrade(`${OTHER}/2`), 'PRIVATE'))
    const before = await read('/journal')
    const [hidden, shared] = before.trades.map(({ id }) => id)
    const picture = async ({ hash }, trade) =>
      (await asMentor(`GET /screenshots/${hash}?trade=${trade}`)).bytes
    expect(await picture(secret, hidden)).toEqual(secret.bytes)
    await asMentee('PUT /terms', terms({ money: true }))
    const start = world.heard().length

    const joins = [
      [],
      [record('account', OTHER, { sameAs: LIVE })],
      [record('account', LIVE, { sameAs: OTHER })],
    ]
    for (const join of joins) {
      await ada.push(...join)
      expect(await read('/journal')).toMatchObject({
        total: 1,
        accounts: [{ name: 'Funded 250K' }],
        money: [{ net: '675.41' }],
      })
      expect((await read(`/journal?account=${before.accounts[1].id}`)).total).toBe(0)
      for (const trade of [hidden, encodeURIComponent(`${OTHER}/2`), shared]) await picture(secret, trade)
      expect((await asMentor(`GET /trade?trade=${hidden}`)).status).toBe(404)
      await world.readEverything()
    }
    expect((await asMentor('POST /comments', comment(onTrade(hidden), 'Hello'))).status).toBe(404)
    expect((await asMentee('POST /comments', comment(onTrade(`${OTHER}/2`), 'Hello'))).status).toBe(404)
    expect(await picture(open, shared)).toEqual(open.bytes)
    expect(world.heard().slice(start)).not.toMatch(new RegExp(`PRIVATE|XAUUSD|7770002|${secret.hash}`))
  })

  test('a trade in Trash, an erased one and a screenshot that was taken off are gone at the next request', async () => {
    const { ada, asMentor, read } = await mentoring(engine, [])
    const shot = await upload(ada, 'chart')
    const trades = [tradeRecord(1, {}, shot.note), tradeRecord(2), tradeRecord(3)]
    await ada.push(...trades)
    const [third, second, first] = (await read('/journal')).trades.map(({ id }) => id)

    await ada.push(
      writeFields(trades[0], { [`screenshot:${shot.hash}`]: null }, stamp),
      writeFields(trades[1], { trashed: [] }, stamp),
      erase(trades[2], stamp),
    )
    expect(await read('/journal')).toMatchObject({ counts: { trades: 1 }, trades: [{ id: first }] })
    for (const path of [
      `/trade?trade=${second}`,
      `/trade?trade=${third}`,
      `/screenshots/${shot.hash}?trade=${first}`,
    ])
      expect((await asMentor(`GET ${path}`)).status, path).toBe(404)
  })

  test('the parts of a partial close are one trade as they arrive, and its comments follow it', async () => {
    const rest = tradeRecord(12, {
      lots: '1',
      fromTicket: '11',
      exit: { lots: '1', profit: '100', commission: undefined },
    })
    const { ada, asMentor, read } = await mentoring(engine, [rest], { money: true })
    await asMentor('POST /comments', comment(onTrade((await read('/journal')).trades[0].id), 'Why half?'))

    const exit = { time: '2026-03-02T12:00:00Z', lots: '2', profit: '50', commission: undefined }
    const first = tradeRecord(11, { lots: '2', toTicket: '12', exit })
    await ada.push(first)
    const { counts, trades, money } = await read('/journal')
    expect([counts.trades, money[0].net, trades[0].outcome.money.lots]).toEqual([1, '150', '3'])
    expect((await read(`/trade?trade=${trades[0].id}`)).comments).toMatchObject([{ text: 'Why half?' }])

    await ada.push(erase(first, stamp))
    expect(await read('/journal')).toMatchObject({ total: 1, money: [{ net: '100' }] })
  })

  test("where a feed covers, only the broker's money counts, and a twin gives notes only from a shared account", async () => {
    const from = (source, made) => ({
      ...made,
      fields: {
        ...made.fields,
        'facts.statement': undefined,
        [`facts.${source}`]: made.fields['facts.statement'],
      },
    })
    const typed = (ticket, facts, notes) =>
      from('manual', tradeRecord(ticket, { ...facts, ticket: undefined }, notes))
    const later = {
      openTime: '2026-03-03T10:00:00Z',
      exit: { time: '2026-03-03T14:00:00Z', profit: '109.59' },
    }
    const stray = typed(4, { symbol: 'AUDUSD', exit: { time: '2026-03-02T20:00:00Z', profit: '19.59' } })
    const { ada, asMentee, read, readEverything, heard } = await mentoring(engine, [
      from('exporter', tradeRecord(1)),
      from('exporter', tradeRecord(2, later)),
      typed(3, { openPrice: '1.0856' }, { rationale: 'Typed at the time', risk: '675.41' }),
      stray,
      typed(5, { ...later, account: OTHER }, { rationale: 'PRIVATE twin' }),
    ])
    await asMentee('PUT /terms', terms({ money: true }))
    await ada.push(accountRecord(OTHER, { sameAs: LIVE }))
    const { total, money, trades } = await read('/journal')
    expect([total, money[0].net, trades[1].outcome.r]).toEqual([2, '775.41', 1])
    await readEverything()
    expect(heard()).toContain('Typed at the time')
    expect(heard()).not.toContain('PRIVATE')

    await ada.push(writeFields(stray, { 'facts.counted': true }, stamp))
    expect(await read('/journal')).toMatchObject({ total: 3, money: [{ net: '785.41' }] })
  })

  test('a twin that was matched with a trade of an unshared account goes with it', async () => {
    const twin = tradeRecord(1)
    const { ada, read } = await mentoring(engine, [twin, tradeRecord(2, { account: OTHER })])
    const merged = writeFields(twin, { sameAs: `${OTHER}/2` }, stamp)
    const totals = [(await read('/journal')).total]
    for (const change of [merged, writeFields(merged, { sameAs: null }, stamp)]) {
      await ada.push(change)
      totals.push((await read('/journal')).total)
    }
    expect(totals).toEqual([1, 0, 1])
  })

  test('day notes, the weekly review and the challenge are sent only while reflections are shared', async () => {
    const { asMentee, read, readEverything, heard } = await mentoring(engine, [
      tradeRecord(1),
      record('day', '2026-03-03', { plan: 'PRIVATE plan' }),
      record('day', '2026-03-09', { plan: 'Another week' }),
      record('week', SUNDAY, { review: 'PRIVATE week' }),
      record('reflection', '1.1', {
        prompt: 'Why?',
        response: 'PRIVATE reason',
        doneAt: Date.parse('2026-03-04'),
      }),
    ])
    await readEverything()
    expect(heard()).not.toContain('PRIVATE')
    await asMentee('PUT /terms', terms({ reflections: true }))
    expect((await read(`/week?sunday=${SUNDAY}`)).reflections).toEqual([
      { day: SUNDAY, title: 'Weekly review', text: 'PRIVATE week' },
      { day: '2026-03-03', title: 'Plan', text: 'PRIVATE plan' },
      { day: '2026-03-04', title: 'Why?', text: 'PRIVATE reason' },
    ])
  })

  test("a long journal comes in pages, newest first, and weeks go by the mentee's zone", async () => {
    const start = Date.parse('2026-03-07T00:00:00Z')
    const time = (minutes) => `${new Date(start + minutes * 60_000).toISOString().slice(0, 19)}Z`
    const trades = Array.from({ length: 2110 }, (_, index) =>
      tradeRecord(index + 1, { exit: { time: time(index) } }),
    )
    const { ada, read } = await mentoring(engine, trades.slice(0, 1000), { zone: 'Asia/Tokyo' })
    await ada.push(...trades.slice(1000))
    const minutesOf = ({ trades }) => trades.map(({ outcome }) => (outcome.closedAt - start) / 60_000)

    expect(minutesOf(await read('/journal?page=2'))).toEqual(
      Array.from({ length: 25 }, (_, index) => 2084 - index),
    )
    const last = await read('/journal?page=999')
    expect([last.page, last.total, minutesOf(last)]).toEqual([85, 2110, [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]])
    expect((await read(`/journal?period=${SUNDAY}`)).total).toBe(15 * 60)
    await ada.push(record('settings', 'display', { zone: 'UTC' }))
    expect((await read(`/journal?period=${SUNDAY}`)).total).toBe(24 * 60)
  })

  test('a week lists the part that closed in it', async () => {
    const closings = [
      { time: '2026-03-03T10:00:00Z', lots: '1', profit: '250' },
      { time: '2026-03-10T10:00:00Z', lots: '0.37', profit: '100' },
    ]
    const { read } = await mentoring(engine, [tradeRecord(1, { closings })], { money: true })
    for (const [sunday, net, counts] of [
      [SUNDAY, '250', false],
      ['2026-03-08', '100', true],
    ]) {
      expect(await read(`/journal?period=${sunday}`)).toMatchObject({
        money: [{ net }],
        total: 1,
        trades: [{ outcome: { money: { part: { net, counts } } } }],
      })
    }
  })
})
