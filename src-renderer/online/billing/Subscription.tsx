import { Button, Group, Paper, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { isPayable, type Billing, type PaidPlan } from '#shared/online/billing/protocol.ts'
import { PLANS, type Plan } from '#shared/online/billing/plans.ts'
import { useZone } from '../../platform/api/queries.ts'
import { callOwn } from '../../platform/api/session.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { toastProblem } from '../../platform/ui/toasts.tsx'
import { describeLosses, describeSubscription } from './describeSubscription.ts'
import { useNow } from './plan.ts'

interface SubscriptionProps {
  billing: Billing
  current: Plan
  isPaying: boolean
  onPay(plan: PaidPlan): void
}

export function Subscription({ billing, current, isPaying, onPay }: SubscriptionProps) {
  const { next, defaultPlan } = billing
  const [now, zone] = [useNow(), useZone()]
  const text = describeSubscription(billing, now, zone)
  const losses = describeLosses(billing, PLANS[defaultPlan], now, zone)
  const isDue = next !== null && isPayable(next, now)
  const [isAsking, setAsking] = useState(false)
  const cancel = useMutation({
    mutationFn: () => callOwn('billing.cancel', {}),
    onError: (error) => toastProblem('Failed to cancel subscription', error.message),
    onSettled: () => setAsking(false),
  })
  if (!text) return null
  return (
    <Paper component="section" aria-label="Your plan" withBorder px="md" py="sm">
      <Group justify="space-between" wrap="nowrap">
        <div>
          <Text fw={600}>{isAsking ? 'Cancel your subscription?' : `Your plan: ${current.name}`}</Text>
          <Text size="sm" c={isDue && !isAsking ? 'var(--caution)' : 'dimmed'}>
            {isAsking
              ? [...(losses.length > 0 ? losses : ['Your plan ends now.']), 'All your data stays.'].join(' ')
              : text}
          </Text>
        </div>
        {(next ?? billing.renewing) && (
          <Group gap="xs" wrap="nowrap" style={{ flexShrink: 0 }}>
            {isDue && !isAsking && (
              <Button size="xs" loading={isPaying} onClick={() => onPay(next.plan)}>
                Pay Now
              </Button>
            )}
            {isAsking && (
              <Button size="xs" color="red.9" loading={cancel.isPending} onClick={() => cancel.mutate()}>
                Stop Renewing
              </Button>
            )}
            <SmallButton disabled={cancel.isPending} onClick={() => setAsking(!isAsking)}>
              {isAsking ? 'Keep Subscription' : 'Cancel Subscription'}
            </SmallButton>
          </Group>
        )}
      </Group>
    </Paper>
  )
}
