import { Group } from '@mantine/core'
import type { AccountLimitStatus } from '#shared/discipline/limits/calls.ts'
import { describeHalt } from '#shared/discipline/limits/halt.ts'
import { useClient } from '../../platform/api/queries.ts'
import { useUndoable } from '../../journal/undo/useUndoable.ts'
import { TinyButton } from '../../platform/ui/Buttons.tsx'
import { Strong } from '../../platform/ui/Texts.tsx'

/** Why an account has no room, with the way out where the firm judged otherwise. */
export function HaltNotice({ status }: { status: AccountLimitStatus }) {
  const call = useClient()
  const { account, halt, dailyLoss, maxLoss } = status
  const excusing = useUndoable('Breach Not Counted', 'The account has its room again.', () =>
    call('limits.excuse', { account }),
  )
  if (!halt) return null
  const isOver = halt.cause === 'passed' || halt.cause === 'failed'
  return (
    <Group gap="xs">
      <Strong c={halt.cause === 'passed' ? undefined : 'var(--loss)'}>
        {describeHalt(halt)} No lot size is given.
      </Strong>
      {halt.isFinal && !isOver && !dailyLoss?.isBreached && !maxLoss?.isBreached && (
        <TinyButton onClick={() => excusing.mutate()}>The Firm Did Not Count It</TinyButton>
      )}
    </Group>
  )
}
