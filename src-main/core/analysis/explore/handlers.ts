import type { exploreCalls } from '#shared/analysis/explore/calls.ts'
import { runQuery } from '#shared/analysis/explore/runQuery.ts'
import { counting } from '../../journal/query/counting.ts'
import { sourceOf } from '../../journal/query/source.ts'
import type { HandlersOf } from '../../platform/calls/handler.ts'

export const exploreHandlers: HandlersOf<keyof typeof exploreCalls> = {
  'query.run': (query, context) =>
    context.journal.db.snapshot(() => ({ rows: runQuery(sourceOf(counting(context, query)), query) })),
}
