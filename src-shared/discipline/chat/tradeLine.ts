import { knownInstrument } from '../../journal/instruments/catalogue.ts'
import { instrumentOf } from '../../journal/instruments/symbols.ts'
import {
  emotionIn,
  isNumberQuestion,
  numberIn,
  sideIn,
  type Answers,
  type NumberQuestion,
  type Question,
} from './answers.ts'

const LABELS: [RegExp, NumberQuestion][] = [
  [/^(@|at|entry|price|from)$/i, 'entry'],
  [/^(sl|s\/l|stop|stoploss)$/i, 'stop'],
  [/^(tp|t\/p|target|takeprofit)$/i, 'target'],
  [/^(risk|risking)$/i, 'risk'],
  [/^(lots?|size|volume|vol)$/i, 'lots'],
]
const FILLER = /^(i|a|an|the|my|on|of|is|and|with|go|went|feeling|felt)$/i
const SYMBOL = /^[#.]?\p{L}[\p{L}\d._/#&$+-]{0,38}$/u

const labelOf = (word = '') => LABELS.find(([pattern]) => pattern.test(word))?.[1]
const isNumeric = (word = '') => /^[-+]?\p{Sc}?[.,]?\d[\d.,]*\p{Sc}?$/u.test(word)

function wordsOf(text: string): string[] {
  return text
    .replace(/\b(stop|take)[ -](loss|profit)\b/gi, '$1$2')
    .replace(/\b([a-z]{3}) ([a-z]{3})\b/gi, (both, base: string, quote: string) =>
      knownInstrument((base + quote).toUpperCase()) ? base + quote : both,
    )
    .replace(/@/g, ' @ ')
    .replace(/\b(sl|tp)(?=[\d.])|(\d)(?=lots?\b)/gi, '$1$2 ')
    .split(/[\s:=;]+|,(?=\D|$)|(?<!\d),(?=\d)/)
    .filter((word) => word && !FILLER.test(word))
}

export function symbolIn(word: string): string | undefined {
  if (!SYMBOL.test(word) || sideIn(word) || labelOf(word)) return undefined
  return word.replace(/^([a-z]{3})\/([a-z]{3})$/i, '$1$2').toUpperCase()
}

export function isKnownSymbol(word: string, ownSymbols: string[] = []): boolean {
  const instrument = instrumentOf(word)
  return (
    knownInstrument(instrument) !== undefined || ownSymbols.some((own) => instrumentOf(own) === instrument)
  )
}

export interface Line {
  answers: Answers
  /** The first word that has no place. Nothing is taken from a line that has one. */
  unread?: string
  /** The number that has taken the place of `unread`. Either may be the one that is misplaced. */
  rival?: string
}

/** Which question each number answers, by the word beside it or else by where it stands. */
function placeNumbers(words: string[], symbolAt: number, usual: NumberQuestion) {
  const placed = new Map<number, NumberQuestion>()
  const labels = new Set<number>()
  function byPlace(index: number): NumberQuestion {
    const [word = '', next = '', nextButOne] = words.slice(index)
    if (/\p{Sc}/u.test(word)) return 'risk'
    // An order reads "0.5 eurusd" or "eurusd 0.5 @ 1.0850".
    const isBeforePrice = labelOf(next) === 'entry' && isNumeric(nextButOne)
    return index < symbolAt || (isBeforePrice && (usual === 'entry' || /^(@|at)$/i.test(next)))
      ? 'lots'
      : usual
  }
  for (const [index, word] of words.entries()) {
    if (!isNumeric(word)) continue
    // In "sl at 1.08", the first label counts.
    const first = labelOf(words[index - 1]) === 'entry' && labelOf(words[index - 2]) && !labels.has(index - 2)
    const before = labels.has(index - 1) ? undefined : labelOf(words[index - (first ? 2 : 1)])
    const isUnit = /^lots?$/i.test(words[index + 1] ?? '')
    // In "1.0850 lots 0.5" the word belongs to the next number, and in "0.5 lots 1.0850" to this one.
    const lendsUnit = isNumeric(words[index + 2]) && (before !== undefined || placed.size > 0)
    if (isUnit && !lendsUnit && (before === undefined || before === 'lots')) {
      placed.set(index, 'lots')
      labels.add(index + 1)
    } else placed.set(index, before ?? byPlace(index))
    if (before) labels.add(index - 1).add(index - (first ? 2 : 1))
  }
  return { placed, labels }
}

/**
 * Reads `long eurusd 1.0850 sl 1.0820 tp 1.0910 0.5 lots`, or any part of it in any order. A number with
 * no label is the entry price, or else answers the question that was `asked`.
 */
export function readTradeLine(
  text: string,
  asked: Question,
  heldSymbol?: string,
  emotions?: readonly string[],
): Line {
  const feeling = (word = '') => emotionIn(word, emotions)
  const [, figures = text, rationale] = /^(.*?)\bbecause\b\s*(.*)$/is.exec(text) ?? []
  const words = wordsOf(figures)
  const sideAt = words.findIndex(sideIn)
  let symbolAt = words.findIndex((word) => symbolIn(word) && isKnownSymbol(word))
  // Any other word is taken for a symbol only beside the direction, and only while one is wanted.
  if (symbolAt < 0 && sideAt >= 0 && asked === 'symbol') {
    const beside = [sideAt + (isNumeric(words[sideAt + 1]) ? 2 : 1), sideAt - 1]
    symbolAt = beside.find((at) => symbolIn(words[at] ?? '') && !feeling(words[at])) ?? -1
  }
  const symbol = symbolIn(words[symbolAt] ?? '')
  const usual = isNumberQuestion(asked) && sideAt < 0 && symbolAt < 0 ? asked : 'entry'
  const { placed, labels } = placeNumbers(words, symbolAt, usual)

  const answers: Answers = { ...(symbol && { symbol }), ...(rationale && { rationale }) }
  const taken = new Map<NumberQuestion | undefined, string>()
  let unplaced: Omit<Line, 'answers'> | undefined
  for (const [index, word] of words.entries()) {
    const question = placed.get(index)
    const number = question && numberIn(word, question, symbol ?? heldSymbol)
    if (index === symbolAt || labels.has(index)) continue
    if (index === sideAt) answers.side = sideIn(word)
    else if (question && number && !taken.has(question)) {
      answers[question] = number
      taken.set(question, word)
    } else if (feeling(word) && !answers.emotion) answers.emotion = feeling(word)
    else unplaced ??= { unread: word, rival: taken.get(question) }
  }
  return { answers, ...unplaced }
}
