import { useHotkeys } from '@mantine/hooks'
import { useEffect } from 'react'
import { create } from 'zustand'
import type { Client } from '#shared/platform/api/client.ts'
import type { Undoable } from '#shared/journal/trades/calls.ts'
import { messageOf } from '#shared/platform/errors/errors.ts'
import { counted } from '#shared/platform/text/words.ts'
import { onJournalChange } from '../../platform/api/session.ts'
import { toast, toastProblem, toastWithUndo } from '../../platform/ui/toasts.tsx'

interface Step extends Undoable {
  call: Client
  undone: string
}

const useUndo = create<{ steps: Step[] }>(() => ({ steps: [] }))
onJournalChange(() => useUndo.setState({ steps: [] }))

async function undo(step: Step | undefined): Promise<void> {
  if (!step) return
  useUndo.setState(({ steps }) => ({ steps: steps.filter((other) => other !== step) }))
  try {
    const { changedSince } = await step.call('trades.undo', { change: step.change })
    if (changedSince === 0) toast('Undone', step.undone)
    else
      toastProblem(
        'Partly Undone',
        `${counted(changedSince, 'trade has', 'trades have')} changed since, and kept the new value.`,
      )
  } catch (error) {
    toastProblem('Not Undone', messageOf(error))
  }
}

export function offerUndo(
  call: Client,
  { change }: Undoable,
  title: string,
  subject: string,
  undone = subject,
): void {
  const step = { call, change, undone }
  useUndo.setState(({ steps }) => ({ steps: [...steps, step] }))
  toastWithUndo(title, subject, () => undo(step))
}

/** Ctrl or Cmd + Z undoes only the changes made since this screen opened. */
export function useUndoKey(): void {
  useEffect(() => useUndo.setState({ steps: [] }), [])
  useHotkeys([['mod+Z', () => undo(useUndo.getState().steps.at(-1))]])
}
