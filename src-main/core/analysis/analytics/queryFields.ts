import { DERIVED, fieldOf, groupName } from '#shared/analysis/analytics/dimensions.ts'
import { contextFields } from '#shared/analysis/analytics/contextFields.ts'
import { DERIVED_FIELDS } from '#shared/analysis/analytics/derivedFields.ts'
import { forbiddenBy, tradingRuleSchema } from '#shared/analysis/analytics/tradingRules.ts'
import type { Column, Source } from '#shared/journal/query/source.ts'
import { PipbookError } from '#shared/platform/errors/errors.ts'
import type { Context } from '../../platform/calls/handler.ts'
import { currentDerived } from './currentDerived.ts'

export function analyticsFields(context: Context): Source['fields'] {
  const byRule = (label: string, world: 'what-if' | 'real'): Column => ({
    label,
    type: 'choices',
    reveals: ['outcome'],
    find(value, rows) {
      const rule = tradingRuleSchema.safeParse(value).data
      if (!rule) throw new PipbookError('invalid-input', `${JSON.stringify(value)} is not a trading rule.`)
      return forbiddenBy(rule, currentDerived(context), rows, world)
    },
  })
  const fields: Source['fields'] = {
    forbiddenBy: byRule('Forbidden By', 'what-if'),
    breachOf: byRule('Breach Of', 'real'),
  }
  for (const by of DERIVED)
    fields[fieldOf(by)] = {
      ...DERIVED_FIELDS[by],
      nameOf: (value) => groupName(by, value),
      groups: () => currentDerived(context).groups[by],
    }
  return { ...fields, ...contextFields(() => currentDerived(context)) }
}

/** A percent is of one account's balance, so an idea's stays the sum of its positions'. */
export function analyticsFieldsOfIdeas(context: Context): Source['fields'] {
  const { percent: _, ...fields } = analyticsFields(context)
  return fields
}
