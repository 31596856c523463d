// The present filter: the top bar's accounts and period, and the filter bar's conditions.
import { create } from 'zustand'
import { choosesAccounts, during, type TradeFilter } from '#shared/journal/query/filter.ts'
import { useScope } from '../../platform/api/scope.ts'
import { useAccountFilter } from '../accounts/useShownAccounts.ts'
import { splitPeriod } from './splitPeriod.ts'

export const useConditions = create<{ conditions: TradeFilter }>(() => ({ conditions: [] }))

useScope.subscribe((scope, before) => {
  if (scope.journal !== before.journal || scope.journalKey !== before.journalKey)
    useConditions.setState({ conditions: [] })
})

/** The period and the bar's conditions, which is what an address or a view holds. */
export function barFilter(): TradeFilter {
  return [...during(useScope.getState().period), ...useConditions.getState().conditions]
}

export function useBarFilter(): TradeFilter {
  return [...during(useScope((scope) => scope.period)), ...useConditions((bar) => bar.conditions)]
}

export function setBarFilter(filter: TradeFilter): void {
  if (JSON.stringify(filter) === JSON.stringify(barFilter())) return
  const { period, conditions } = splitPeriod(filter)
  useScope.setState({ period })
  useConditions.setState({ conditions })
}

/** Adds the top bar's accounts, unless the filter chooses accounts itself. */
export function useInAccounts(filter: TradeFilter): TradeFilter {
  const accounts = useAccountFilter()
  return choosesAccounts(filter) ? filter : [...accounts, ...filter]
}

/** What a screen with the filter bar asks for. */
export const useFilter = (): TradeFilter => useInAccounts(useBarFilter())

/** What a screen without the filter bar asks for: only the top bar's accounts and period. */
export const useScopeFilter = (): TradeFilter => useInAccounts(during(useScope((scope) => scope.period)))
