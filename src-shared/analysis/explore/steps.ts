// A grouping is a field's id, with a step after a colon if it needs one: `setup`, `lots:bands`, `date:quarter`.
import { dateOf, ISO } from '../../platform/time/days.ts'
import { DAY } from '../../platform/time/zones.ts'

export const TIME_STEPS = ['day', 'week', 'month', 'quarter', 'year'] as const
export type TimeStep = (typeof TIME_STEPS)[number]

export function parseGrouping(by: string): { field: string; step?: TimeStep | 'bands' } {
  const step = [...TIME_STEPS, 'bands' as const].find((one) => by.endsWith(`:${one}`))
  return { field: step ? by.slice(0, -step.length - 1) : by, step }
}

/** The stretch that holds a day. Days are counted from 1970, and a week is named by its Sunday. */
export function stretchAt(day: number, step: TimeStep) {
  const date = dateOf(day * DAY)
  const quarter = Math.floor(date.month() / 3)
  const start = step === 'quarter' ? date.startOf('year').add(quarter * 3, 'month') : date.startOf(step)
  const next = step === 'quarter' ? start.add(3, 'month') : start.add(1, step)
  const format = { day: ISO, week: ISO, month: 'YYYY-MM', quarter: `YYYY-[Q${quarter + 1}]`, year: 'YYYY' }
  return {
    name: start.format(format[step]),
    period: { from: start.format(ISO), to: next.subtract(1, 'day').format(ISO) },
    until: next.valueOf() / DAY,
  }
}
