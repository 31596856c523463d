// What a move in price is worth in the account's currency. Nothing is guessed: what is missing is asked for.
import Big from 'big.js'
import type { Leverage } from '../../journal/accounts/leverage.ts'
import type { Contract } from '../../journal/instruments/catalogue.ts'
import { inAccountUnits, isCentCurrency, wholeCurrency } from '../../journal/instruments/centAccounts.ts'
import { contractOf, instrumentOf } from '../../journal/instruments/symbols.ts'
import { rateRange } from '../../journal/instruments/usualRates.ts'
import { toDecimal, type Decimal } from '../../platform/money/decimal.ts'
import type { LiveAccount, SymbolSpec } from '../terminals/live.ts'
import { DAY } from '../../platform/time/zones.ts'
import { ratePair } from '../../journal/trades/manual.ts'
import { convertedTicksOf, larger, terminalRate, ticksOf, type Fraction } from './tickValues.ts'

export interface Market {
  currency: string
  /** The account's own. */
  contracts: Record<string, Contract>
  /** What a lot gained for 1.0 of price in the account's own trades, by instrument. */
  shownWorths?: Record<string, number>
  /** What a lot cost to open and close in those trades, by instrument. */
  commissions?: Record<string, Decimal>
  /** The terminal's. */
  symbols: SymbolSpec[]
  /** The terminal's tick values hold the exchange rates of over a day ago. */
  hasOldRates?: boolean
  leverage?: Leverage
  /** Undefined where no balance is known. `atMost` where the margin of an open position is not known. */
  freeMargin?: { amount: Decimal; atMost?: boolean }
}

export function marketOf(
  pricing: Omit<Market, 'symbols'>,
  live: LiveAccount | undefined,
  now: number,
): Market {
  return {
    ...pricing,
    symbols: live?.symbols ?? [],
    hasOldRates: live && now - live.heardAt > DAY,
  }
}

/** What the trader typed where neither the terminal nor the account says. */
export interface Given {
  contract?: Contract
  /** For the pair that `needs` names. */
  rate?: { pair: string; value: Decimal }
}

/** One lot gains `times / over` for each 1.0 of price. */
export interface Worth extends Fraction {
  by: 'contract' | 'exitPrice' | 'tickValue' | 'terminalRate' | 'rate' | 'history'
}

export type Needs = { needs: 'contract' } | { needs: 'rate'; pair: string }

/** The broker's own spelling comes first, since EURUSD and EURUSDmicro can differ in size. */
export function specOf(symbol: string, symbols: SymbolSpec[]): SymbolSpec | undefined {
  const name = symbol.trim().toUpperCase()
  const alike = symbols.filter((spec) => instrumentOf(spec.symbol) === instrumentOf(symbol))
  // Of several spellings, the largest contract gives the smallest size.
  const [largest] = alike.toSorted((a, b) => Number(b.contractSize) - Number(a.contractSize))
  return alike.find((spec) => spec.symbol.toUpperCase() === name) ?? largest
}

export function contractIn(symbol: string, market: Market, given: Given = {}): Contract | undefined {
  const spec = specOf(symbol, market.symbols)
  const listed = contractOf(symbol, market.contracts)
  if (!spec || Number(spec.contractSize) <= 0) return given.contract ?? listed
  const currency = spec.profitCurrency ?? listed?.currency
  return currency === undefined ? given.contract : { size: spec.contractSize, currency }
}

const ONE = new Big(1)
const byTickValue = (ticks: Fraction | undefined): Worth | undefined => ticks && { ...ticks, by: 'tickValue' }

/** A tick value is of the present price. One far above the contract's shows a larger lot, as on a cent account. */
function byExitPrice(size: Big, exit: Decimal, ticks: Worth | undefined, bid: Decimal | undefined): Worth {
  const implied = ticks?.times.times(bid && Number(bid) > 0 ? bid : exit)
  return ticks && implied?.gt(size.times(ticks.over).times(2))
    ? { times: implied, over: ticks.over.times(exit), by: 'tickValue' }
    : { times: size, over: new Big(exit), by: 'exitPrice' }
}

