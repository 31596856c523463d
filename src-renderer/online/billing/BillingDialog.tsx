import { Button, Stack } from '@mantine/core'
import { notifications } from '@mantine/notifications'
import { lazy, Suspense, useEffect } from 'react'
import { isPayable } from '#shared/online/billing/protocol.ts'
import { useZone } from '../../platform/api/queries.ts'
import { useUser } from '../../platform/api/session.ts'
import { toastAside } from '../../platform/ui/toasts.tsx'
import { describeDue } from './describeSubscription.ts'
import { showPlans, useEntitlement, useNow, usePlanDialog } from './plan.ts'

const PlanDialog = lazy(() => import('./PlanDialog.tsx'))
const DUE = 'A payment is due'

/** Keeps the plan's query active, so that each renewal is stored for offline use, and a late one is told. */
function PlanKeeper() {
  const [plan, now, zone] = [useEntitlement(), useNow(), useZone()]
  const isInGrace = plan?.paid.some(({ until }) => until > now)
  const due = isInGrace && plan?.next && isPayable(plan.next, now) && describeDue(plan, plan.next, now, zone)
  useEffect(() => {
    if (!due) return undefined
    toastAside(
      DUE,
      <Stack gap="xs" align="flex-start">
        {due}
        <Button size="compact-sm" variant="light" onClick={() => showPlans()}>
          Open Billing
        </Button>
      </Stack>,
    )
    return () => void notifications.hide(DUE)
  }, [due])
  return null
}

export default function BillingDialog({ onImport }: { onImport(): void }) {
  const shown = usePlanDialog((dialog) => dialog.shown)
  return (
    <Suspense>
      {useUser() && <PlanKeeper />}
      {shown && <PlanDialog {...shown} onImport={onImport} />}
    </Suspense>
  )
}
