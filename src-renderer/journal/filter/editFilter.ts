import type { Condition, TradeFilter } from '#shared/journal/query/filter.ts'

type Op = Condition['op']

export function conditionOf(filter: TradeFilter, id: string, op: Op): Condition | undefined {
  return filter.find((one) => one.field === id && one.op === op)
}

/** Sets, or with no `next` removes, what a filter asks of a field with one operator. */
export function withCondition(filter: TradeFilter, id: string, op: Op, next?: Condition): TradeFilter {
  // Nothing is empty and has a value too, so the later choice replaces the earlier.
  const isEmpty = (one: Condition) => one.op === 'isEmpty' && one.value
  const kept = filter.filter((one) => !next || one.field !== id || (!isEmpty(one) && !isEmpty(next)))
  const before = conditionOf(kept, id, op)
  const added = next ? [next] : []
  return before ? kept.flatMap((one) => (one === before ? added : one)) : [...kept, ...added]
}
