import { lazy, Suspense, useState } from 'react'
import type { WaitingPlan } from '#shared/discipline/sizing/calls.ts'
import { TextButton } from '../../platform/ui/Links.tsx'

const MissedDialog = lazy(() => import('./MissedDialog.tsx'))

/** Turns a waiting plan into a missed trade. */
export function DidntTakeIt({ plan }: { plan: WaitingPlan }) {
  const [isOpen, setOpen] = useState(false)
  const { id, account, symbol, entry, stop, target, setup, savedAt, rationale } = plan
  const seed = { plan: id, account, symbol, entry, stop, target, setup, at: savedAt, note: rationale }
  return (
    <>
      <TextButton size="xs" onClick={() => setOpen(true)}>
        Didn't take it
      </TextButton>
      <Suspense>{isOpen && <MissedDialog seed={seed} onClose={() => setOpen(false)} />}</Suspense>
    </>
  )
}
