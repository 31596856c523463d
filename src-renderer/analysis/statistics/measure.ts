import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { useAnswer } from '../../platform/api/queries.ts'

interface Measure {
  unit: 'money' | 'r'
  /** Where trades are in several. */
  currency?: string
}

/** What Analytics, its reports and the dashboard's insights measure results in. */
export const useMeasure = create<Measure>()(
  persist((): Measure => ({ unit: 'money' }), { name: 'pipbook.measure' }),
)

export function useAnalysis(filter: TradeFilter, recent?: number) {
  const { unit, currency } = useMeasure()
  return useAnswer('analytics.analyse', { filter, unit, currency, recent })
}
