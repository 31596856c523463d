// A filter in words, for the bar and for paper.
import { isNumeric } from '#shared/journal/fields/field.ts'
import { UNREADABLE } from '#shared/journal/query/address.ts'
import type { FieldInfo } from '#shared/journal/query/fieldList.ts'
import {
  WITH_BACKTESTS,
  type Condition,
  type TradeFilter,
  type Wanted,
} from '#shared/journal/query/filter.ts'
import { groupLabel, showValue } from '#shared/journal/query/labels.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { describePeriod } from '../../platform/ui/PeriodPicker.tsx'
import { useFieldList } from './useFieldList.ts'

const BOUNDS = { atLeast: 'at least', atMost: 'at most', above: 'over', below: 'under' }

export function valueLabel(field: FieldInfo, wanted: Wanted): string {
  if (typeof wanted === 'object') return 'a trading rule'
  const name = String(wanted)
  const listed = field.values?.find(({ value }) => sameLabel(value, name))
  if (listed) return listed.label
  return isNumeric(field.type)
    ? groupLabel({ label: '', reveals: [], type: field.type, unit: field.unit, outOf: field.outOf }, name)
    : name
}

function describe(field: FieldInfo, { op, value }: Condition): string {
  if (op === 'anyOf' || op === 'noneOf') {
    const labels = value.map((one) => isolated(valueLabel(field, one)))
    return op === 'anyOf' ? labels.join(' or ') || 'nothing' : `not ${labels.join(' or ')}`
  }
  if (op === 'contains' || op === 'lacks')
    return `${op === 'lacks' ? 'without' : 'with'} "${isolated(value)}"`
  if (op === 'isEmpty') return value ? 'empty' : 'not empty'
  if (op === 'during') return describePeriod(value)
  if (op === 'latest') return `the latest ${value}`
  // Unrounded, since a bound is exact.
  return `${BOUNDS[op]} ${field.unit === 'minutes' ? showValue(field, Number(value)) : `${value}${field.unit === 'percent' ? '%' : ''}`}`
}

export interface FieldWords {
  id: string
  /** Undefined for a field that this journal does not have. */
  field?: FieldInfo
  label: string
  text: string
}

/** One for each field that the filter names. Undefined until the fields have loaded. */
export function useFilterWords(filter: TradeFilter): FieldWords[] | undefined {
  const fields = useFieldList().data
  const hasValues = (id: string) =>
    filter.some(({ field, op }) => field === id && (op === 'anyOf' || op === 'noneOf'))
  const valuesOf = (fields ?? []).flatMap(({ id, type }) => (hasValues(id) && !isNumeric(type) ? id : []))
  const valued = useAnswer(
    'fields.list',
    valuesOf.length > 0 ? { valuesOf, filter: WITH_BACKTESTS } : { valuesOf },
  ).data
  if (!fields) return undefined
  return [...Map.groupBy(filter, ({ field }) => field)].map(([id, conditions]) => {
    const known = fields.find((one) => one.id === id)
    if (!known)
      return {
        id,
        label: id === UNREADABLE ? 'Filter' : id.replace(/^own:/, ''),
        text: id === UNREADABLE ? 'cannot be read' : 'no such field',
      }
    const field = valued?.find((one) => one.id === id) ?? known
    return { id, field, label: field.label, text: conditions.map((one) => describe(field, one)).join(', ') }
  })
}
