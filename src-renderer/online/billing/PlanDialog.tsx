import { Button, Modal, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import type { ShownBilling } from '#shared/online/billing/calls.ts'
import type { PaidPlan } from '#shared/online/billing/protocol.ts'
import { cheapestWith, planAt, PLANS, type Feature, type Plan } from '#shared/online/billing/plans.ts'
import { useOwnAnswer } from '../../platform/api/queries.ts'
import { callOwn, useUser } from '../../platform/api/session.ts'
import { Loaded, Problem } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { toast } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { ConfirmChange } from './ConfirmChange.tsx'
import { FEATURE_NAMES } from './offers.ts'
import { Payments } from './Payments.tsx'
import { hidePlans, useNow } from './plan.ts'
import { PlanCards } from './PlanCards.tsx'
import { Subscription } from './Subscription.tsx'

function useCheckout(onChanged: () => void) {
  const [navigate, { pathname, search }, user] = [useNavigate(), useLocation(), useUser()]
  const from = pathname + search
  const checkout = useAction(
    'Failed to initialize payment',
    (planId: PaidPlan) => callOwn('billing.checkout', { planId }),
    ({ reference, opened, status }) => {
      if (status === 'success') return onChanged()
      hidePlans()
      void navigate(`/payment/callback?tx_ref=${reference}`, { state: { opened } })
    },
  )
  function choose(plan: PaidPlan) {
    if (user) return checkout.mutate(plan)
    hidePlans()
    toast('Please log in to subscribe', 'A plan belongs to a Pipbook account.')
    void navigate('/login', { state: { from } })
  }
  return { choose, pending: checkout.isPending ? checkout.variables : undefined }
}

interface PlansProps {
  feature?: Feature
  /** Opens the import dialog, which is offered where no plan can be bought. */
  onImport(): void
}

function Unconfigured({ onImport }: PlansProps) {
  return (
    <Problem title="This server takes no payments">
      Its operator must set FLUTTERWAVE_SECRET_KEY, or give everyone a plan with DEFAULT_PLAN. Importing
      statements is free for any number of accounts.{' '}
      <Button
        size="compact-sm"
        variant="default"
        onClick={() => {
          hidePlans()
          onImport()
        }}
      >
        Import Statement
      </Button>
    </Problem>
  )
}

function Plans({ billing, feature, onImport }: PlansProps & { billing: ShownBilling }) {
  const { defaultPlan, takesPayments, next, paid, staleBecause, payments } = billing
  const now = useNow()
  const current = planAt(billing, now)
  const marked = feature ? cheapestWith(feature) : current
  const [asked, ask] = useState<PaidPlan>()
  const { choose, pending } = useCheckout(() => ask(undefined))
  // A first purchase costs what its card says. Anything else is priced first.
  const isChange = paid.some(({ until }) => until > now)
  const isSold = ({ price }: Plan) => price > PLANS[defaultPlan].price

  function action(plan: Plan) {
    const { id, name } = plan
    if (id === 'free' || id === next?.plan || !isSold(plan))
      return (
        <Hint ta="center" fw={500} lh="36px" bg="var(--page)" bdrs="md">
          {id === current.id ? 'Current plan' : id === next?.plan ? 'Your next plan' : 'Included'}
        </Hint>
      )
    return (
      <Button
        variant={plan === marked || (id === 'premium' && !feature) ? 'filled' : 'default'}
        disabled={!takesPayments || (pending !== undefined && pending !== id)}
        loading={pending === id}
        onClick={() => (isChange ? ask(id) : choose(id))}
      >
        {id === current.id ? 'Resume' : 'Choose'} {name}
      </Button>
    )
  }

  return (
    <Stack gap="sm">
      {staleBecause && <Problem title="This may be out of date">{staleBecause}</Problem>}
      {!takesPayments && isSold(PLANS.premium) && <Unconfigured onImport={onImport} />}
      {feature && current.price < marked.price && (
        <Text size="sm">
          <b>{FEATURE_NAMES[feature]}</b>: this needs {marked.name}.
        </Text>
      )}
      {asked ? (
        <ConfirmChange
          key={asked}
          billing={billing}
          planId={asked}
          isPending={pending !== undefined}
          onConfirm={() => choose(asked)}
          onBack={() => ask(undefined)}
        />
      ) : (
        <Subscription billing={billing} current={current} isPaying={pending !== undefined} onPay={choose} />
      )}
      <PlanCards marked={marked.id} action={action} />
      {takesPayments && isSold(PLANS.premium) && (
        <SmallPrint>
          You pay by card on Flutterwave's page, in your browser. A plan renews monthly until you cancel. No
          day is charged twice.
        </SmallPrint>
      )}
      {payments.length > 0 && <Payments payments={payments} />}
    </Stack>
  )
}

export default function PlanDialog({ feature, onImport }: PlansProps) {
  const query = useOwnAnswer('billing.get', {})
  return (
    <Modal
      opened
      onClose={hidePlans}
      title={feature ? 'Upgrade to Continue' : 'Choose Your Plan'}
      size={860}
      centered
    >
      <Loaded query={query} failure="Failed to load plans" height={340}>
        {(billing) => <Plans billing={billing} feature={feature} onImport={onImport} />}
      </Loaded>
    </Modal>
  )
}
