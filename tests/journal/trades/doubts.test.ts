import { describe, expect, test } from 'vitest'
import { NO_CHOICE, startingAccount } from '../../../src-renderer/journal/entry/accountChoices.ts'
import { doubtsAbout } from '../../../src-renderer/journal/entry/doubts.ts'
import { BLANK_CLOSING, blankDraft, draftOf } from '../../../src-renderer/journal/entry/draft.ts'
import { readDraft } from '../../../src-renderer/journal/entry/readDraft.ts'
import { averageExit } from '../../../src-shared/journal/trades/figures.ts'
import { closing, manualJournal } from '../../support/journal.ts'

const account = { id: 'mine', currency: 'USD', contracts: {} }
const formOf = (draft) => ({ draft, reading: readDraft(draft, { account, zone: 'UTC' }), currency: 'USD' })
const typed = (changes, ...closings) =>
  formOf({
    ...blankDraft(),
    symbol: 'EURUSD',
    entry: '1.0850',
    lots: '1',
    ...changes,
    closings: closings.map((one) => ({ ...BLANK_CLOSING, ...one })),
  })
const changed = (form, changes) => formOf({ ...form.draft, ...changes })
const questions = (...forms) => doubtsAbout(...forms).map(({ question }) => question)

async function saved(trade, notes) {
  const { record } = await manualJournal()
  return formOf(draftOf(await record(trade, notes), 'UTC'))
}

describe('a net', () => {
  test('of 100 under the outcome LOSS is asked about, and can become a loss of 100', () => {
    const form = typed({ outcome: 'LOSS' }, { net: '100' })
    const [{ question, fix }] = doubtsAbout(form)
    expect(question).toBe('You chose LOSS, but a net of +$100.00 is a win. Which is right?')
    expect(changed(form, fix.changes).reading.figures).toMatchObject({ result: 'LOSS', net: '-100' })
    expect(questions(changed(form, fix.changes))).toEqual([])
  })

  test.each([
    [{ outcome: 'WIN' }, { net: '-100' }, 'You chose WIN'],
    [{ outcome: 'BREAKEVEN' }, { net: '100' }, 'You chose BREAKEVEN'],
    [{ outcome: 'LOSS' }, { net: '100', lots: '0.4' }, 'You chose LOSS'],
    [{ outcome: 'LOSS' }, { price: '1.09' }, 'A long from 1.0850 to 1.0900 nets +$500.00'],
    [{}, { price: '1.08', net: '500' }, 'A long from 1.0850 to 1.0800 loses, but the net is +$500.00'],
    [{ side: 'SHORT' }, { price: '1.08', net: '-500' }, 'gains, but the net is -$500.00'],
    [{ symbol: 'ACME' }, { price: '1.08', net: '5' }, 'loses, but the net is +$5.00'],
    [{}, { price: '1.8' }, 'An exit of 1.8000 is very far from the entry of 1.0850'],
  ])('is asked about in %j closed with %j', (trade, exit, question) => {
    expect(questions(typed(trade, exit))).toEqual([expect.stringContaining(question)])
  })

  test.each([
    [{ outcome: 'LOSS' }, { net: '-100' }],
    [{ outcome: 'LOSS' }, {}],
    [{}, { net: '100' }],
    [{}, { price: '1.0850', net: '-7' }],
    // Half a pip is $5, less $7.
    [{}, { price: '1.08505', commission: '7', net: '-2' }],
  ])('is taken as it is in %j closed with %j', (trade, exit) => {
    expect(questions(typed(trade, exit))).toEqual([])
  })

  test('is corrected in the closing that holds it', () => {
    const form = typed({}, {}, { lots: '0.5', price: '1.09' }, { price: '1.08', net: '200' })
    expect(changed(form, doubtsAbout(form)[0].fix.changes).reading.figures.net).toBe('50')
  })

  test('that was saved against its prices is not asked about at each later edit', async () => {
    const before = await saved({ closings: [closing({ price: '1.0851', net: '-30' })] })
    expect(questions(changed(before, { rationale: 'Swap ate it' }), before)).toEqual([])
    expect(questions(changed(before, { entry: '1.08' }), before)).toHaveLength(1)
  })
})

