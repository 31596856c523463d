import { Button, Group } from '@mantine/core'
import { create } from 'zustand'
import type { Client } from '../../src-shared/api/client.ts'
import type { Undoable } from '../../src-shared/api/trades.ts'
import { messageOf } from '../../src-shared/errors.ts'
import { toast, toastProblem } from '../ui/toasts.ts'

interface Step extends Undoable {
  call: Client
  text: string
}

const useUndo = create<{ steps: Step[] }>(() => ({ steps: [] }))

/** Takes back the latest change to a trade. Ctrl or Cmd + Z goes on through the earlier ones. */
export async function undoLatest(): Promise<void> {
  const { steps } = useUndo.getState()
  const step = steps.at(-1)
  if (!step) return
  useUndo.setState({ steps: steps.slice(0, -1) })
  try {
    await step.call('trades.undo', { change: step.change })
    toast('Undone', step.text)
  } catch (error) {
    toastProblem('Not Undone', messageOf(error))
  }
}

export function offerUndo(call: Client, { change }: Undoable, title: string, instrument: string): void {
  useUndo.setState(({ steps }) => ({
    steps: [...steps, { call, change, text: `${instrument} is as it was before.` }],
  }))
  toast(
    title,
    <Group justify="space-between" wrap="nowrap">
      {instrument}
      <Button size="compact-sm" variant="light" onClick={undoLatest}>
        Undo
      </Button>
    </Group>,
    12_000,
  )
}
