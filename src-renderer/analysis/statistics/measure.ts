import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { kindOfUnit, marketIn, type Unit } from '#shared/journal/columns/unit.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import type { UnitChoice } from '#shared/journal/query/units.ts'
import { useAnswer } from '../../platform/api/queries.ts'

interface Measure extends UnitChoice {
  /** Whether curves give each trade the same width, whenever it closed. */
  byTrade: boolean
}

/** How every screen measures results. */
export const useMeasure = create<Measure>()(
  persist((): Measure => ({ unit: 'money', byTrade: false }), { name: 'pipbook.measure' }),
)

export function useUnitChoice(): UnitChoice {
  const { unit, currency, market } = useMeasure()
  return { unit, currency, market }
}

/** The choice that gives a unit. */
export function choiceOf(unit: Unit): UnitChoice {
  const kind = kindOfUnit(unit)
  return {
    unit: kind,
    ...(kind === 'money' && { currency: unit }),
    ...(kind === 'pips' && { market: marketIn(unit) }),
  }
}

export function useSummary(filter: TradeFilter) {
  return useAnswer('statistics.summary', { filter, unit: useMeasure(({ unit }) => unit) })
}

export function useAnalysis(filter: TradeFilter, recent?: number) {
  return useAnswer('analytics.analyse', { filter, ...useUnitChoice(), recent })
}
