import { describe, expect, test } from 'vitest'
import {
  NEW_CONVERSATION,
  nextQuestion,
  reply,
  SIZE_FIRST,
} from '../../../src-shared/discipline/chat/conversation.ts'
import { doubtsIn } from '../../../src-shared/discipline/chat/doubts.ts'
import { ask, summaryOf } from '../../../src-shared/discipline/chat/script.ts'
import { takeTurn } from '../../../src-shared/discipline/chat/turn.ts'
import { closing, manualJournal, movingClock } from '../../support/journal.ts'
import { rulesOf } from '../../support/limits.ts'

const DOLLARS = { currency: 'USD', contracts: {} }
const NINE = ['eurusd', 'LONG', '1.0850', '1.0820', '1.0910', '150', '0.5', 'Broke the range', 'calm']

const after = (...replies) =>
  replies.reduce((turn, text) => reply(turn.conversation, text), { conversation: NEW_CONVERSATION })
const answersTo = (...replies) => after(...replies).conversation.answers

test('an emotion that the trader added is offered, and is understood in a line', () => {
  const terms = { ...DOLLARS, emotions: ['Calm', 'Bored'] }
  const { replies } = ask(after(...NINE.slice(0, 8)).conversation, terms)
  expect(replies.map(({ label }) => label)).toContain('Bored')
  const { conversation } = takeTurn(NEW_CONVERSATION, 'long eurusd 1.0850 bored', terms)
  expect(conversation.answers).toMatchObject({ symbol: 'EURUSD', emotion: 'Bored' })
})

test('nine questions make a trade, and its summary', () => {
  const asked = NINE.map((_, count) => nextQuestion(after(...NINE.slice(0, count)).conversation))
  expect(asked).toEqual(['symbol', 'side', 'entry', 'stop', 'target', 'risk', 'lots', 'rationale', 'emotion'])
  const { conversation } = after(...NINE)
  expect(nextQuestion(conversation)).toBeUndefined()
  expect(conversation.answers).toMatchObject({ rationale: 'Broke the range', emotion: 'Calm' })
  expect(summaryOf(conversation.answers, DOLLARS).split('\n').slice(1)).toEqual([
    'Symbol: EURUSD',
    'Direction: LONG',
    'Entry: 1.0850',
    'Size: 0.5 lots',
    'Risk: $150.00',
    'Potential R-multiple: 2.00R',
  ])
})

test.each([
  [0, 'hi', 'Please enter a symbol, such as EURUSD'],
  [0, 'Yes', 'Please enter a symbol, such as EURUSD'],
  [1, 'up', "Please enter either 'LONG' or 'SHORT'"],
  [2, 'soon', 'Please enter a valid number for the entry price'],
  [2, '-1.08', 'Please enter a valid number for the entry price'],
  [2, 'skip', 'Please enter a valid number for the entry price'],
  [3, '30 pips', "Please enter a valid number or 'skip'"],
  [4, 'moon', "Please enter a valid number or 'skip'"],
  [5, '0', 'Please enter a valid number for risk amount'],
  [5, '2%', 'Please enter a valid number for risk amount'],
  [6, 'big', 'Please enter a valid number for position size'],
])('after %i answers, "%s" is refused and changes nothing', (count, text, refusal) => {
  const { conversation } = after(...NINE.slice(0, count))
  expect(reply(conversation, text)).toEqual({ conversation, refusal })
})

test('buy and sell, decimal commas and skips are understood', () => {
  expect(answersTo('gbp/usd', 'sell', '1,2705', 'skip', 'SKIP', '1.250,50', '0,25')).toEqual({
    symbol: 'GBPUSD',
    side: 'SHORT',
    entry: '1.2705',
    stop: null,
    target: null,
    risk: '1250.5',
    lots: '0.25',
  })
  expect(answersTo('usdjpy', 'buy', '150,250')).toMatchObject({ side: 'LONG', entry: '150.25' })
  expect(summaryOf(answersTo('eurusd', 'buy', '1.1', 'skip', 'skip', '5', '1'), DOLLARS)).toContain('N/A')
})

