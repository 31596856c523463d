import { FOREX_CURRENCIES } from '#shared/platform/money/currency.ts'
import { contractOf, instrumentOf } from '#shared/journal/instruments/symbols.ts'
import { rateRange } from '#shared/journal/instruments/usualRates.ts'
import { futureRoot, POINT_VALUES } from '../reading/futures.ts'
import type { Ask } from '../reading/questions.ts'
import type { FileTrade } from '../reading/statement.ts'
import { describeTrade } from '../reading/describe.ts'

const OFFERED = [
  'USD',
  'EUR',
  'GBP',
  ...[...FOREX_CURRENCIES, 'USC', 'USDT', 'BTC', 'CNY', 'KES', 'PHP', 'PKR', 'VND'].sort(),
]
const SAMPLED = 200

/** What each trade's prices make in its instrument's currency, beside the profit that the file gives it. */
function pricedTrades(trades: FileTrade[]) {
  return trades.slice(0, SAMPLED).flatMap(({ symbol, openPrice, closings: [closing] }) => {
    const contract = contractOf(symbol, {})
    const move = Math.abs(Number(closing?.price) - Number(openPrice))
    const rate = Math.abs(Number(closing?.profit)) / (move * Number(closing?.lots) * Number(contract?.size))
    // Only a currency pair has one size at every broker.
    return contract?.size === '100000' && Number.isFinite(rate) && rate > 0
      ? [{ symbol, quote: contract.currency, rate, price: Number(closing?.price) }]
      : []
  })
}

/** The currency in which most trades' prices give their profit, to within rounding. */
export function currencyByPrices(trades: FileTrade[]): string | undefined {
  const priced = pricedTrades(trades)
  const isOne = (value: number) => Math.abs(value - 1) < 0.02
  const votes = priced.flatMap(({ symbol, quote, rate, price }) =>
    isOne(rate) ? [quote] : isOne(rate * price) ? [symbol.slice(0, 3).toUpperCase()] : [],
  )
  const [leader, own = []] =
    [...Map.groupBy(votes, String)].sort((a, b) => b[1].length - a[1].length)[0] ?? []
  if (!leader || own.length < votes.length * 0.9) return undefined
  const fitting = priced.filter(({ quote, rate }) => {
    const [low, high] = rateRange(quote + leader) ?? [0, Infinity]
    return rate >= low && rate <= high
  })
  return fitting.length >= priced.length * 0.9 && OFFERED.includes(leader) ? leader : undefined
}

interface Asked {
  /** The kind of file that the answer holds for. */
  kind: string
  trades: FileTrade[]
  /** From `--currency`, which may be any code. */
  given?: string
  likely?: string
  hasDollarSigns?: boolean
}

export function askCurrency(
  ask: Ask,
  { kind, trades, given, likely, hasDollarSigns }: Asked,
): string | undefined {
  return ask(
    {
      code: 'currency',
      text: hasDollarSigns
        ? 'The amounts have a $, and the prices do not show that it is the US dollar. Which currency is it?'
        : 'This file does not name its currency. Which are its amounts in?',
      rows: trades.slice(0, 3).map(describeTrade),
      answers: [...new Set([...OFFERED, given ?? 'USD'])].map((value) => ({ value, label: value })),
      likely,
    },
    // A file whose prices point to another currency is asked about again.
    [kind, likely ?? ''],
  )
}

/** A trade's profit over what its prices make in US dollars. Undefined for a symbol that is not priced in them. */
function overUsDollars({ symbol, openPrice, closings: [closing] }: FileTrade): number | undefined {
  const price = Number(closing?.price)
  const pointValue = Math.abs(Number(closing?.profit) / ((price - Number(openPrice)) * Number(closing?.lots)))
  const future = POINT_VALUES.get(futureRoot(symbol) ?? symbol)
  if (future) return pointValue / Number(future)
  const contract = contractOf(symbol, {})
  const isFirst = instrumentOf(symbol).startsWith('USD')
  if (!contract || !(isFirst || contract.currency.startsWith('USD'))) return undefined
  // A lot may be any power of ten of the usual size, and a size may be in units.
  const ratio = (isFirst ? pointValue * price : pointValue) / Number(contract.size)
  return ratio / 10 ** Math.round(Math.log10(ratio))
}

/** A `$` may be Australia's, Canada's or another's. None of those is within a tenth of the US dollar. */
export function showsUsDollars(trades: FileTrade[]): boolean {
  const ratios = trades
    .slice(0, SAMPLED)
    .map((trade) => overUsDollars(trade) ?? NaN)
    .filter((ratio) => ratio > 0 && ratio < Infinity)
  return ratios.filter((ratio) => Math.abs(ratio - 1) < 0.1).length > ratios.length / 2
}
