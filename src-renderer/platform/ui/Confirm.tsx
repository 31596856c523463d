import { Button, Group, Modal, Stack, Text, type ButtonProps } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { DialogButton } from './Buttons.tsx'
import { Hint } from './Texts.tsx'
import { toastProblem } from './toasts.tsx'

interface ConfirmProps {
  title: string
  action: string
  destructive?: boolean
  disabled?: boolean
  /** Goes before the cause: `Failed to purge trades`. */
  failure: string
  onConfirm(): Promise<unknown>
  onClose(): void
  children: ReactNode
  /** Smaller print under the question. */
  detail?: string
}

/** Asks before a step that has no Undo, and stays up while it runs. */
export function Confirm({
  title,
  action,
  destructive,
  disabled,
  failure,
  onConfirm,
  onClose,
  children,
  detail,
}: ConfirmProps) {
  const running = useMutation({
    mutationFn: onConfirm,
    onError: (error) => toastProblem('Error', `${failure}: ${error.message}`),
    onSettled: onClose,
  })
  return (
    <Modal opened onClose={onClose} title={title} centered>
      <Stack gap="sm">
        <Text size="sm">{children}</Text>
        {detail && <Hint>{detail}</Hint>}
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" onClick={onClose} disabled={running.isPending} data-autofocus>
            Cancel
          </Button>
          <Button
            color={destructive ? 'red.9' : undefined}
            disabled={disabled}
            loading={running.isPending}
            onClick={() => running.mutate()}
          >
            {action}
          </Button>
        </Group>
      </Stack>
    </Modal>
  )
}

/** A button that asks first. */
export function ConfirmButton({
  label,
  button,
  ...confirm
}: Omit<ConfirmProps, 'onClose'> & { label: string; button?: ButtonProps }) {
  return (
    <DialogButton size="sm" {...button} label={label}>
      {(close) => <Confirm {...confirm} onClose={close} />}
    </DialogButton>
  )
}