test('"back" takes the last answer away and offers it again', () => {
  const turn = after('eurusd', 'long', '1.0850', 'back')
  expect([nextQuestion(turn.conversation), turn.takenBack]).toEqual(['entry', '1.085'])
  expect(answersTo('eurusd', 'long', 'back', 'back', 'xauusd')).toEqual({ symbol: 'XAUUSD' })
  expect(after('back').refusal).toBe('This is the first question')
})

describe('a trade in a line', () => {
  const WHOLE = {
    symbol: 'EURUSD',
    side: 'LONG',
    entry: '1.085',
    stop: '1.082',
    target: '1.091',
    lots: '0.5',
  }

  test.each([
    'long eurusd 1.0850 sl 1.0820 tp 1.0910 0.5 lots',
    'Buy 0.5 EUR/USD @1.0850, stop loss 1.0820, take profit 1.0910',
    'eurusd buy 1,0850 sl 1,0820 tp 1,0910 0,5 lots',
    'buy eurusd 0.5 @ 1.0850 sl 1.0820 tp 1.0910',
    'buy eurusd 0.5 at 1.0850 sl 1.0820 tp 1.0910',
    'tp1.0910 sl1.0820 0.5lots long eurusd at 1.0850',
    'bought eur usd entry 1.0850 sl at 1.0820 target: 1.0910 size=0.5',
  ])('%s', (line) => {
    const { conversation } = after(line)
    expect(conversation.answers).toEqual(WHOLE)
    expect(nextQuestion(conversation)).toBe('risk')
  })

  test('leaves only what is missing to be asked', () => {
    const { conversation } = after(
      'short xauusd 2400 risk $200 fomo because of the CPI print',
      '2410',
      'skip',
    )
    expect(conversation.answers).toMatchObject({ stop: '2410', risk: '200', rationale: 'of the CPI print' })
    expect(nextQuestion(conversation)).toBe('lots')
    expect(nextQuestion(reply(conversation, '0.2').conversation)).toBeUndefined()
  })

  test.each(['long eurusd 1.0850 sl 30 pips', 'long eurusd 1.0850 1.0820'])(
    '"%s" is not guessed at',
    (line) => {
      expect(after(line)).toMatchObject({
        conversation: NEW_CONVERSATION,
        refusal: expect.stringContaining('I could not place'),
      })
    },
  )

  test('names both of two numbers that want one place', () => {
    expect(after('buy eurusd 0.5 1.0850').refusal).toContain('both "0.5" and "1.0850"')
    expect(after('buy eurusd 0.5 sl 1.0820 @ 1.0850').refusal).toContain('both "0.5" and "1.0850"')
  })

  test('is not looked for in a rationale', () => {
    const answers = answersTo(...NINE.slice(0, 7), 'short squeeze at 1.09')
    expect(answers).toMatchObject({ side: 'LONG', entry: '1.085', rationale: 'short squeeze at 1.09' })
  })
})

describe('a symbol that is not known', () => {
  test('is taken only once the trader says so', () => {
    const { conversation } = after('buy cocoa 3000')
    expect(conversation.answers).toEqual({ side: 'LONG', entry: '3000' })
    expect(ask(conversation, DOLLARS).text).toContain('I do not know COCOA')
    expect(answersTo('buy cocoa 3000', 'yes').symbol).toBe('COCOA')
    expect(answersTo('morning', 'no', 'yes')).toEqual({})
    expect(answersTo('morning', 'eurusdm')).toEqual({ symbol: 'EURUSDM' })
  })

  test('is taken at once if the account has it', () => {
    const terms = { ...DOLLARS, contracts: { COCOA: { size: '10', currency: 'USD' } } }
    expect(takeTurn(NEW_CONVERSATION, 'cocoa', terms).conversation.answers).toEqual({ symbol: 'COCOA' })
  })
})

