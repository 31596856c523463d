import { formatMoney } from '#shared/platform/money/currency.ts'
import type { Decimal } from '#shared/platform/money/decimal.ts'
import { dateOf } from '#shared/platform/time/days.ts'
import { DAY, HOUR, toWall } from '#shared/platform/time/zones.ts'
import { counted } from '#shared/platform/text/words.ts'

/** `2026-06-08` reads `8 Jun 2026`, which no one takes for the sixth of August. */
export const formatDay = (day: string) => dateOf(day.slice(0, 10)).format('D MMM YYYY')

export const formatMoment = (instant: number, zone: string) =>
  dateOf(toWall(zone, instant)).format('D MMM YYYY, HH:mm')

/** `March 2026`, from a day or a month. */
export const formatMonth = (day: string) => dateOf(day.slice(0, 7)).format('MMMM YYYY')

export const formatWeekday = (day: string) => dateOf(day).format('ddd')

/** `+$12.3K`, where there is no room for every digit. */
export function formatShort(amount: Decimal | number, currency?: string, digits = 3): string {
  const size = Math.abs(Number(amount))
  const sign = size === 0 ? '' : Number(amount) > 0 ? '+' : '-'
  const unit = currency ? formatMoney(0, currency).replace(/[\d.]/g, '') : ''
  const compact = {
    notation: 'compact',
    maximumSignificantDigits: size >= 1e5 && size < 1e6 ? 3 : digits,
  } as const
  return sign + unit + (size >= 10 && size < 1000 ? size.toFixed(0) : size.toLocaleString('en-US', compact))
}

export function formatAgo(span: number): string {
  if (span < HOUR) return 'Less than an hour ago'
  return `${span < DAY ? counted(Math.floor(span / HOUR), 'hour') : counted(Math.floor(span / DAY), 'day')} ago`
}
