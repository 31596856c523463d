import type { exploreCalls } from '#shared/analysis/explore/calls.ts'
import { pivotOf } from '#shared/analysis/explore/pivot.ts'
import { runQuery } from '#shared/analysis/explore/runQuery.ts'
import type { TradeFilter } from '#shared/journal/query/filter.ts'
import { counting } from '../../journal/query/counting.ts'
import { sourceOf } from '../../journal/query/source.ts'
import type { HandlersOf } from '../../platform/calls/handler.ts'

export const exploreHandlers: HandlersOf<keyof typeof exploreCalls> = {
  'query.run': (query, context) => ({ rows: runQuery(sourceOf(counting(context, query)), query) }),

  'explore.pivot'(query, context) {
    const viewOf = (filter: TradeFilter) => ({
      filter,
      source: sourceOf(counting(context, { ...query, filter })),
    })
    const first = viewOf(query.filter)
    return pivotOf(query.against ? [first, viewOf(query.against)] : [first], query)
  },
}