/** No exchange rate moves so far: the broker's lot is larger than the usual one. */
function byHistory(symbol: string, { shownWorths }: Market, { times, over }: Worth): Worth | undefined {
  const shown = new Big(shownWorths?.[instrumentOf(symbol)] ?? 0)
  return shown.times(over).gt(times.times(1.75)) ? { times: shown, over: ONE, by: 'history' } : undefined
}

/** On a cent account, a terminal's pairs show whether it lists contracts in cents or in whole units. */
function unitsInLot(symbol: string, contract: Contract, { currency, symbols }: Market): Big {
  const priced = inAccountUnits(symbol, contract, currency)
  const isListed = priced.currency !== currency && specOf(symbol, symbols)
  const cents = isListed && terminalRate(priced.currency, symbols, currency)
  return cents ? cents.times.div(cents.over).prec(1).times(contract.size) : new Big(priced.contract.size)
}

/**
 * A lot priced in another currency, given what its contract comes to once `converted`. A future's tick can be worth
 * more than its contract says, and nothing tells which currency that is in, so the dearest reading is taken.
 */
function withOddTicks(converted: Worth, size: Decimal, spec: SymbolSpec, currency: string): Worth {
  // A CFD's profit follows from its contract alone, but a cent account may list that in cents or in whole units.
  const ticks = spec.calcMode === 'cfd' && !isCentCurrency(currency) ? undefined : ticksOf(spec)
  if (!ticks || ticks.over.times(size).eq(ticks.times)) return converted
  const asGiven: Worth = { ...ticks, by: 'tickValue' }
  const ratio = Number(ticks.times.times(converted.over)) / Number(ticks.over.times(converted.times))
  // So near to the converted contract, the terminal has converted it too.
  if (Math.abs(ratio - 1) < 0.05) return larger(converted, asGiven)
  const [times, over] = [converted.times.times(ticks.times), converted.over.times(ticks.over).times(size)]
  return larger(larger(converted, asGiven), { ...converted, times, over })
}

export function worthAt(symbol: string, exit: Decimal, market: Market, given: Given = {}): Worth | Needs {
  const { currency, symbols, hasOldRates } = market
  const spec = specOf(symbol, symbols)
  const ticks = byTickValue(convertedTicksOf(spec, currency))
  const contract = contractIn(symbol, market, given)
  if (!contract) return ticks ?? { needs: 'contract' }
  const size = unitsInLot(symbol, contract, market)
  // A future's tick is worth more than its contract size says.
  if ([currency, wholeCurrency(currency)].includes(contract.currency))
    return larger<Worth>({ times: size, over: ONE, by: 'contract' }, byTickValue(ticksOf(spec)))
  const pair = ratePair(symbol, contract, currency)
  if (!pair) return byExitPrice(size, exit, ticks, spec?.bid)
  if (ticks && !hasOldRates) return ticks

  const rate = spec && !hasOldRates && terminalRate(contract.currency, symbols, currency)
  if (rate) {
    const converted: Worth = { times: rate.times.times(contract.size), over: rate.over, by: 'terminalRate' }
    return withOddTicks(converted, contract.size, spec, currency)
  }
  if (given.rate?.pair !== pair) return { needs: 'rate', pair }
  const byRate: Worth =
    pair === contract.currency + wholeCurrency(currency)
      ? { times: size.times(given.rate.value), over: ONE, by: 'rate' }
      : { times: size, over: new Big(given.rate.value), by: 'rate' }
  if (spec) return ticks ? byRate : withOddTicks(byRate, contract.size, spec, currency)
  return given.contract ? byRate : (byHistory(symbol, market, byRate) ?? byRate)
}

/** For a symbol that lacks a rate: the plausible one at which it loses most. */
export function dearestRate(symbol: string, market: Market): Given['rate'] {
  const worth = worthAt(symbol, '1', market)
  if (!('pair' in worth)) return undefined
  const { pair } = worth
  const rate = rateRange(pair)?.[pair.startsWith(wholeCurrency(market.currency)) ? 0 : 1]
  return rate ? { pair, value: toDecimal(Number(rate.toPrecision(4))) } : undefined
}
