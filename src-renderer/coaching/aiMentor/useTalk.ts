import { useEffect, useEffectEvent } from 'react'
import { create } from 'zustand'
import type { MentorProgress } from '#shared/coaching/aiMentor/calls.ts'
import { messageOf, PipbookError, type ErrorCode } from '#shared/platform/errors/errors.ts'
import { isEmptyQuestion, MENTOR_LIMITS } from '#shared/coaching/aiMentor/protocol.ts'
import { TURN_KIND } from '#shared/platform/records/kinds.ts'
import { bridge } from '../../platform/api/bridge.ts'
import { refresh, useAnswer, useClient } from '../../platform/api/queries.ts'
import { useShownAccounts } from '../../journal/accounts/useShownAccounts.ts'
import { onJournalChange } from '../../platform/api/session.ts'
import { toastProblem } from '../../platform/ui/toasts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { removeCharts, useCharts } from './charts.ts'

export interface Failure {
  turn: string
  code: ErrorCode
  message: string
}

interface Box {
  conversation: string
  typed: string
  /** A message that has left the box. It is held here until it is stored with its answer, and else goes back. */
  asked: { turn: string; text: string; charts: string[] } | null
}

/** It outlives the screen, as an answer does. */
const useLive = create<{ progress?: MentorProgress; failure?: Failure }>(() => ({}))
const forgetLive = () => useLive.setState({ progress: undefined, failure: undefined })

bridge.subscribe((event) => event.type === 'mentor' && useLive.setState({ progress: event }))
onJournalChange(forgetLive)

function report(turn: string, error: unknown): void {
  const code = error instanceof PipbookError ? error.code : 'unexpected'
  if (code === 'cancelled') return
  useLive.setState({ failure: { turn, code, message: messageOf(error) } })
  toastProblem('Error', 'Failed to get AI response. Please try again.')
}

export type Talk = ReturnType<typeof useTalk>

export function useTalk() {
  const call = useClient()
  const accounts = useShownAccounts().shown.map(({ id }) => id)
  const { draft, change } = useDraft<Box>('mentor', () => ({
    conversation: crypto.randomUUID(),
    typed: '',
    asked: null,
  }))
  const { conversation, typed, asked } = draft
  const turns = useAnswer('mentor.turns', { conversation })
  const { progress, failure } = useLive()
  const { charts: held, preparing } = useCharts()
  const charts = held.filter(({ address }) => !asked?.charts.includes(address))

  const settle = useEffectEvent((wasAnswered: boolean) => {
    if (!asked) return
    if (wasAnswered) removeCharts(asked.charts)
    change({ asked: null, typed: wasAnswered ? typed : [asked.text, typed].filter(Boolean).join('\n\n') })
    // One that failed or was stopped may have counted too.
    if (!wasAnswered) refresh([TURN_KIND])
  })
  // Not the reply to `mentor.ask`, which a change of screen or a restart would lose.
  const waitingFor = asked?.turn
  const { refetch } = turns
  useEffect(() => {
    if (!waitingFor) return
    let isShown = true
    void call('mentor.wasAnswered', { turn: waitingFor })
      .catch(() => false)
      .then(async (wasAnswered) => {
        if (wasAnswered) await refetch()
        if (isShown) settle(wasAnswered)
      })
    return () => void (isShown = false)
  }, [call, waitingFor, refetch])

  const isTooLong = typed.length > MENTOR_LIMITS.question
  const canSend = !asked && !preparing && !isTooLong && !isEmptyQuestion({ text: typed, images: charts })

  function send(useJournal: boolean): void {
    if (!canSend) return
    const turn = `${conversation}/${crypto.randomUUID()}`
    const images = charts.map(({ bytes }) => bytes)
    forgetLive()
    call('mentor.ask', { turn, text: typed, images, useJournal, accounts }).catch((error) =>
      report(turn, error),
    )
    change({ typed: '', asked: { turn, text: typed, charts: charts.map(({ address }) => address) } })
  }

  function stop(): void {
    if (asked) call('mentor.stop', asked).catch((error) => toastProblem('Failed to stop', messageOf(error)))
  }

  const failed = failure?.turn.startsWith(conversation) ? failure : undefined
  const isStored = turns.data?.some(({ id }) => id === waitingFor)
  return {
    conversation,
    turns,
    typed,
    charts,
    isTooLong,
    canSend,
    isPreparing: preparing > 0,
    isAnswering: asked !== null,
    pending:
      asked && !isStored
        ? { text: asked.text, charts: held.filter((chart) => !charts.includes(chart)) }
        : undefined,
    progress: progress && progress.turn === waitingFor ? progress : undefined,
    failure: failed,
    type: (text: string) => change({ typed: text }),
    /** With no id, a new one. What is in the box comes along. */
    open: (id: string = crypto.randomUUID()) => change({ conversation: id }),
    send,
    stop,
  }
}
