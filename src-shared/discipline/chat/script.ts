// What the chat says. It is a fixed script that runs offline, and no model is involved.
import { plannedReward } from '../../journal/fields/distances.ts'
import { describeHalt } from '../limits/halt.ts'
import { CAP_NAMES } from '../sizing/lotSize.ts'
import { OFFERED_SYMBOLS } from '../../journal/instruments/catalogue.ts'
import { formatMoney } from '../../platform/money/currency.ts'
import { decimalPlaces, type Decimal } from '../../platform/money/decimal.ts'
import { EMOTIONS } from '../../journal/fields/notes.ts'
import { inPips, type Answers } from './answers.ts'
import { canSkip, nextQuestion, SIZE_FIRST, type Conversation } from './conversation.ts'
import { riskOf, sizeFor, type Terms } from './terms.ts'

export interface QuickReply {
  label: string
  /** What it sends, where that is not its label. */
  text?: string
}

export const GREETING =
  'Let us record a trade. Answer one question at a time, or give it in a line, like "long eurusd 1.0850 sl 1.0820 tp 1.0910 0.5 lots". Say "back" to change an answer.'

type Wording = [text: string, ...replies: QuickReply[]]

function sizeWording(answers: Answers, terms: Terms): Wording {
  const question = 'What is your position size, in lots?'
  const size = sizeFor(answers, terms)
  if (!size || !answers.risk) return [question]
  const { binds, halt } = size
  if (binds === 'halt') return [halt ? `${question} ${describeHalt(halt)}` : question]
  if (binds === 'noCalendar') return [`${question} I suggest none: your news window needs a calendar.`]
  if (size.lots === '0')
    return [
      binds === 'risk' ? question : `${question} There is no room for this trade under ${CAP_NAMES[binds]}.`,
    ]
  const lots = decimalPlaces(size.lots) < 2 ? Number(size.lots).toFixed(2) : size.lots
  const [risk, loss] = [answers.risk, size.loss].map((amount) => formatMoney(amount, terms.currency))
  const label = `${lots} lots`
  if (binds === 'risk')
    return [`${question} ${label} would keep the loss at your stop within ${risk}.`, { label, text: lots }]
  // A capped size risks less than the trader said, and R is measured against what was risked.
  return [
    `${question} Capped by ${CAP_NAMES[binds]}, ${label} would lose ${loss} at your stop.`,
    { label: `${label}, risking ${loss}`, text: `${label} risk ${size.loss}` },
  ]
}

function wording(conversation: Conversation, terms: Terms): Wording {
  const { answers, unsureSymbol, isHeld } = conversation
  const money = (amount: Decimal) => formatMoney(amount, terms.currency)
  const chips = (labels: readonly string[]) => labels.map((label) => ({ label }))
  switch (nextQuestion(conversation)) {
    case 'symbol':
      if (unsureSymbol) {
        const question = `I do not know ${unsureSymbol}. Say "yes" if that is your broker's symbol, or give another.`
        return [question, { label: `Yes, ${unsureSymbol}`, text: 'Yes' }, ...chips(OFFERED_SYMBOLS)]
      }
      return ['Which symbol did you trade?', ...chips(OFFERED_SYMBOLS)]
    case 'side':
      return [`Did you go LONG or SHORT on ${answers.symbol}?`, ...chips(['LONG', 'SHORT'])]
    case 'entry':
      return ['What was your entry price?']
    case 'stop':
      return ["Where is your stop loss? Give its price, or 'skip'."]
    case 'target':
      return ["Where is your take profit? Give its price, or 'skip'."]
    case 'risk': {
      const question = `How much are you risking, in ${terms.currency}?`
      const loss = riskOf(answers, answers.lots, terms)
      if (!loss) return [question, ...chips(!answers.lots && riskOf(answers, '1', terms) ? [SIZE_FIRST] : [])]
      const suggestion = `With ${answers.lots} lots, the loss at your stop is ${money(loss)}.`
      return [`${question} ${suggestion}`, { label: money(loss), text: loss }]
    }
    case 'lots':
      return sizeWording(answers, terms)
    case 'rationale':
      return ['Why did you take this trade?']
    case 'emotion':
      return ['How did you feel as you entered?', ...chips(terms.emotions ?? EMOTIONS)]
    default:
      return isHeld ? ['Save the trade as it is?', { label: 'Save it' }] : ['', { label: 'Try again' }]
  }
}

export function ask(conversation: Conversation, terms: Terms): { text: string; replies: QuickReply[] } {
  const question = nextQuestion(conversation)
  const [text, ...replies] = wording(conversation, terms)
  if (question && canSkip(question)) replies.push({ label: 'Skip' })
  if (conversation.answered.length > 0 || conversation.unsureSymbol) replies.push({ label: 'Back' })
  return { text, replies }
}

/** How a line was understood. */
export function readBack({ symbol, side, entry, stop, target, risk, lots }: Answers, terms: Terms): string {
  const parts = [
    [side, symbol].filter(Boolean).join(' '),
    entry && `entry ${inPips(entry)}`,
    stop && `stop ${inPips(stop)}`,
    target && `target ${inPips(target)}`,
    lots && `${lots} lots`,
    risk && `risk ${formatMoney(risk, terms.currency)}`,
  ]
  return `Got it: ${parts.filter(Boolean).join(', ')}.`
}

export function summaryOf(answers: Answers, terms: Terms): string {
  const { symbol, side, entry = '', stop, target, risk = '0', lots } = answers
  const r = entry && plannedReward({ side, openPrice: entry, target: target ?? undefined }, stop ?? undefined)
  return [
    'Your trade is recorded.',
    `Symbol: ${symbol}`,
    `Direction: ${side}`,
    `Entry: ${inPips(entry)}`,
    `Size: ${lots} lots`,
    `Risk: ${formatMoney(risk, terms.currency)}`,
    `Potential R-multiple: ${r ? `${r.toFixed(2)}R` : 'N/A'}`,
  ].join('\n')
}
