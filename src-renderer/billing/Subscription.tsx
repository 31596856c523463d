import { Button, Group, Paper, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import type { Billing } from '../../src-shared/billing/protocol.ts'
import { PLANS, type Plan } from '../../src-shared/plans/plans.ts'
import { dayOf } from '../../src-shared/time/days.ts'
import { useZone } from '../shell/queries.ts'
import { callOwn } from '../shell/session.ts'
import { formatDay } from '../ui/format.ts'
import { toastProblem } from '../ui/toasts.tsx'
import { useNow } from './plan.ts'

/** The dearest plan first, since it runs first. */
function describe({ paid, renewing, cancelling, defaultPlan }: Billing, now: number, zone: string): string {
  const date = (instant: number) => formatDay(dayOf(zone, instant))
  const periods = paid.toSorted((a, b) => PLANS[b.plan].price - PLANS[a.plan].price)
  const running = periods.filter(({ until }) => until > now)
  const sentences = running.map(
    ({ plan, paidUntil }) => `${PLANS[plan].name} is paid until ${date(paidUntil)}.`,
  )
  if (running.length === 0 && paid.length > 0)
    sentences.push(`Your paid time ended on ${date(Math.max(...paid.map(({ paidUntil }) => paidUntil)))}.`)
  if (renewing) sentences.push(`${PLANS[renewing].name} renews monthly at $${PLANS[renewing].price}.`)
  else if (running.length > 0 && !cancelling) sentences.push('You will not be charged again.')
  if (cancelling) sentences.push('Flutterwave has yet to confirm a cancellation. The server keeps asking.')
  if (defaultPlan !== 'free') sentences.push(`This server gives everyone ${PLANS[defaultPlan].name}.`)
  return sentences.join(' ')
}

export function Subscription({ billing, current }: { billing: Billing; current: Plan }) {
  const text = describe(billing, useNow(), useZone())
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
          <Text size="sm" c="dimmed">
            {isAsking
              ? 'You keep the plan for the time that you have paid for, and all your data after that.'
              : text}
          </Text>
        </div>
        {billing.renewing && (
          <Group gap="xs" wrap="nowrap" style={{ flexShrink: 0 }}>
            {isAsking && (
              <Button size="xs" color="red.9" loading={cancel.isPending} onClick={() => cancel.mutate()}>
                Stop Renewing
              </Button>
            )}
            <Button
              size="xs"
              variant="default"
              disabled={cancel.isPending}
              onClick={() => setAsking(!isAsking)}
            >
              {isAsking ? 'Keep Subscription' : 'Cancel Subscription'}
            </Button>
          </Group>
        )}
      </Group>
    </Paper>
  )
}
