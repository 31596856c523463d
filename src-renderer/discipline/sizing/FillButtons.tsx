import { Button, Group } from '@mantine/core'
import { useClient } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

/** The trader's answer to "is this trade that plan's fill?". */
export function FillButtons({ plan, trade }: { plan: string; trade: string }) {
  const call = useClient()
  const answering = useAction('Plan Not Changed', (answer: 'companion.attach' | 'companion.decline') =>
    call(answer, { plan, trade }),
  )
  const answer = (name: 'companion.attach' | 'companion.decline') => () =>
    answering.isPending || answering.mutate(name)
  return (
    <Group gap="xs" wrap="nowrap">
      <Button size="xs" onClick={answer('companion.attach')}>
        Attach Plan
      </Button>
      <SmallButton onClick={answer('companion.decline')}>Not This Trade</SmallButton>
    </Group>
  )
}
