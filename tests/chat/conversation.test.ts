import { describe, expect, test } from 'vitest'
import { NEW_CONVERSATION, nextQuestion, reply, SIZE_FIRST } from '../../src-shared/chat/conversation.ts'
import { ask, doubtsAbout, summaryOf } from '../../src-shared/chat/script.ts'

const DOLLARS = { currency: 'USD', contracts: {} }
const NINE = ['eurusd', 'LONG', '1.0850', '1.0820', '1.0910', '150', '0.5', 'Broke the range', 'calm']

const after = (...replies) =>
  replies.reduce((turn, text) => reply(turn.conversation, text), { conversation: NEW_CONVERSATION })
const answersTo = (...replies) => after(...replies).conversation.answers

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

  test('is not looked for in a rationale', () => {
    const answers = answersTo(...NINE.slice(0, 7), 'short squeeze at 1.09')
    expect(answers).toMatchObject({ side: 'LONG', entry: '1.085', rationale: 'short squeeze at 1.09' })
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

  test('a cross that needs a rate gets none', () => {
    expect(offered('long gbpjpy 190 sl 189.5 tp 191 1 lot')).toEqual({ label: 'Back' })
  })

  test('a stop on the winning side is taken, but doubted', () => {
    expect(doubtsAbout(answersTo('long eurusd 1.0850 sl 1.0880'), DOLLARS)).toEqual([
      'The stop of 1.0880 is on the winning side of the entry.',
    ])
    expect(doubtsAbout(answersTo(...NINE), DOLLARS)).toEqual([])
  })
})
