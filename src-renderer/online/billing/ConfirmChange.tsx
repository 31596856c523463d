import { Button, Group, Paper, Stack, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { planAt, PLANS } from '#shared/online/billing/plans.ts'
import type { Billing, PaidPlan } from '#shared/online/billing/protocol.ts'
import { formatMoney } from '#shared/platform/money/currency.ts'
import { useZone } from '../../platform/api/queries.ts'
import { callOwn } from '../../platform/api/session.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { describeChange, describeLosses } from './describeSubscription.ts'
import { useNow } from './plan.ts'

/** The question appears above the button that asked it, and may be scrolled out of view. */
const focus = (button: HTMLButtonElement | null) => button?.focus()

interface ConfirmChangeProps {
  billing: Billing
  planId: PaidPlan
  isPending: boolean
  onConfirm(): void
  onBack(): void
}

export function ConfirmChange({ billing, planId, isPending, onConfirm, onBack }: ConfirmChangeProps) {
  const [now, zone, plan] = [useNow(), useZone(), PLANS[planId]]
  const query = useQuery({
    queryKey: ['own', 'billing.quote', planId],
    queryFn: () => callOwn('billing.quote', { planId }),
    // A price from the last look must not be shown, and a change that is made has none.
    gcTime: 0,
    enabled: !isPending,
  })
  const due = query.error ? undefined : query.data?.due
  return (
    <Paper
      component="section"
      aria-label="Change of plan"
      withBorder
      px="md"
      py="sm"
      style={{ borderColor: 'var(--accent)' }}
    >
      <Stack gap={6}>
        <Text fw={600}>
          {planAt(billing, now) === plan ? 'Resume' : 'Change to'} {plan.name}?
        </Text>
        <Loaded query={query} failure="Failed to price the change" height={46}>
          {(change) =>
            [...describeChange(change, zone), ...describeLosses(billing, plan, now, zone)].map((line) => (
              <Text key={line} size="sm">
                {line}
              </Text>
            ))
          }
        </Loaded>
        <Group gap="xs" justify="flex-end">
          <SmallButton disabled={isPending} onClick={onBack} ref={focus}>
            Back
          </SmallButton>
          <Button size="xs" disabled={due === undefined} loading={isPending} onClick={onConfirm}>
            {due === undefined || due === '0' ? 'Confirm' : `Pay ${formatMoney(due, 'USD')}`}
          </Button>
        </Group>
      </Stack>
    </Paper>
  )
}
