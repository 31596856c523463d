import { useSyncExternalStore } from 'react'
import { create } from 'zustand'
import type { HeldPlan } from '#shared/online/billing/calls.ts'
import { allows, type Feature } from '#shared/online/billing/plans.ts'
import { MINUTE } from '#shared/platform/time/zones.ts'
import { useOwnAnswer } from '../../platform/api/queries.ts'
import { useScope } from '../../platform/api/scope.ts'
import { onJournalChange } from '../../platform/api/session.ts'
import { everyFewSeconds } from '../../platform/api/useToday.ts'

/** `feature` is the one that the trader was stopped at. */
export const usePlanDialog = create<{ shown?: { feature?: Feature } }>(() => ({}))

export function showPlans(feature?: Feature): void {
  usePlanDialog.setState({ shown: { feature } })
}

export function hidePlans(): void {
  usePlanDialog.setState({ shown: undefined })
}

onJournalChange(hidePlans)

export function useEntitlement(): HeldPlan | undefined {
  return useOwnAnswer('billing.entitlement', {}).data
}

/** To the minute, so that a plan lapses in a window that stays open. */
export function useNow(): number {
  return useSyncExternalStore(everyFewSeconds, () => Math.floor(Date.now() / MINUTE) * MINUTE)
}

/** Undefined until the plan is known. For a count, `held` is how many the trader has already. */
export function useAllows(feature: Feature, held = 0): boolean | undefined {
  const [entitlement, now] = [useEntitlement(), useNow()]
  return entitlement && allows(entitlement, feature, now, held)
}

/** For a feature that runs on this computer. The sample journal shows them all. */
export function useAllowsHere(feature: Feature): boolean | undefined {
  const [isSample, isAllowed] = [useScope((scope) => scope.journal === 'sample'), useAllows(feature)]
  return isSample || isAllowed
}
