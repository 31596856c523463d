import { Button, Group } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useClient } from '../shell/queries.ts'
import { toastProblem } from '../ui/toasts.tsx'

/** The trader's answer to "is this trade that plan's fill?". */
export function FillButtons({ plan, trade }: { plan: string; trade: string }) {
  const call = useClient()
  const answering = useMutation({
    mutationFn: (answer: 'companion.attach' | 'companion.decline') => call(answer, { plan, trade }),
    onError: (error) => toastProblem('Plan Not Changed', error.message),
  })
  const answer = (name: 'companion.attach' | 'companion.decline') => () =>
    answering.isPending || answering.mutate(name)
  return (
    <Group gap="xs" wrap="nowrap">
      <Button size="xs" onClick={answer('companion.attach')}>
        Attach Plan
      </Button>
      <Button size="xs" variant="default" onClick={answer('companion.decline')}>
        Not This Trade
      </Button>
    </Group>
  )
}
