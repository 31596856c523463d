import { useMutation } from '@tanstack/react-query'
import { useNavigate } from 'react-router-dom'
import type { JournalName } from '../../src-shared/api/protocol.ts'
import { openJournal } from '../shell/scope.ts'
import { callOwn, openJournalKey, showSession } from '../shell/session.ts'
import { toastProblem } from '../ui/toasts.tsx'
import { useArrival } from './useArrival.ts'

/** Gives a function that enters the app, with no account unless one is signed in. */
export function useContinueLocally(): (journal: JournalName) => void {
  const navigate = useNavigate()
  const { from = '/dashboard' } = useArrival()
  return useMutation({
    async mutationFn(journal: JournalName) {
      if (openJournalKey() === undefined) showSession(await callOwn('session.continueLocally', {}))
      openJournal(journal)
      await navigate(from)
    },
    onError: (error) => toastProblem('Failed to open the journal', error.message),
  }).mutate
}
