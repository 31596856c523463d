import { create } from 'zustand'
import { messageOf } from '../../src-shared/errors.ts'
import { saveAllNotes } from '../notes/outbox.ts'
import { callOwn, showSession } from '../shell/session.ts'
import { checkSync, useSync } from '../sync/status.ts'
import { toastProblem } from '../ui/toasts.tsx'

interface Question {
  everywhere: boolean
  /** Changes that the server does not have. */
  unsent: number
}

export const useSignOut = create<{ question?: Question }>(() => ({}))

export async function endSession(everywhere: boolean): Promise<void> {
  showSession(await callOwn('session.signOut', { everywhere }))
}

/** Asks first if it would leave changes behind, or end the sessions of other computers. */
export async function signOut({ everywhere = false } = {}): Promise<void> {
  const unsaved = await saveAllNotes()
  await checkSync()
  const { waiting = 0, refused = 0 } = useSync.getState().status ?? {}
  const unsent = unsaved + waiting + refused
  if (everywhere || unsent > 0) return useSignOut.setState({ question: { everywhere, unsent } })
  await endSession(false).catch((error) => toastProblem('Failed to sign out', messageOf(error)))
}
