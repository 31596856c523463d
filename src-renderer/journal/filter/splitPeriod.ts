import type { TradeFilter } from '#shared/journal/query/filter.ts'
import type { Period } from '#shared/platform/time/periods.ts'

/** A filter's period, and its other conditions. */
export function splitPeriod(filter: TradeFilter): { period: Period; conditions: TradeFilter } {
  const found = filter.find(({ field, op }) => field === 'date' && op === 'during')
  return {
    period: found?.op === 'during' ? found.value : 'all',
    conditions: filter.filter((one) => one !== found),
  }
}
