// What a move in price is worth in the account's currency. Nothing is guessed: what is missing is asked for.
import Big from 'big.js'
import type { Contract } from '../instruments/catalogue.ts'
import { contractOf, instrumentOf } from '../instruments/symbols.ts'
import type { Decimal } from '../money/decimal.ts'
import type { LiveAccount, SymbolSpec } from '../terminals/live.ts'
import { DAY } from '../time/zones.ts'
import { ratePair } from '../trades/manual.ts'

export interface Market {
  currency: string
  /** The account's own. */
  contracts: Record<string, Contract>
  /** What a lot gained for 1.0 of price in the account's own trades, by instrument. */
  shownWorths?: Record<string, number>
  /** The terminal's. */
  symbols: SymbolSpec[]
  /** The terminal's tick values hold the exchange rates of over a day ago. */
  hasOldRates?: boolean
}

export function marketOf(
  { currency, contracts, shownWorths }: Omit<Market, 'symbols'>,
  live: LiveAccount | undefined,
  now: number,
): Market {
  return {
    currency,
    contracts,
    shownWorths,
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

/** One lot gains `times / over` for each 1.0 of price. It is kept as a fraction so that nothing is rounded. */
export interface Worth {
  times: Big
  over: Big
  by: 'contract' | 'exitPrice' | 'tickValue' | 'rate' | 'history'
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
  return currency === undefined ? undefined : { size: spec.contractSize, currency }
}

function byTickValue(spec: SymbolSpec | undefined): Worth | undefined {
  if (!spec || Number(spec.tickValue) <= 0 || Number(spec.tickSize) <= 0) return undefined
  return { times: new Big(spec.tickValue), over: new Big(spec.tickSize), by: 'tickValue' }
}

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
  return shown.times(over).gt(times.times(1.75))
    ? { times: shown, over: new Big(1), by: 'history' }
    : undefined
}

export function worthAt(symbol: string, exit: Decimal, market: Market, given: Given = {}): Worth | Needs {
  const spec = specOf(symbol, market.symbols)
  const ticks = byTickValue(spec)
  const contract = contractIn(symbol, market, given)
  if (!contract) return ticks ?? { needs: 'contract' }
  const size = new Big(contract.size)
  if (contract.currency === market.currency) {
    // A future's tick is worth more than its contract size says.
    const ticksAreDearer = ticks?.times.gt(size.times(ticks.over))
    return ticks && ticksAreDearer ? ticks : { times: size, over: new Big(1), by: 'contract' }
  }
  const pair = ratePair(symbol, contract, market.currency)
  if (!pair) return byExitPrice(size, exit, ticks, spec?.bid)
  if (ticks && !market.hasOldRates) return ticks
  if (given.rate?.pair !== pair) return { needs: 'rate', pair }
  const byRate: Worth =
    pair === contract.currency + market.currency
      ? { times: size.times(given.rate.value), over: new Big(1), by: 'rate' }
      : { times: size, over: new Big(given.rate.value), by: 'rate' }
  return spec || given.contract ? byRate : (byHistory(symbol, market, byRate) ?? byRate)
}
