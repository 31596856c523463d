import type { Undoable } from '#shared/journal/trades/calls.ts'
import { useClient } from '../../platform/api/queries.ts'
import { useAction } from '../../platform/ui/useAction.ts'
import { offerUndo } from './undo.tsx'

/** A button's work, which ends in a toast with Undo. */
export function useUndoable<Given = void>(
  title: string,
  subject: string,
  work: (given: Given) => Promise<Undoable>,
) {
  const call = useClient()
  return useAction('Not Saved', work, (done) => offerUndo(call, done, title, subject))
}
