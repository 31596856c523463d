import type { Feature } from '../../src-shared/plans/plans.ts'
import { useAllows } from '../billing/plan.ts'
import { useScope } from '../shell/scope.ts'

/** As a PlanGate decides, for a figure that is too small to carry an offer. */
export function useAllowsHere(feature: Feature): boolean {
  const isSample = useScope((scope) => scope.journal === 'sample')
  return (useAllows(feature) ?? false) || isSample
}
