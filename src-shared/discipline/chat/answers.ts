import { readTypedPrice } from '../../journal/instruments/prices.ts'
import { decimalPlaces, type Decimal } from '../../platform/money/decimal.ts'
import { readTypedAmount, readTypedQuantity } from '../../platform/money/notation.ts'
import type { Side } from '../../journal/trades/facts.ts'
import { EMOTIONS } from '../../journal/fields/notes.ts'
import { sameLabel } from '../../platform/text/words.ts'

/** What the trader has said about a trade so far. Null is a question that was skipped. */
export interface Answers {
  symbol?: string
  side?: Side
  entry?: Decimal
  stop?: Decimal | null
  target?: Decimal | null
  risk?: Decimal
  lots?: Decimal
  rationale?: string | null
  emotion?: string | null
}

export type Question = keyof Answers
export type NumberQuestion = 'entry' | 'stop' | 'target' | 'risk' | 'lots'

export function isNumberQuestion(question: Question): question is NumberQuestion {
  return ['entry', 'stop', 'target', 'risk', 'lots'].includes(question)
}

export function sideIn(word: string): Side | undefined {
  if (/^(long|buy|bought)$/i.test(word)) return 'LONG'
  return /^(short|sell|sold)$/i.test(word) ? 'SHORT' : undefined
}

export function emotionIn(word: string, emotions: readonly string[] = EMOTIONS): string | undefined {
  return emotions.find((emotion) => sameLabel(emotion, word))
}

/** Prices are held without trailing zeros, but a trader reads 1.0850, not 1.085. */
export function inPips(price: Decimal): string {
  return Number(price) < 3 && decimalPlaces(price) < 4 ? Number(price).toFixed(4) : price
}

/** Undefined unless it is a number above zero. */
export function numberIn(text: string, question: NumberQuestion, symbol = ''): Decimal | undefined {
  // A price or a size has no currency, and "30 PIP" must not pass for one that does.
  if (question !== 'risk' && /\p{L}/u.test(text)) return undefined
  const value =
    question === 'risk'
      ? readTypedAmount(text.toUpperCase())
      : question === 'lots'
        ? readTypedQuantity(text)
        : readTypedPrice(text, symbol)
  return Number(value) > 0 ? value : undefined
}
