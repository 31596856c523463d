import type { z } from 'zod'
import { findingsOf } from '#shared/analysis/analytics/analysis.ts'
import { scopeOf, type analysisScope } from '#shared/analysis/analytics/scope.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { counting } from '../../journal/query/counting.ts'
import { currentDerived } from './currentDerived.ts'
import { sourceOf } from '../../journal/query/source.ts'

type Scope = z.infer<typeof analysisScope>

export function countedScope(given: Context, input: Scope) {
  const ofPositions = scopeOf(sourceOf(given), input)
  const { currencies, markets, filter } = ofPositions
  const context = counting(given, input)
  // That filter names the currency, which for ideas could otherwise be another.
  const { selection, measure } =
    context === given ? ofPositions : scopeOf(sourceOf(context), { ...input, filter })
  return { currencies, markets, selection, measure, derived: currentDerived(context) }
}

/** Findings always count ideas. */
export function findingsIn(context: Context, scope: Omit<Scope, 'count'>) {
  const { derived, selection, measure } = countedScope(context, { ...scope, count: 'ideas' })
  return { unit: measure.unit, ...findingsOf(derived, selection, measure) }
}
