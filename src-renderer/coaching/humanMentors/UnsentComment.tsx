import { Group, Text } from '@mantine/core'
import { type ReactNode } from 'react'
import type { Unsent } from '#shared/coaching/humanMentors/calls.ts'
import { messageOf } from '#shared/platform/errors/errors.ts'
import { useClient } from '../../platform/api/queries.ts'
import { TinyButton } from '../../platform/ui/Buttons.tsx'
import { ConfirmButton } from '../../platform/ui/Confirm.tsx'
import { toastProblem } from '../../platform/ui/toasts.tsx'
import { Said } from './Said.tsx'

interface NotSentProps {
  text: string
  at?: number
  /** Without one, it is on its way. */
  problem?: string
  onDiscard(): Promise<unknown>
  children?: ReactNode
}

export function NotSent({ text, at, problem, onDiscard, children }: NotSentProps) {
  return (
    <Said text={text} at={at}>
      <Group gap="xs" mt={2}>
        <Text size="xs" c={problem ? 'var(--caution)' : 'dimmed'}>
          {problem ? `Not sent. ${problem}` : 'Waiting to be sent. It is safe on this computer.'}
        </Text>
        {children}
        <ConfirmButton
          label="Discard"
          button={{ size: 'compact-xs' }}
          title="Discard Comment"
          action="Discard"
          destructive
          failure="Failed to discard the comment"
          onConfirm={onDiscard}
        >
          This is its only copy. Discard it?
        </ConfirmButton>
      </Group>
    </Said>
  )
}

export function UnsentComment({ comment: { id, text, at, refusedBecause } }: { comment: Unsent }) {
  const call = useClient()
  const sendAgain = () =>
    call('mentoring.sendAgain', { id }).catch((error: unknown) => toastProblem('Error', messageOf(error)))
  return (
    <NotSent text={text} at={at} problem={refusedBecause} onDiscard={() => call('mentoring.discard', { id })}>
      {refusedBecause && <TinyButton onClick={sendAgain}>Try Again</TinyButton>}
    </NotSent>
  )
}
