import { Button, Paper, Skeleton } from '@mantine/core'
import type { ReactNode } from 'react'
import { cheapestWith, type Feature } from '../../src-shared/plans/plans.ts'
import { useScope } from '../shell/scope.ts'
import { Empty } from '../ui/States.tsx'
import { showPlans, useAllows } from './plan.ts'

interface PlanGateProps {
  feature: Feature
  /** Goes before `part of Basic`: `Printable reports are`. */
  what: string
  /** What the feature gives, or what stays free. */
  text: string
  children: ReactNode
}

function OwnGate({ feature, what, text, children }: PlanGateProps) {
  const isAllowed = useAllows(feature)
  if (isAllowed === undefined) return <Skeleton height={200} radius="md" aria-busy />
  if (isAllowed) return children
  return (
    <Paper withBorder px="md">
      <Empty title={`${what} part of ${cheapestWith(feature).name}`} text={text}>
        <Button onClick={() => showPlans(feature)}>Upgrade to Continue</Button>
      </Empty>
    </Paper>
  )
}

/** For a feature that runs on this computer. The sample journal shows them all. */
export function PlanGate(props: PlanGateProps) {
  return useScope((scope) => scope.journal === 'sample') ? props.children : <OwnGate {...props} />
}
