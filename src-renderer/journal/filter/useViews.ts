import type { TradeFilter } from '#shared/journal/query/filter.ts'
import type { View } from '#shared/journal/views/calls.ts'
import { useAnswer } from '../../platform/api/queries.ts'

export const useViews = (): View[] => useAnswer('views.list', {}).data ?? []

/** The same whatever the order in which conditions and values were chosen. */
const fingerprint = (filter: TradeFilter) =>
  filter
    .map(({ field, op, value }) =>
      JSON.stringify([field, op, Array.isArray(value) ? value.toSorted() : value]),
    )
    .sort()
    .join()

export const isSameFilter = (a: TradeFilter, b: TradeFilter) => fingerprint(a) === fingerprint(b)

/** The name of the view that has exactly this filter. */
export function useViewName(filter: TradeFilter): string | undefined {
  return useViews().find((view) => isSameFilter(view.filter, filter))?.name
}