describe('a doubt about the last answer', () => {
  const SLIP = 'long eurusd 1.0850 sl 1.0880 tp 1.0910 0.5 lots risk 150 calm because it broke out'
  const turn = (...replies) =>
    replies.reduce((last, text) => takeTurn(last.conversation, text, DOLLARS), {
      conversation: NEW_CONVERSATION,
    })

  test('holds the save back until the trader answers', () => {
    expect(turn(SLIP).saves).toBe(false)
    expect(turn(SLIP).remarks.at(-1).text).toContain('Say "back" if that is a slip.')
    expect(turn(SLIP, 'no').saves).toBe(false)
    expect(turn(SLIP, 'Save it').saves).toBe(true)
    expect(turn(SLIP.replace('1.0880', '1.0820')).saves).toBe(true)
  })

  test('is mended by "back", which takes the doubted answer away, or by a correction', () => {
    expect(turn(SLIP, 'back')).toMatchObject({ takenBack: '1.088', saves: false })
    for (const mended of [turn(SLIP, 'back', '1.0820'), turn(SLIP, 'sl 1.0820')])
      expect(mended).toMatchObject({
        saves: true,
        conversation: { answers: { stop: '1.082', emotion: 'Calm' } },
      })
  })

  test('that remains after another is mended holds the save back too', () => {
    expect(turn(SLIP.replace('1.0910', '1.0810'), 'back', '1.0820').saves).toBe(false)
  })
})

describe('suggestions', () => {
  const offered = (...replies) => ask(after(...replies).conversation, DOLLARS).replies[0]

  test('30 pips on half a lot is a risk of $150', () => {
    expect(offered('long eurusd 1.0850 sl 1.0820 tp 1.0910 0.5 lots')).toEqual({
      label: '$150.00',
      text: '150',
    })
    expect(offered(...NINE.slice(0, 5), SIZE_FIRST, '0.5')).toEqual({ label: '$150.00', text: '150' })
  })

  test('a size is rounded down to stay within the risk', () => {
    expect(offered(...NINE.slice(0, 5), '200')).toEqual({ label: '0.66 lots', text: '0.66' })
  })

  test('a size stays within the room that is left', async () => {
    const { call, record, account } = await manualJournal('USD', movingClock('2026-03-02T15:00:00Z'))
    await call('accounts.update', { id: account, startingBalance: '100000' })
    await call('limits.save', { account, rules: rulesOf('ftmo-2-step-1') })
    const { conversation } = after(...NINE.slice(0, 5), '1000')
    async function askedAfterLosing(net) {
      await record({ closings: [closing({ net })] })
      return ask(conversation, { ...DOLLARS, inputs: await call('companion.inputs', { account }) })
    }
    // 500 of the day's 5,000 are left, and 30 pips cost $300 a lot.
    const capped = await askedAfterLosing('-4500')
    expect(capped.text).toContain('Capped by your daily loss limit, 1.66 lots would lose $498.00')
    expect(reply(conversation, capped.replies[0].text).conversation.answers).toMatchObject({
      lots: '1.66',
      risk: '498',
    })
    expect(await askedAfterLosing('-499')).toEqual({
      text: expect.stringContaining('no room for this trade under your daily loss limit'),
      replies: [{ label: 'Back' }],
    })
    expect(ask(conversation, { ...DOLLARS, inputs: null }).replies).toEqual([{ label: 'Back' }])
  })

  test('a price that is ten times off is asked about, and gets none', () => {
    // 30 pips are 30,000 yen a lot, or $200 at 150.
    expect(offered('long usdjpy 150.3 sl 150 tp 151 risk 200').text).toBe('1.00')
    const slip = 'long usdjpy 1503 sl 1502.7 tp 1510 risk 200'
    expect(takeTurn(NEW_CONVERSATION, slip, DOLLARS).remarks.at(-1).text).toContain(
      'Is USDJPY really at 1503?',
    )
    expect(offered(slip)).toEqual({ label: 'Back' })
  })

  test('a cross that needs a rate gets none', () => {
    expect(offered('long gbpjpy 190 sl 189.5 tp 191 1 lot')).toEqual({ label: 'Back' })
  })

  test('a stop on the winning side is taken, but doubted', () => {
    expect(doubtsIn(answersTo('long eurusd 1.0850 sl 1.0880'), DOLLARS)).toMatchObject([
      { text: 'The stop of 1.0880 is on the winning side of the entry.' },
    ])
    expect(doubtsIn(answersTo(...NINE), DOLLARS)).toEqual([])
  })
})
