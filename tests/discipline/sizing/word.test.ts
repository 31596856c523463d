import { expect, test } from 'vitest'
import { closing, manualJournal, movingClock } from '../../support/journal.ts'

/** It is Wednesday 1 April at noon, 08:00 in New York. */
async function trader() {
  const clock = movingClock('2026-04-01T12:00:00Z')
  const journal = await manualJournal('USD', { now: clock.now })
  const trade = (day, from, to, lots, net, account = journal.account) =>
    journal.record({
      account,
      symbol: 'EURUSD',
      lots,
      openTime: `2026-${day}T${from}:00Z`,
      closings: [closing({ time: `2026-${day}T${to}:00Z`, lots, net })],
    })
  const word = (asked, more) =>
    journal.call('companion.word', {
      account: journal.account,
      asked: asked && { symbol: 'EURUSD', lots: '1', ...asked },
      ...more,
    })
  const said = async (asked) => (await word(asked))?.points.map((one) => one.habit ?? one.rule)
  return { ...journal, clock, trade, word, said }
}

test("after a loss it gives today's plan and the record of that habit, in one currency and kind of account", async () => {
  const { call, note, trade, word } = await trader()
  const create = async (name, currency) => (await call('accounts.create', { name, currency })).id
  const others = [await create('Second', 'USD'), await create('Demo', 'USD'), await create('Euros', 'EUR')]
  for (const account of [undefined, ...others]) {
    await trade('03-02', '09:00', '10:00', '1', '-50', account)
    await trade('03-02', '11:00', '12:00', '2', '-200.25', account)
    await trade('03-02', '12:05', '13:00', '1', '30', account)
  }
  expect(await word({ lots: '5' })).toBeNull()

  await note({ kind: 'day', id: '2026-04-01' }, { plan: 'Longs only' })
  await trade('04-01', '11:00', '11:55', '1', '-80')
  expect(await word({ lots: '1.25' })).toMatchObject({
    plan: 'Longs only',
    currency: 'USD',
    accounts: 2,
    points: [
      { habit: 'sizeUp', past: { trades: 2, total: -400.5, verdict: 'tooFew' } },
      { habit: 'quickReentry', past: { trades: 2, total: 60, verdict: 'tooFew' } },
    ],
  })
})

test('it speaks only while the loss is fresh and the last trade, and once for each loss', async () => {
  const { clock, trade, word, said } = await trader()
  await trade('04-01', '11:00', '11:55', '1', '-80')
  expect(await said()).toEqual(['quickReentry'])
  expect(await said({ lots: '1.24' })).toEqual(['quickReentry'])
  expect(await said({ symbol: 'XAUUSD', lots: '9' })).toEqual(['quickReentry'])
  const [{ key, past }] = (await word()).points
  expect(past).toBeUndefined()
  expect(await word(undefined, { heard: [key] })).toBeNull()

  await trade('04-01', '11:56', '11:58', '1', '-10')
  expect(await word(undefined, { heard: [key] })).not.toBeNull()
  clock.set('2026-04-01T12:14:00Z')
  expect([await said(), await said({ lots: '2' })]).toEqual([undefined, ['sizeUp']])
  clock.set('2026-04-01T13:00:00Z')
  expect(await said({ lots: '2' })).toBeUndefined()
  await trade('04-01', '12:50', '12:55', '1', '-10')
  await trade('04-01', '12:56', '12:59', '1', '10')
  expect(await said({ lots: '2' })).toBeUndefined()
})

test('it names the adopted rules that one more trade would break, for the accounts that adopted them', async () => {
  const { call, trade, word, said } = await trader()
  const skip = (by, value) => ({ kind: 'skip', by, value })
  const broken = [
    { kind: 'stopAfterLosses', count: 1 },
    { kind: 'tradesADay', count: 2 },
    skip('weekday', 'Wednesday'),
    skip('session', 'London and New York'),
    skip('symbol', 'XAUUSD'),
    skip('emotion', 'Angry'),
  ]
  const kept = [
    { kind: 'stopAfterLosses', count: 2 },
    { kind: 'tradesADay', count: 3 },
    skip('weekday', 'Tuesday'),
    skip('session', 'London'),
    skip('symbol', 'EURUSD'),
    skip('emotion', 'Calm'),
  ]
  for (const rule of [...broken, ...kept]) await call('analytics.adopt', { rule })
  const { id } = await call('accounts.create', { name: 'Other', currency: 'USD' })
  await call('analytics.adopt', { rule: { kind: 'tradesADay', count: 1 }, accounts: [id] })
  await trade('04-01', '07:00', '07:30', '1', '5', id)
  await trade('03-31', '08:00', '09:00', '1', '-20')
  await trade('03-31', '10:00', '11:00', '1', '-35')
  await trade('04-01', '08:00', '09:00', '1', '-80')

  expect(await said()).toBeUndefined()
  const asked = { symbol: 'GOLD', emotion: 'Angry' }
  expect(new Set(await said(asked))).toEqual(new Set(broken))
  const { points } = await word(asked)
  expect(points.find(({ rule }) => rule.kind === 'stopAfterLosses').past).toEqual({
    trades: 1,
    total: -35,
    verdict: 'tooFew',
  })
})

test('a habit is called more than luck only where Analytics finds it', async () => {
  const { trade, word } = await trader()
  for (let date = 1; date <= 30; date++) {
    const day = `03-${String(date).padStart(2, '0')}`
    // The hours vary, or Analytics would report these trades under their hour instead.
    const hours = (first) =>
      [first, first + 1].map((hour) => `${String(hour + (date % 18)).padStart(2, '0')}:00`)
    await trade(day, ...hours(0), '1', `${-10 - (date % 3)}`)
    await trade(day, ...hours(2), '2', `${-300 - (date % 7)}`)
    await trade(day, ...hours(4), '1', `${20 + (date % 5)}`)
  }
  await trade('04-01', '11:00', '11:30', '1', '-10')
  expect((await word({ lots: '2' })).points).toMatchObject([{ past: { trades: 30, verdict: 'worse' } }])
})
