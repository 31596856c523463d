// Times are grouped in stretches: `2026-03-16`, a week by its Sunday, `2026-03`, `2026-Q1` or `2026`.
import { dateOf, ISO } from '../../platform/time/days.ts'
import { DAY } from '../../platform/time/zones.ts'

export const TIME_STEPS = ['day', 'week', 'month', 'quarter', 'year'] as const
export type TimeStep = (typeof TIME_STEPS)[number]

export function parseGrouping(by: string): { field: string; step?: TimeStep } {
  const step = TIME_STEPS.find((one) => by.endsWith(`:${one}`))
  return { field: step ? by.slice(0, -step.length - 1) : by, step }
}

/** `day` is counted from 1970. */
export function stretchAt(day: number, step: TimeStep): string {
  const date = dateOf(day * DAY)
  if (step === 'quarter') return `${date.year()}-Q${Math.floor(date.month() / 3) + 1}`
  return date.startOf(step).format({ day: ISO, week: ISO, month: 'YYYY-MM', year: 'YYYY' }[step])
}

export function periodOf(name: string, step: TimeStep): { from: string; to: string } {
  const [day, quarter = 1] = name.split('-Q')
  const start = dateOf(day).add((Number(quarter) - 1) * 3, 'month')
  const next = step === 'quarter' ? start.add(3, 'month') : start.add(1, step)
  return { from: start.format(ISO), to: next.subtract(1, 'day').format(ISO) }
}

export function stretchLabel(name: string, step: TimeStep): string {
  if (step === 'quarter') return name.split('-').toReversed().join(' ')
  const formats = { day: 'D MMM YYYY', week: '[Week of] D MMM YYYY', month: 'MMM YYYY', year: 'YYYY' }
  return dateOf(name).format(formats[step])
}
