import { kindOf } from './catalogue.ts'

const SMALL_CURRENCIES = ['JPY', 'HUF']
const PIPS: Record<string, number | undefined> = { XAU: 0.1, XPT: 0.1, XPD: 0.1, XAG: 0.01 }

/** One pip, in price. Brokers agree only on currency pairs. Indices, coins and the rest count whole points. */
export function pipOf(instrument: string): number {
  const kind = kindOf(instrument)
  if (kind === 'forex') return SMALL_CURRENCIES.includes(instrument.slice(3)) ? 0.01 : 0.0001
  if (instrument === 'USOIL' || instrument === 'UKOIL') return 0.01
  return (kind === 'metals' && PIPS[instrument.slice(0, 3)]) || 1
}
