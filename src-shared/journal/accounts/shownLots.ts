// Brokers differ on what a lot is: FTMO's ETHUSD is 10 coins, and most others' is 1. Their own profits show which.
import { currencyPlaces } from '../../platform/money/currency.ts'
import { sumOf, toDecimal, type Decimal } from '../../platform/money/decimal.ts'
import { isFromTerminal, type Sourced } from '../trades/ranking.ts'
import type { Contract } from '../instruments/catalogue.ts'
import { inAccountUnits, wholeCurrency } from '../instruments/centAccounts.ts'
import { contractOf, instrumentOf } from '../instruments/symbols.ts'

/** By instrument. */
export interface ShownLots {
  /** Those that are not the size that Pipbook ships. */
  contracts: Record<string, Contract>
  /** What a lot gained for 1.0 of price, where that has an exchange rate in it. */
  worths: Record<string, number>
  /** What a lot cost to open and close. */
  commissions: Record<string, Decimal>
}

/** In the currency's smallest unit. Rounding blurs a smaller profit by over 5%. */
const LEAST_PROFIT = 10
const ROUND_SIZES = [1, 2, 2.5, 5, 10]

/** In dollars, to within about a third. That is enough to tell a lot of 10 from one of 1. */
// prettier-ignore
const ROUGH_RATES: Record<string, number> = {
  USD: 1, EUR: 1.15, GBP: 1.3, CHF: 1.1, CAD: 0.75, AUD: 0.7, NZD: 0.65, HKD: 0.128, JPY: 0.008,
}

const middleOf = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]

/** The middle one, since a close-by or an averaged entry can give any figure. */
function middleWorth(trades: Sourced[], currency: string, isInverse: boolean): number | undefined {
  const least = LEAST_PROFIT / 10 ** currencyPlaces(currency)
  const worths = trades.flatMap(({ facts: { openPrice, closings } }) =>
    closings.flatMap(({ price, profit, lots }) => {
      const [money, exit] = [Math.abs(Number(profit)), Number(price)]
      const worth = (money * (isInverse ? exit : 1)) / (Math.abs(exit - Number(openPrice)) * Number(lots))
      return money >= least && Number.isFinite(worth) && worth > 0 ? [worth] : []
    }),
  )
  return middleOf(worths)
}

function middleCommission(trades: Sourced[], currency: string): Decimal | undefined {
  const costs = trades.map(({ facts: { lots, closings } }) => {
    const paid = sumOf(closings, ({ commission = 0 }) => -Number(commission))
    return Number((paid / Number(lots)).toFixed(currencyPlaces(currency)))
  })
  const middle = middleOf(costs.filter(Number.isFinite))
  return middle !== undefined && middle > 0 ? toDecimal(middle) : undefined
}

function roundSize(worth: number): number | undefined {
  const power = 10 ** Math.floor(Math.log10(worth))
  const digits = ROUND_SIZES.find((one) => Math.abs(worth / (one * power) - 1) < 0.08)
  return digits && Number((digits * power).toPrecision(2))
}

/** For a contract in another currency than the account's: the shipped size, times a power of ten. */
function sizeThroughRate(worth: number, shipped: Contract, currency: string): number | undefined {
  const times =
    worth / Number(shipped.size) / ((ROUGH_RATES[shipped.currency] ?? NaN) / (ROUGH_RATES[currency] ?? NaN))
  const power = 10 ** Math.round(Math.log10(times))
  return Math.max(times / power, power / times) < 1.45
    ? Number((Number(shipped.size) * power).toPrecision(2))
    : undefined
}

/** `bySymbol` holds a few of the latest closed trades in each of an account's symbols. */
export function shownLots(bySymbol: Map<string, Sourced[]>, accountCurrency: string): ShownLots {
  const currency = wholeCurrency(accountCurrency)
  const [sizes, worths] = [new Map<string, number>(), new Map<string, number>()]
  const commissions = new Map<string, Decimal>()
  for (const [symbol, trades] of bySymbol) {
    const [instrument, shipped] = [instrumentOf(symbol), contractOf(symbol, {})]
    const commission = middleCommission(trades, accountCurrency)
    if (commission) commissions.set(instrument, commission)
    if (!shipped) continue
    const isInverse = instrument === currency + shipped.currency
    const worth = middleWorth(trades, currency, isInverse)
    if (!worth) continue
    // Of several spellings, the largest contract gives the smallest size.
    const note = (found: Map<string, number>, value: number) =>
      found.set(instrument, Math.max(value, found.get(instrument) ?? 0))
    const needsRate = !isInverse && shipped.currency !== currency
    if (needsRate) note(worths, worth)
    const size = needsRate ? sizeThroughRate(worth, shipped, currency) : roundSize(worth)
    // A table's sizes may be units and not lots, so it can show only that a lot is larger.
    if (size && (size >= Number(shipped.size) || trades.some(({ source }) => isFromTerminal(source))))
      note(sizes, size)
  }
  const contracts = [...sizes].flatMap(([instrument, size]): [string, Contract][] => {
    const shipped = contractOf(instrument, {})
    if (!shipped || size === Number(shipped.size)) return []
    const contract = { ...shipped, size: toDecimal(size) }
    // On a cent account, a size far below the usual one is read as whole units, and this one is in cents.
    const isReadAsIs = inAccountUnits(instrument, contract, accountCurrency).contract.size === contract.size
    return [[instrument, isReadAsIs ? contract : { ...contract, size: toDecimal(size / 100) }]]
  })
  return {
    contracts: Object.fromEntries(contracts),
    worths: Object.fromEntries(worths),
    commissions: Object.fromEntries(commissions),
  }
}
