// An approximate total of several currencies, at rates that the trader sets.
import Big from 'big.js'
import { currencyPlaces } from '../../platform/money/currency.ts'
import { round, type Decimal } from '../../platform/money/decimal.ts'

export interface Reporting {
  currency: string
  /** What one unit of each other currency is worth in it. */
  rates: Record<string, Decimal>
}

/** With a rate missing there is no total, since it would leave that currency out. */
export type ApproximateTotal = { currency: string } & ({ net: Decimal } | { missing: string[] })

/** Undefined where everything is in the reporting currency already. */
export function approximateTotal(
  nets: { currency: string; net: Decimal }[],
  { currency, rates }: Reporting,
): ApproximateTotal | undefined {
  const foreign = nets.map((one) => one.currency).filter((one) => one !== currency)
  if (foreign.length === 0) return undefined
  const missing = [...new Set(foreign)].filter((one) => !rates[one])
  if (missing.length > 0) return { currency, missing }
  const total = nets.reduce((sum, one) => sum.plus(Big(one.net).times(rates[one.currency] ?? 1)), Big(0))
  return { currency, net: round(total, currencyPlaces(currency)) }
}
