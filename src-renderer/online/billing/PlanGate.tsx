import { Button, Skeleton } from '@mantine/core'
import type { ReactNode } from 'react'
import { cheapestWith, type Feature } from '#shared/online/billing/plans.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { EmptyPanel } from '../../platform/ui/States.tsx'
import { showPlans, useAllowsHere } from './plan.ts'

interface PlanGateProps {
  feature: Feature
  /** Goes before `part of Basic`: `Printable reports are`. */
  what: string
  /** What the feature gives, or what stays free. */
  text: string
  /** The title, where the feature is a whole page. */
  page?: string
  children: ReactNode
}

export function PlanGate({ feature, what, text, page, children }: PlanGateProps) {
  const isAllowed = useAllowsHere(feature)
  if (isAllowed === undefined) return <Skeleton height={200} radius="md" aria-busy />
  if (isAllowed) return children
  const offer = (
    <EmptyPanel title={`${what} part of ${cheapestWith(feature).name}`} text={text}>
      <Button onClick={() => showPlans(feature)}>Upgrade to Continue</Button>
    </EmptyPanel>
  )
  return page ? <Page title={page}>{offer}</Page> : offer
}
