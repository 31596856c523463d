// What the chat says. It is a fixed script that runs offline, and no model is involved.
import type { Account } from '../accounts/account.ts'
import { lotSize } from '../companion/lotSize.ts'
import { OFFERED_SYMBOLS } from '../instruments/catalogue.ts'
import { contractOf } from '../instruments/symbols.ts'
import { formatMoney } from '../money/currency.ts'
import { decimalPlaces, type Decimal } from '../money/decimal.ts'
import { stopIsOnWrongSide } from '../trades/figures.ts'
import { lossAtStop, plannedR } from '../trades/manual.ts'
import { EMOTIONS } from '../trades/notes.ts'
import type { Answers } from './answers.ts'
import { canSkip, nextQuestion, SIZE_FIRST, type Conversation } from './conversation.ts'

type Terms = Pick<Account, 'currency' | 'contracts'>

export interface QuickReply {
  label: string
  /** What it sends, where that is not its label. */
  text?: string
}

export const GREETING =
  'Let us record a trade. Answer one question at a time, or give it in a line, like "long eurusd 1.0850 sl 1.0820 tp 1.0910 0.5 lots". Say "back" to change an answer.'

/** Prices are held without trailing zeros, but a trader reads 1.0850, not 1.085. */
function inPips(price: Decimal): string {
  return Number(price) < 3 && decimalPlaces(price) < 4 ? Number(price).toFixed(4) : price
}

/** Undefined without a stop, or where the pair needs a rate to convert into the account's currency. */
function riskOf({ symbol, side, entry, stop }: Answers, lots: Decimal | undefined, terms: Terms) {
  if (!symbol || !side || !entry || !stop || !lots) return undefined
  const position = { symbol, side, openPrice: entry, contract: contractOf(symbol, terms.contracts) }
  return lossAtStop(position, { price: stop, lots }, terms.currency)
}

/** The companion's size, with no terminal and no commission. */
function sizeFor(
  { symbol, side, entry, stop, risk }: Answers,
  { currency, contracts }: Terms,
): string | undefined {
  if (!symbol || !side || !entry || !stop || !risk || stopIsOnWrongSide(side, entry, stop)) return undefined
  const size = lotSize({ symbol, entry, stop, risk, commission: '0' }, { currency, contracts, symbols: [] })
  return 'needs' in size || size.lots === '0' ? undefined : Number(size.lots).toFixed(2)
}

function wording(conversation: Conversation, terms: Terms): [text: string, ...replies: QuickReply[]] {
  const { answers } = conversation
  const money = (amount: Decimal) => formatMoney(amount, terms.currency)
  const chips = (labels: string[]) => labels.map((label) => ({ label }))
  switch (nextQuestion(conversation)) {
    case 'symbol':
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
    case 'lots': {
      const question = 'What is your position size, in lots?'
      const size = sizeFor(answers, terms)
      if (!size || !answers.risk) return [question]
      const suggestion = `${size} lots would keep the loss at your stop within ${money(answers.risk)}.`
      return [`${question} ${suggestion}`, { label: `${size} lots`, text: size }]
    }
    case 'rationale':
      return ['Why did you take this trade?']
    case 'emotion':
      return ['How did you feel as you entered?', ...chips(EMOTIONS)]
    default:
      return ['', { label: 'Try again' }]
  }
}

export function ask(conversation: Conversation, terms: Terms): { text: string; replies: QuickReply[] } {
  const question = nextQuestion(conversation)
  const [text, ...replies] = wording(conversation, terms)
  if (question && canSkip(question)) replies.push({ label: 'Skip' })
  if (conversation.answered.length > 0) replies.push({ label: 'Back' })
  return { text, replies }
}

/** Answers that are taken, but that look like slips. */
export function doubtsAbout(answers: Answers, terms: Terms): string[] {
  const { side, entry, stop, target, risk, lots } = answers
  if (!side || !entry) return []
  const isFar = (price: Decimal) => Math.abs(Number(price) / Number(entry) - 1) > 0.5
  const loss = riskOf(answers, lots, terms)
  const doubts = [
    stop && isFar(stop) && `The stop of ${inPips(stop)} is very far from the entry of ${inPips(entry)}.`,
    stop &&
      stopIsOnWrongSide(side, entry, stop) &&
      `The stop of ${inPips(stop)} is on the winning side of the entry.`,
    target &&
      isFar(target) &&
      `The target of ${inPips(target)} is very far from the entry of ${inPips(entry)}.`,
    target &&
      !stopIsOnWrongSide(side, entry, target) &&
      `The target of ${inPips(target)} is on the losing side of the entry.`,
    loss &&
      risk &&
      Math.abs(Number(loss) / Number(risk) - 1) > 0.25 &&
      `With ${lots} lots, the loss at your stop is ${formatMoney(loss, terms.currency)}, not ${formatMoney(risk, terms.currency)}.`,
  ]
  return doubts.filter((doubt) => typeof doubt === 'string')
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
  const r =
    side && entry && plannedR({ side, openPrice: entry, target: target ?? undefined }, stop ?? undefined)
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
