// A grouping is a field's id. A time has its step after a colon, as in `date:quarter`.
import type { TradeFilter } from '../../journal/query/filter.ts'
import { groupLabel, inOrder } from '../../journal/query/labels.ts'
import { columnOf, type Source } from '../../journal/query/source.ts'
import { PipbookError } from '../../platform/errors/errors.ts'
import { isOfLosses } from '../analytics/habits.ts'
import { parseGrouping, periodOf, stretchLabel, TIME_STEPS, type TimeStep } from './steps.ts'

export interface Grouping {
  field: string
  step?: TimeStep
  /** Whether one trade can be in several groups. */
  overlaps: boolean
  /** A group that is chosen by its result cannot be tested by it. That holds for a whole field, or for one value. */
  goesByResult(name?: string): boolean
  inOrder(names: Iterable<string>): string[]
  labelOf(name: string): string
  /** Added to a filter, they give the trades of these groups. No group stands for having no value. */
  conditionsOf(names: string[]): TradeFilter
}

export function groupingOf(source: Source, by: string): Grouping {
  const { field, step: asked } = Object.hasOwn(source.fields, by) ? { field: by } : parseGrouping(by)
  const column = columnOf(source, field)
  if (asked && column.type !== 'time')
    throw new PipbookError('invalid-input', `Only a time can be grouped by ${TIME_STEPS.join(', ')}.`)
  const step = column.type === 'time' ? (asked ?? 'day') : undefined
  const isResult = column.section === 'Result' || field === 'rBin' || field.startsWith('exits.')
  return {
    field,
    step,
    overlaps: column.type === 'choices',
    goesByResult: (name = '') => isResult || (field === 'habit' && isOfLosses(name)),
    inOrder: (names) => (step ? [...names].sort() : inOrder(column, names)),
    labelOf: (name) => (step ? stretchLabel(name, step) : groupLabel(column, name)),
    conditionsOf(names) {
      const [first, last] = [names[0], names.at(-1)]
      if (first === undefined || last === undefined) return [{ field, op: 'isEmpty', value: true }]
      if (!step) return [{ field, op: 'anyOf', value: names }]
      return [
        { field, op: 'during', value: { from: periodOf(first, step).from, to: periodOf(last, step).to } },
      ]
    },
  }
}
