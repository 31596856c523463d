import { useDebouncedValue } from '@mantine/hooks'
import { useScope } from '../../platform/api/scope.ts'
import { useVisitState } from '../../platform/ui/useVisitState.ts'
import { inScope, type TradeFilter } from '#shared/journal/query/filter.ts'

const TYPING_PAUSE = 120

/** The top bar's account and period. */
export function useScopeFilter(): TradeFilter {
  const { account, period } = useScope()
  return inScope(account, period)
}

/** Those, narrowed by a screen's own filters. `controls` are the props of its `TradeFilters`. */
export function useListFilter(initial: TradeFilter = []) {
  const [typed, setTyped] = useVisitState('filter', initial)
  const [settled] = useDebouncedValue(typed, TYPING_PAUSE)
  const filter = [
    ...useScopeFilter(),
    ...typed.filter(({ op }) => op !== 'contains'),
    ...settled.filter(({ op }) => op === 'contains'),
  ]
  const isFiltered = filter.length > 0
  function clear() {
    setTyped([])
    useScope.setState({ account: undefined, period: 'all' })
  }
  return {
    filter,
    isFiltered,
    controls: { filter: typed, onChange: setTyped, onClear: isFiltered ? clear : undefined },
  }
}
