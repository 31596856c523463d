import { Button, Stack } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { counted } from '#shared/platform/text/words.ts'
import { callOwn } from '../../platform/api/session.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { AccessCard } from './AccessCard.tsx'

interface AdoptJournalProps {
  trades: number
  email: string
  onAnswered(): Promise<void>
  onCancel(): void
}

/** The last step of a sign-in, where a journal was begun without an account. */
export function AdoptJournal({ trades, email, onAnswered, onCancel }: AdoptJournalProps) {
  const answering = useMutation({
    mutationFn: (adopt: boolean) => callOwn('session.adopt', { adopt }),
    onSuccess: onAnswered,
  })
  const answer = (adopt: boolean) => ({
    loading: answering.isPending && answering.variables === adopt,
    disabled: answering.isPending,
    onClick: () => answering.mutate(adopt),
  })
  return (
    <AccessCard
      title="Add this journal to your account?"
      lead={`This computer has a journal that was begun without an account${trades > 0 ? `, with ${counted(trades, 'trade')}` : ''}.`}
    >
      <Stack gap={6}>
        {answering.error && (
          <Problem title="Failed to sign in">
            {answering.error.message}
            <SmallButton display="block" mt="xs" onClick={onCancel}>
              Back to Sign In
            </SmallButton>
          </Problem>
        )}
        <Button {...answer(true)}>Add to My Account</Button>
        <SmallPrint mb="sm" className="prose">
          It joins whatever {isolated(email)} already holds, and syncs to your other computers.
        </SmallPrint>
        <Button variant="default" {...answer(false)}>
          Keep It Apart
        </Button>
        <SmallPrint>
          It stays on this computer only. To open it, sign out and continue without an account.
        </SmallPrint>
      </Stack>
    </AccessCard>
  )
}
