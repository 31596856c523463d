import { emotionIn, isNumberQuestion, numberIn, sideIn, type Answers, type Question } from './answers.ts'
import { readTradeLine, symbolIn } from './tradeLine.ts'

// prettier-ignore
const QUESTIONS: Question[] = ['symbol', 'side', 'entry', 'stop', 'target', 'risk', 'lots', 'rationale', 'emotion']
const SKIPPABLE: Question[] = ['stop', 'target', 'rationale', 'emotion']

/** The reply that puts the size before the risk, so that the risk can be worked out. */
export const SIZE_FIRST = 'Work it out from my size'

const REFUSALS: Record<Question, string> = {
  symbol: 'Please enter a symbol, such as EURUSD',
  side: "Please enter either 'LONG' or 'SHORT'",
  entry: 'Please enter a valid number for the entry price',
  stop: "Please enter a valid number or 'skip'",
  target: "Please enter a valid number or 'skip'",
  risk: 'Please enter a valid number for risk amount',
  lots: 'Please enter a valid number for position size',
  rationale: 'Please keep the rationale under 30,000 characters',
  emotion: 'Please name the emotion in a word or two',
}

export interface Conversation {
  answers: Answers
  /** The questions in the order in which they were answered, for "back". */
  answered: Question[]
  sizeFirst?: boolean
}

export const NEW_CONVERSATION: Conversation = { answers: {}, answered: [] }

export interface Turn {
  conversation: Conversation
  /** Why the reply was not taken. The same question is then asked again. */
  refusal?: string
  /** The answer that "back" took away, for the trader to change. */
  takenBack?: string
}

/** Undefined once the trade is whole. */
export function nextQuestion({ answers, sizeFirst }: Conversation): Question | undefined {
  const next = QUESTIONS.find((question) => answers[question] === undefined)
  return next === 'risk' && sizeFirst && answers.lots === undefined ? 'lots' : next
}

export function canSkip(question: Question): boolean {
  return SKIPPABLE.includes(question)
}

function withAnswers(conversation: Conversation, given: Answers): Turn {
  const fresh = QUESTIONS.filter((question) => given[question] !== undefined)
  const answered = [...conversation.answered.filter((question) => !fresh.includes(question)), ...fresh]
  return { conversation: { ...conversation, answers: { ...conversation.answers, ...given }, answered } }
}

function goBack(conversation: Conversation): Turn {
  const last = conversation.answered.at(-1)
  if (nextQuestion(conversation) === 'lots' && conversation.answers.risk === undefined)
    return { conversation: { ...conversation, sizeFirst: false } }
  if (!last) return { conversation, refusal: 'This is the first question' }
  const { [last]: takenBack, ...answers } = conversation.answers
  return {
    conversation: { ...conversation, answers, answered: conversation.answered.slice(0, -1) },
    takenBack: takenBack ?? undefined,
  }
}

function plainAnswer(question: Question, text: string, symbol: string | undefined): string | undefined {
  if (isNumberQuestion(question)) return numberIn(text, question, symbol)
  if (question === 'symbol') return symbolIn(text)
  if (question === 'side') return sideIn(text)
  if (question === 'emotion') return text.length <= 40 ? (emotionIn(text) ?? text) : undefined
  return text.length <= 30_000 ? text : undefined
}

export function reply(conversation: Conversation, typed: string): Turn {
  const text = typed.trim()
  const question = nextQuestion(conversation)
  const { symbol } = conversation.answers
  if (/^back$/i.test(text)) return goBack(conversation)
  if (!question) return { conversation }
  if (/^skip$/i.test(text)) {
    return canSkip(question)
      ? withAnswers(conversation, { [question]: null })
      : { conversation, refusal: REFUSALS[question] }
  }
  if (question === 'risk' && text === SIZE_FIRST)
    return { conversation: { ...conversation, sizeFirst: true } }

  const plain = plainAnswer(question, text, symbol)
  if (plain) return withAnswers(conversation, { [question]: plain })
  if (question === 'rationale' || question === 'emotion') return { conversation, refusal: REFUSALS[question] }

  const { answers, unread } = readTradeLine(text, question, symbol)
  const given = QUESTIONS.filter((name) => name in answers)
  if (unread !== undefined && given.length > 1) {
    const refusal = `I could not place "${unread.slice(0, 40)}", so I took nothing from that line. Give stops and targets as prices, and put your reason after "because"`
    return { conversation, refusal }
  }
  const isUseful = given.includes(question) || (given.some(isNumberQuestion) && /\p{L}/u.test(text))
  return unread === undefined && isUseful
    ? withAnswers(conversation, answers)
    : { conversation, refusal: REFUSALS[question] }
}
