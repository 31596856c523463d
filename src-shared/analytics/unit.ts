import { formatMoney } from '../money/currency.ts'
import type { TradeLine } from '../statistics/lines.ts'

/** What results are measured in: `R`, or a currency's code. */
export type Unit = string

/** A closed trade's result, or null if it is not known in this unit. */
export function valueIn(unit: Unit, trade: TradeLine): number | null {
  return unit === 'R' ? trade.r : trade.net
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
