import { emotionIn, isNumberQuestion, numberIn, sideIn, type Answers, type Question } from './answers.ts'
import { isKnownSymbol, readTradeLine, symbolIn, type Line } from './tradeLine.ts'

// prettier-ignore
const QUESTIONS: Question[] = ['symbol', 'side', 'entry', 'stop', 'target', 'risk', 'lots', 'rationale', 'emotion']
const SKIPPABLE: Question[] = ['stop', 'target', 'rationale', 'emotion']

/** The reply that puts the size before the risk, so that the risk can be worked out. */
export const SIZE_FIRST = 'Work it out from my size'

const YES = /^(y|yes|yeah|yep|ok|okay|sure)[.!]?$/i
const NO = /^(n|no|nope)[.!]?$/i
const SAVE = /^(save( it)?|try again)[.!]?$/i
const SMALL_TALK = /^(hi|hello|hey|help|thanks)[.!]?$/i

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
  /** A word that was given as the symbol, and that neither Pipbook nor the account knows. */
  unsureSymbol?: string
  /** The last answer raised a doubt, so the trade was not saved. */
  isHeld?: boolean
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

/** A symbol that is not known waits for the trader's word. The rest is taken. */
function take(conversation: Conversation, given: Answers, ownSymbols: string[]): Turn {
  const { symbol, ...rest } = given
  if (symbol === undefined) return withAnswers(conversation, given)
  return symbol === conversation.unsureSymbol || isKnownSymbol(symbol, ownSymbols)
    ? withAnswers({ ...conversation, unsureSymbol: undefined }, given)
    : withAnswers({ ...conversation, unsureSymbol: symbol }, rest)
}

function goBack(conversation: Conversation): Turn {
  if (conversation.unsureSymbol) return { conversation: { ...conversation, unsureSymbol: undefined } }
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

function plainAnswer(
  question: Question,
  text: string,
  symbol?: string,
  emotions?: readonly string[],
): string | undefined {
  if (isNumberQuestion(question)) return numberIn(text, question, symbol)
  if (question === 'symbol') return symbolIn(text)
  if (question === 'side') return sideIn(text)
  if (question === 'emotion') return text.length <= 40 ? (emotionIn(text, emotions) ?? text) : undefined
  return text.length <= 30_000 ? text : undefined
}

function whyUnread({ unread = '', rival }: Line): string {
  const quoted = (word: string) => `"${word.slice(0, 40)}"`
  return rival === undefined
    ? `I could not place ${quoted(unread)}, so I took nothing from that line. Give stops and targets as prices, and put your reason after "because"`
    : `I could not place both ${quoted(rival)} and ${quoted(unread)}, so I took nothing from that line. Say what each number is, like "0.5 lots @ 1.0850 sl 1.0820"`
}

/** A whole trade that is not saved yet takes the word to save it, or a correction such as `sl 1.0820`. */
function replyWhenWhole(conversation: Conversation, text: string, emotions?: readonly string[]): Turn {
  if (YES.test(text) || SAVE.test(text)) return { conversation }
  const { answers, unread } = readTradeLine(text, 'emotion', conversation.answers.symbol, emotions)
  return unread === undefined && /\p{L}/u.test(text) && Object.keys(answers).length > 0
    ? withAnswers(conversation, answers)
    : { conversation, refusal: 'Please say "save", "back", or a correction such as "sl 1.0820"' }
}

/** `ownSymbols` are those that the account has, besides the ones that Pipbook knows. */
export function reply(
  conversation: Conversation,
  typed: string,
  ownSymbols: string[] = [],
  emotions?: readonly string[],
): Turn {
  const text = typed.trim()
  const question = nextQuestion(conversation)
  const { symbol } = conversation.answers
  if (/^back$/i.test(text)) return goBack(conversation)
  if (!question) return replyWhenWhole(conversation, text, emotions)
  if (question === 'symbol') {
    const { unsureSymbol } = conversation
    if (unsureSymbol && YES.test(text)) return take(conversation, { symbol: unsureSymbol }, ownSymbols)
    if (unsureSymbol && NO.test(text)) return goBack(conversation)
    if ([YES, NO, SMALL_TALK].some((words) => words.test(text)))
      return { conversation, refusal: REFUSALS.symbol }
  }
  if (/^skip$/i.test(text)) {
    return canSkip(question)
      ? withAnswers(conversation, { [question]: null })
      : { conversation, refusal: REFUSALS[question] }
  }
  if (question === 'risk' && text === SIZE_FIRST)
    return { conversation: { ...conversation, sizeFirst: true } }

  const plain = plainAnswer(question, text, symbol, emotions)
  if (plain) return take(conversation, { [question]: plain }, ownSymbols)
  if (question === 'rationale' || question === 'emotion') return { conversation, refusal: REFUSALS[question] }

  const line = readTradeLine(text, question, symbol, emotions)
  const { answers, unread } = line
  const given = QUESTIONS.filter((name) => name in answers)
  if (unread !== undefined && given.length > 1) return { conversation, refusal: whyUnread(line) }
  const isUseful = given.includes(question) || (given.some(isNumberQuestion) && /\p{L}/u.test(text))
  return unread === undefined && isUseful
    ? take(conversation, answers, ownSymbols)
    : { conversation, refusal: REFUSALS[question] }
}
