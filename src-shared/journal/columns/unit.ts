import { formatMoney } from '../../platform/money/currency.ts'
import type { Decimal } from '../../platform/money/decimal.ts'

export const UNIT_KINDS = ['money', 'r', 'percent', 'pips'] as const
export type UnitKind = (typeof UNIT_KINDS)[number]

/** What results are measured in: a currency's code, `R`, `%`, or one market's pips, as in `XAUUSD pips`. */
export type Unit = string

/** Each trade's result in a unit, or NaN where it has none. */
export interface Measure {
  unit: Unit
  values: Float64Array
}

const PIPS = ' pips'

export const pipsOf = (market: string): Unit => market + PIPS
export const marketIn = (unit: Unit) => unit.slice(0, -PIPS.length)

export function kindOfUnit(unit: Unit): UnitKind {
  return unit === 'R' ? 'r' : unit === '%' ? 'percent' : unit.endsWith(PIPS) ? 'pips' : 'money'
}

export const isMoney = (unit: Unit) => kindOfUnit(unit) === 'money'

function withSign(amount: number, places: number, useGrouping = true): string {
  const digits = Math.abs(amount).toFixed(places)
  const shown = Number(digits).toLocaleString('en-US', { minimumFractionDigits: places, useGrouping })
  return `${Number(digits) === 0 ? '' : amount < 0 ? '-' : '+'}${shown}`
}

export const formatR = (r: number): string => `${withSign(r, 2, false)}R`

/** A size, such as a drawdown, is not `signed`. */
export function formatIn(unit: Unit, amount: Decimal | number, { signed = true } = {}): string {
  if (isMoney(unit)) return formatMoney(amount, unit, { signed })
  const value = Number(amount)
  const text =
    unit === 'R' ? formatR(value) : unit === '%' ? `${withSign(value, 2)}%` : withSign(value, 1) + PIPS
  return signed ? text : text.replace('+', '')
}
