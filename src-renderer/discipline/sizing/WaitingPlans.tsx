import { CloseButton, Group, Paper, Stack, Text, Title } from '@mantine/core'
import type { WaitingPlan } from '#shared/discipline/sizing/calls.ts'
import { fillWindow } from '#shared/discipline/sizing/plan.ts'
import { useAccounts, useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { formatLots } from '../../journal/figures/prices.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { describePlan, planPrices } from './describePlan.ts'
import { FillButtons } from './FillButtons.tsx'
import { useShow } from '../../platform/ui/useShow.ts'
import { DidntTakeIt } from '../missed/DidntTakeIt.tsx'

/** `filled` picks those with a trade to offer, which go straight under the size. */
export function WaitingPlans({ filled }: { filled: boolean }) {
  const query = useAnswer('companion.plans', {})
  const [call, zone, show] = [useClient(), useZone(), useShow()]
  const accounts = useAccounts()
  const discarding = useAction('Plan Not Changed', async (plan: WaitingPlan) => {
    await call('companion.discardPlan', { plan: plan.id })
    toastWithUndo('Plan Discarded', describePlan(plan), () => call('companion.savePlan', plan))
  })
  if (query.error) return filled ? null : <Failure query={query} failure="Failed to fetch plans" />
  const plans = query.data?.filter(({ fill }) => (fill !== undefined) === filled) ?? []
  const title = filled ? 'Filled?' : 'Waiting for a fill'
  if (plans.length === 0) return null
  const isSpread = new Set(query.data?.map(({ account }) => account)).size > 1
  return (
    <Stack component="section" aria-label={title} gap={6}>
      <Title order={3}>{title}</Title>
      {plans.map(({ fill, ...plan }) => (
        <Paper key={plan.id} withBorder px="sm" py={8}>
          <Group justify="space-between" wrap="nowrap" gap={4}>
            <Text size="xs" fw={600}>
              {describePlan(plan)}
              {isSpread &&
                ` in ${accounts.find(({ id }) => id === plan.account)?.name ?? 'a deleted account'}`}
            </Text>
            <CloseButton size="sm" aria-label="Discard plan" onClick={() => discarding.mutate(plan)} />
          </Group>
          {fill ? (
            <Stack gap={6} align="flex-start">
              <TextButton size="xs" ta="left" onClick={() => show(tradePath(fill.id))}>
                {formatLots(fill.facts.lots)} lots at {planPrices(plan)(fill.facts.openPrice)},{' '}
                {formatMoment(fill.openedAt, zone)}
              </TextButton>
              <FillButtons plan={plan.id} trade={fill.id} />
            </Stack>
          ) : (
            <SmallPrint className="prose" dir="auto">
              {dotted([formatMoment(plan.savedAt, zone), plan.setup, plan.emotion])}
              {fillWindow(plan)[1] < query.dataUpdatedAt && ' · no fill within a week'}
              {plan.rationale && `\n${plan.rationale}`}
            </SmallPrint>
          )}
          {!fill && <DidntTakeIt plan={plan} />}
        </Paper>
      ))}
    </Stack>
  )
}
