import { z } from 'zod'
import { filterSchema, querySchema } from '../../journal/query/filter.ts'
import { reads } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import { analysisScope } from '../analytics/scope.ts'
import type { Pivot } from './pivot.ts'
import type { QueryRow } from './runQuery.ts'

export const exploreCalls = {
  'query.run': reads(TRADES, querySchema).gives<{ rows: QueryRow[] }>(),
  /** With `against`, that filter's trades are set beside the first's. */
  'explore.pivot': reads(
    TRADES,
    analysisScope.extend({
      by: querySchema.shape.by.unwrap().min(1),
      against: filterSchema.unwrap().optional(),
      test: z.enum(['mean', 'winRate']).default('mean'),
    }),
  ).gives<Pivot>(),
}
