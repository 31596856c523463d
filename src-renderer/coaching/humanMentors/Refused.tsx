import { PipbookError } from '#shared/platform/errors/errors.ts'
import { showPlans } from '../../online/billing/plan.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Problem } from '../../platform/ui/States.tsx'

/** Why the server said no, with the way to the plans where that is the cause. */
export function Refused({ error }: { error: Error | null }) {
  if (!error) return null
  const needsPlan = error instanceof PipbookError && error.code === 'needs-upgrade'
  const plans = <SmallButton onClick={() => showPlans('mentors')}>See Plans</SmallButton>
  return <Problem action={needsPlan && plans}>{error.message}</Problem>
}
