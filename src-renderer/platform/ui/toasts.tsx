import { Button, Group } from '@mantine/core'
import { notifications } from '@mantine/notifications'
import type { ReactNode } from 'react'
import { messageOf } from '#shared/platform/errors/errors.ts'
import { onJournalChange } from '../api/session.ts'

const SHARED = { withBorder: true, closeButtonProps: { 'aria-label': 'Dismiss' } }

// Toasts close with their journal: they can quote it, and Undo would act on the wrong one.
onJournalChange(() => notifications.clean())

/** A new toast takes the place of the last, so that a quick run of edits never queues up behind old news. */
export function toast(title: string, message: ReactNode, autoClose = 4000): void {
  notifications.clean()
  notifications.show({ ...SHARED, title, message, autoClose })
}

/** For news that the trader did not cause, which must not take the place of an Undo. It shows once at a time. */
export function toastAside(title: string, message: ReactNode): void {
  notifications.show({ ...SHARED, id: title, title, message, autoClose: 8000 })
}

export function toastProblem(title: string, message: ReactNode): void {
  notifications.clean()
  notifications.show({ ...SHARED, title, message, color: 'yellow', autoClose: 10_000 })
}

/** It stays until the next toast says how the work ended. */
export function toastWorking(title: string, message: ReactNode): void {
  notifications.clean()
  notifications.show({ ...SHARED, title, message, loading: true, autoClose: false })
}

export function toastWithUndo(title: string, message: string, onUndo: () => unknown): void {
  async function undo() {
    try {
      await onUndo()
    } catch (error) {
      toastProblem('Not Undone', messageOf(error))
    }
  }
  const content = (
    <Group justify="space-between" wrap="nowrap">
      {message}
      <Button size="compact-sm" variant="light" onClick={undo} style={{ flexShrink: 0 }}>
        Undo
      </Button>
    </Group>
  )
  toast(title, content, 12_000)
}
