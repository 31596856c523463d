import { useMutation } from '@tanstack/react-query'
import type { Answers } from '#shared/discipline/chat/answers.ts'
import { NEW_CONVERSATION, nextQuestion } from '#shared/discipline/chat/conversation.ts'
import { ask, GREETING, summaryOf } from '#shared/discipline/chat/script.ts'
import { takeTurn } from '#shared/discipline/chat/turn.ts'
import { utcTime } from '#shared/platform/time/brokerClock.ts'
import { toast, toastProblem, toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { NO_CHOICE } from '../../journal/entry/accountChoices.ts'
import { useEntryAccount } from '../../journal/entry/useEntryAccount.ts'
import { boxAfter, EMPTY_BOX, type Source } from './answerBox.ts'
import { useTerms } from './useTerms.ts'

export interface Message {
  from: 'trader' | 'pipbook'
  text: string
  caution?: boolean
  /** The id of the trade that it sums up. */
  trade?: string
}

const KEPT_MESSAGES = 80

const said = (text: string, more?: Partial<Message>): Message => ({ from: 'pipbook', text, ...more })

function blankChat() {
  const { text } = ask(NEW_CONVERSATION, { currency: 'USD', contracts: {} })
  const messages = [said(GREETING), said(text)]
  return { ...NO_CHOICE, conversation: NEW_CONVERSATION, messages, ...EMPTY_BOX }
}

/** The conversation is a draft, so it outlives a change of mode and a restart. */
export function useChat() {
  const { draft, change, discard } = useDraft('chat', blankChat)
  const entry = useEntryAccount(draft, change)
  const { account } = entry
  const terms = useTerms(entry)
  const asked = ask(draft.conversation, terms)
  // The question that waits is worded afresh, since its suggestion depends on the account and on its room.
  const suggests = ['risk', 'lots'].includes(nextQuestion(draft.conversation) ?? '')
  const shown = suggests ? draft.messages.with(-1, said(asked.text)) : draft.messages
  const after = (earlier: Message[], ...more: Message[]) => [...earlier, ...more].slice(-KEPT_MESSAGES)

  const saving = useMutation({
    mutationFn({ answers }: { answers: Answers; messages: Message[] }) {
      const { symbol = '', side = 'LONG', entry: openPrice = '', lots = '', risk } = answers
      // A question that was skipped has null for its answer.
      const given = (name: 'stop' | 'target' | 'rationale' | 'emotion') => answers[name] ?? undefined
      return entry.record(
        {
          symbol,
          side,
          lots,
          openPrice,
          openTime: utcTime(Date.now()),
          target: given('target'),
          closings: [],
        },
        { risk, initialStop: given('stop'), rationale: given('rationale'), emotion: given('emotion') },
      )
    },
    onSuccess(saved, { answers, messages }) {
      const again = said(`Would you like to record another trade? ${ask(NEW_CONVERSATION, account).text}`)
      const summary = said(summaryOf(answers, account), { trade: saved.id })
      change({
        ...entry.after(saved),
        conversation: NEW_CONVERSATION,
        setAside: {},
        messages: after(messages, summary, again),
      })
      toast('Trade Recorded', 'Your trade has been successfully added to your journal.')
    },
    onError(error, { messages }) {
      const apology = said('Sorry, there was an error saving your trade. Please try again.', {
        caution: true,
      })
      change({ messages: after(messages, apology) })
      toastProblem('Error', error.message)
    },
  })

  function send(text: string, from: Source): void {
    if (text.trim() === '' || saving.isPending) return
    const turn = takeTurn(draft.conversation, text, terms)
    const { conversation, remarks, saves } = turn
    const question = ask(conversation, terms).text
    const messages = after(
      shown,
      { from: 'trader', text },
      ...remarks.map((remark) => said(remark.text, remark)),
      ...(question ? [said(question)] : []),
    )
    change({ conversation, messages, ...boxAfter(draft, turn, from) })
    if (saves) saving.mutate({ answers: conversation.answers, messages })
  }

  function startOver(): void {
    discard({ account: draft.account, currency: draft.currency, last: draft.last })
    toastWithUndo('Chat Cleared', 'Trades that were recorded are kept.', () => change(draft))
  }

  return { draft, change, entry, shown, replies: asked.replies, send, startOver, isSaving: saving.isPending }
}
