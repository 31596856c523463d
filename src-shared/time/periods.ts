import { DAY, fromWall, toWall } from './zones.ts'

export const NAMED_PERIODS = ['all', 'today', 'week', 'month', 'year'] as const

/** A named period, or the days from one `YYYY-MM-DD` to another, both included. Either end may be open. */
export type Period = (typeof NAMED_PERIODS)[number] | { from?: string; to?: string }

/** Instants, `from` included and `until` not. */
export interface Span {
  from?: number
  until?: number
}

function monthsBefore(wall: number, months: number): number {
  const date = new Date(wall)
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() - months]
  const lastDay = new Date(Date.UTC(year, month + 1, 0)).getUTCDate()
  return Date.UTC(year, month, Math.min(date.getUTCDate(), lastDay))
}

/** Periods begin at midnight in the trader's zone. A week is today and the six days before it. */
export function spanOf(period: Period, zone: string, now: number): Span {
  if (period === 'all') return {}
  if (typeof period === 'object') {
    return {
      from: period.from ? fromWall(zone, Date.parse(period.from)) : undefined,
      until: period.to ? fromWall(zone, Date.parse(period.to) + DAY) : undefined,
    }
  }
  const today = Math.floor(toWall(zone, now) / DAY) * DAY
  const firstDay = {
    today,
    week: today - 6 * DAY,
    month: monthsBefore(today, 1) + DAY,
    year: monthsBefore(today, 12) + DAY,
  }[period]
  return { from: fromWall(zone, firstDay), until: fromWall(zone, today + DAY) }
}
