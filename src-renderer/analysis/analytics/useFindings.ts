import type { ScopedAnalysis } from '#shared/analysis/analytics/calls.ts'
import { useAnswer } from '../../platform/api/queries.ts'

/** They are asked for once the figures have come, so that those are painted first. */
export function useFindings(analysis: ScopedAnalysis | undefined) {
  return useAnswer('analytics.findings', analysis?.scope ?? {}, { enabled: analysis !== undefined })
}
