import { describe, expect, test } from 'vitest'
import { warningsOf } from '../../../src-shared/discipline/limits/warnings.ts'
import { lotSize } from '../../../src-shared/discipline/sizing/lotSize.ts'
import { closing, manualJournal } from '../../support/journal.ts'
import { held, rulesOf, statusAt, word } from '../../support/limits.ts'

const NOON = '2026-02-11T12:00Z'
const TWO_STEP = rulesOf('ftmo-2-step-1')
const MARKET = { currency: 'USD', contracts: {}, symbols: [] }
/** Two lots, by its risk alone. */
const ORDER = { symbol: 'EURUSD', entry: '1.1', stop: '1.095', risk: '1000', commission: '0' }
const sized = (status) => lotSize(ORDER, MARKET, status)

describe('a breach', () => {
  const trades = [
    ['2026-02-09T09:00Z', -5200],
    ['2026-02-09T10:00Z', 6000],
  ]

  test("ends a firm's account for good, though the money was won back", () => {
    const status = statusAt(NOON, TWO_STEP, { trades, isProp: true })
    expect(status).toMatchObject({
      halt: { cause: 'dailyLoss', day: '2026-02-09', isFinal: true },
      dailyLoss: { room: '0' },
      maxLoss: { room: '0', floor: '90000' },
    })
    expect(sized(status)).toMatchObject({ lots: '0', binds: 'halt' })
    expect(warningsOf(status, 'USD')).toEqual([])
  })

  test("of one's own limit ends that day alone", () => {
    const own = { ...TWO_STEP, transfers: 'neutral' }
    const thatDay = statusAt('2026-02-09T12:00Z', own, { trades })
    expect(thatDay).toMatchObject({ dailyLoss: { room: '0' }, maxLoss: { room: '10800' } })
    expect(sized(thatDay).lots).toBe('0')
    expect(sized(statusAt(NOON, own, { trades })).lots).toBe('2')
  })

  test('before the start date does not count', () => {
    const status = statusAt(NOON, { ...TWO_STEP, startDay: '2026-02-10' }, { trades, isProp: true })
    expect(sized(status).lots).toBe('2')
  })

  test('that only the terminal saw stops the account, also after an earlier one was excused', () => {
    const excused = { trades, isProp: true, excused: '2026-02-09' }
    expect(sized(statusAt(NOON, TWO_STEP, excused)).lots).toBe('2')
    const status = statusAt(NOON, TWO_STEP, { ...excused, seenBreaches: { dailyLoss: '2026-02-10' } })
    expect(sized(status)).toMatchObject({ lots: '0', halt: { cause: 'dailyLoss', day: '2026-02-10' } })
  })

  test('that the firm did not count gives the room back, until the next one', async () => {
    const { call, account, record } = await manualJournal()
    await call('limits.save', { account, rules: TWO_STEP })
    const close = (day, net) => record({ closings: [closing({ time: `2026-03-${day}T14:00:00Z`, net })] })
    const status = async () => (await call('companion.inputs', { account })).status
    await close('02', '-5200')
    await close('03', '3000')
    expect(sized(await status()).lots).toBe('0')

    await call('trades.undo', await call('limits.excuse', { account }))
    expect(sized(await status()).lots).toBe('0')
    await call('limits.excuse', { account })
    expect(await status()).toMatchObject({ dailyLoss: { room: '5000' }, maxLoss: { room: '7800' } })
    await close('04', '-5100')
    expect((await status()).halt).toMatchObject({ day: '2026-03-04' })
  })
})

describe('the largest size', () => {
  function holding(lots, of) {
    const live = word(NOON, 100_000, 99_800, { positions: [held()] })
    return statusAt(NOON, { ...TWO_STEP, largestSize: { lots, of } }, { live })
  }

  test.each([
    ['1.5', 'position', '1.5', 'largestSize'],
    ['1.505', 'allOpen', '0.5', 'largestSize'],
    ['1', 'allOpen', '0', 'largestSize'],
    ['0.5', 'allOpen', '0', 'largestSize'],
    ['3', 'allOpen', '2', 'risk'],
  ])('of %s lots for %s, with one lot open, gives %s', (most, of, lots, binds) => {
    expect(sized(holding(most, of))).toMatchObject({ lots, binds })
  })

  test('warns of a live position that is over it, and names the day of a closed one', () => {
    expect(warningsOf(holding('0.5', 'position'), 'USD')).toMatchObject([{ title: 'Largest size exceeded' }])
    const rules = { ...TWO_STEP, largestSize: { lots: '2', of: 'position' } }
    const trades = [
      ['2026-02-09T09:00Z', 10, undefined, 2.5],
      ['2026-02-10T09:00Z', 10, undefined, 2],
    ]
    expect(statusAt(NOON, rules, { trades }).largestSize.brokenOn).toBe('2026-02-09')
  })
})

describe('the weekend, from 17:00 in New York,', () => {
  const FLAT = { ...TWO_STEP, flatOnWeekends: true }

  test.each([
    ['2026-02-06T21:59Z', undefined],
    ['2026-02-09T08:00Z', '2026-02-06'],
  ])('with a position closed at %s, was held over from %s', (closed, friday) => {
    const trades = [[closed, 10, '2026-02-05T09:00Z']]
    expect(statusAt(NOON, FLAT, { trades }).weekend.brokenOn).toBe(friday)
  })

  test.each([
    ['2026-02-13T19:59Z', 'within', []],
    ['2026-02-13T20:00Z', 'near', ['Close before the weekend']],
    ['2026-02-15T12:00Z', 'reached', []],
    ['2026-02-16T12:00Z', 'within', []],
  ])('with a position open at %s, is %s', (time, level, titles) => {
    const status = statusAt(time, FLAT, { open: [held({ since: '2026-02-12T09:00Z' })] })
    expect([status.weekend.level, warningsOf(status, 'USD').map(({ title }) => title)]).toEqual([
      level,
      titles,
    ])
  })
})

test('the rules on holding are stored where an edit by release 0.1 leaves them alone', async () => {
  const { call, account, rows } = await manualJournal()
  const holding = { largestSize: { lots: '5', of: 'allOpen' }, flatOnWeekends: true }
  await call('limits.save', { account, rules: { ...TWO_STEP, ...holding } })
  const fields = JSON.parse(rows("select fields from records where kind = 'limits'")[0].fields)
  expect([fields.rules.heads[0].value, fields.holding.heads[0].value]).toEqual([TWO_STEP, holding])
  expect((await call('limits.statuses', {}))[0].rules).toEqual({ ...TWO_STEP, ...holding })
})

test("a firm's preset makes the account a prop one, and a kind chosen later stays", async () => {
  const { call, account } = await manualJournal()
  async function kindWith(preset) {
    await call('limits.save', { account, rules: rulesOf(preset, { preset }) })
    return (await call('accounts.list', {}))[0].kind
  }
  expect(await kindWith('ftmo-2-step-1')).toBe('evaluation')
  expect(await kindWith('ftmo-2-step-funded')).toBe('funded')
  await call('accounts.update', { id: account, kind: 'demo' })
  expect(await kindWith('ftmo-2-step-funded')).toBe('demo')
})
