import { formatMoney } from '../money/currency.ts'
import type { Book } from '../statistics/book.ts'

/** What results are measured in: `R`, or a currency's code. */
export type Unit = string

export function resultsIn(unit: Unit, { trades }: Book): Float64Array {
  return unit === 'R' ? trades.r : trades.net
}

export function formatIn(unit: Unit, amount: number | string, { signed = true } = {}): string {
  if (unit !== 'R') return formatMoney(amount, unit, { signed })
  const digits = Math.abs(Number(amount)).toLocaleString('en-US', {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  })
  const sign = digits === '0.00' ? '' : Number(amount) < 0 ? '-' : signed ? '+' : ''
  return `${sign}${digits}R`
}
