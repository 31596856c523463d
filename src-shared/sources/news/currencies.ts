import { kindOf, knownInstrument } from '../../journal/instruments/catalogue.ts'
import { instrumentOf } from '../../journal/instruments/symbols.ts'
import type { NewsEvent } from './event.ts'

/** Calendars list China's news under CNY, and brokers quote the offshore CNH. */
const listedAs = (currency: string) => ({ CNH: 'CNY', USDT: 'USD' })[currency] ?? currency

/** Both of a pair, or the one that a metal, coin or index is priced in. None for a symbol that Pipbook does not know. */
export function currenciesOf(symbol: string): string[] {
  const instrument = instrumentOf(symbol)
  const quote = knownInstrument(instrument)?.contract.currency
  if (!quote) return []
  return (kindOf(instrument) === 'forex' ? [instrument.slice(0, 3), quote] : [quote]).map(listedAs)
}

export function concerns({ currency }: Pick<NewsEvent, 'currency'>, symbol: string): boolean {
  return currency === 'ALL' || currenciesOf(symbol).includes(listedAs(currency))
}
