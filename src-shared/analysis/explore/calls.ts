import { countSchema } from '../../journal/query/count.ts'
import { querySchema } from '../../journal/query/filter.ts'
import { reads } from '../../platform/api/call.ts'
import { TRADES } from '../../platform/records/kinds.ts'
import type { QueryRow } from './runQuery.ts'

export const exploreCalls = {
  'query.run': reads(TRADES, querySchema.extend({ count: countSchema })).gives<{ rows: QueryRow[] }>(),
}