test('a rate that is ten times off is asked about, and prices no stop', () => {
  const at = (rate, price) => typed({ symbol: 'GBPJPY', entry: '190', stop: '189.7' }, { rate, price })
  expect(questions(at('15', '190.5'))).toEqual([expect.stringContaining('Is USDJPY really at 15?')])
  expect(questions(at('150', '190.5'))).toEqual([])
  expect([at('1500', '').reading.riskAtStop, at('150', '').reading.riskAtStop]).toEqual([undefined, '200'])
})

test('an entry price that is ten times off is asked about, and one of years ago is not', () => {
  const at = (symbol, entry) => questions(typed({ symbol, entry }))
  expect(at('usdjpy.m', '15.02')).toEqual(['Is USDJPY really at 15.02? It is usually nearer 130.'])
  expect(at('EURUSD', '10.85')).toHaveLength(1)
  expect([at('USDJPY', '76'), at('COCOA', '15')]).toEqual([[], []])
})

describe('correcting the size of a closed trade', () => {
  const small = { lots: '0.05', closings: [closing({ lots: '0.05', price: '1.09' })] }

  test.each([
    ['0.5', '250'],
    ['0.01', '5'],
  ])('to %s leaves it closed, with a net of %s', async (lots, net) => {
    const before = await saved(small)
    expect(changed(before, { lots }).reading.figures).toMatchObject({ result: 'WIN', net })
    expect(questions(changed(before, { lots }), before)).toEqual([])
  })

  test('asks where the lots closed, if it closed in parts', async () => {
    const before = await saved({ closings: ['0.4', '0.6'].map((lots) => closing({ lots, price: '1.09' })) })
    const form = changed(before, { lots: '2' })
    const [{ question, fix }] = doubtsAbout(form, before)
    expect(question).toContain('leaves 1.00 lots open')
    expect(changed(form, fix.changes).reading.figures).toMatchObject({ result: 'WIN', net: '1000' })
  })

  test('asks about a risk that came from the old size', async () => {
    const before = await saved(small, { initialStop: '1.0825', risk: '12.5' })
    const form = changed(before, { lots: '0.5' })
    expect(changed(form, doubtsAbout(form, before)[0].fix.changes).reading.figures).toMatchObject({
      risk: 125,
      r: 2,
    })
  })
})

test.each([
  ['1.105', '1.102', '1.1035'],
  ['1.1', '1.2', '1.15'],
  ['150.1', '150.25', '150.175'],
  ['2400', '2400.5', '2400.25'],
  ['0.00002', '0.00003', '0.000025'],
])('equal closings at %s and %s have an average exit of %s', (first, second, average) => {
  expect(averageExit({ closings: [first, second].map((price) => ({ price, lots: '0.5' })) })).toBe(average)
})

describe('a new trade starts on', () => {
  const [backtest, broker, byHand] = [
    { id: 'backtest', broker: { backtest: true } },
    { id: 'broker', broker: { login: '1' } },
    { id: 'byHand' },
  ]
  const all = [backtest, broker, byHand]
  const start = (choice, inView) =>
    startingAccount(
      all,
      { ...NO_CHOICE, ...choice },
      inView ? all.filter(({ id }) => id === inView) : [broker, byHand],
    ).id

  test('an account that the trader has, unless it is a backtest or archived', () => {
    expect(startingAccount([backtest, broker], NO_CHOICE, [broker])).toBe(broker)
    expect(startingAccount([{ ...byHand, archived: true }, broker], NO_CHOICE, [])).toBe(broker)
    expect(startingAccount([backtest], NO_CHOICE, [backtest])).toBeUndefined()
    expect(start({}, undefined)).toBe('byHand')
  })

  test('the account in view, unless the form has been given another', () => {
    expect(start({}, 'broker')).toBe('broker')
    expect(start({ account: 'byHand' }, 'broker')).toBe('byHand')
  })

  test("the last trade's account, until another is brought into view", () => {
    expect(start({ last: { account: 'broker', inView: 'byHand' } }, 'byHand')).toBe('broker')
    expect(start({ last: { account: 'broker', inView: 'byHand' } }, undefined)).toBe('broker')
    expect(start({ last: { account: 'broker' } }, 'byHand')).toBe('byHand')
  })
})
