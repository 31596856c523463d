import type { Question } from './answers.ts'
import { nextQuestion, reply, type Conversation, type Turn } from './conversation.ts'
import { doubtsIn } from './doubts.ts'
import { readBack } from './script.ts'
import type { Terms } from './terms.ts'

export interface Remark {
  text: string
  caution?: boolean
}

export interface WholeTurn extends Turn {
  /** What the chat says before its next question. */
  remarks: Remark[]
  /** The trade is whole, and nothing about it waits for an answer. */
  saves: boolean
}

function symbolsOf({ contracts, inputs }: Terms): string[] {
  const { contracts: shown = {}, shownWorths = {}, symbols = [] } = inputs?.market ?? {}
  return [...Object.keys({ ...contracts, ...shown, ...shownWorths }), ...symbols.map(({ symbol }) => symbol)]
}

/** Makes "back" take away the last given of these answers. */
function backTo(conversation: Conversation, questions: Question[]): Conversation {
  const slip = conversation.answered.findLast((question) => questions.includes(question))
  const others = conversation.answered.filter((question) => question !== slip)
  return slip ? { ...conversation, answered: [...others, slip] } : conversation
}

export function takeTurn(before: Conversation, text: string, terms: Terms): WholeTurn {
  const turn = reply(before, text, symbolsOf(terms), terms.emotions)
  const { answers, answered } = turn.conversation
  if (turn.refusal) return { ...turn, remarks: [{ text: turn.refusal, caution: true }], saves: false }

  const isWhole = !nextQuestion(turn.conversation)
  // Once a save is held back, only the trader's word lets a doubt that remains pass.
  const asksAgain = before.isHeld && isWhole && answers !== before.answers
  const known = asksAgain ? [] : doubtsIn(before.answers, terms).map((doubt) => doubt.text)
  const doubts = doubtsIn(answers, terms).filter((doubt) => !known.includes(doubt.text))
  const remarks: Remark[] =
    answered.length > before.answered.length + 1 ? [{ text: readBack(answers, terms) }] : []
  const [first] = doubts
  if (!first) {
    const conversation = { ...turn.conversation, isHeld: before.isHeld && !isWhole }
    return { ...turn, conversation, remarks, saves: isWhole }
  }

  const caution = `${doubts.map((doubt) => doubt.text).join(' ')} Say "back" if that is a slip.`
  return {
    conversation: { ...backTo(turn.conversation, first.about), isHeld: before.isHeld || isWhole },
    remarks: [...remarks, { text: caution, caution: true }],
    saves: false,
  }
}
