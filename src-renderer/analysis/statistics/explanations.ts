import { formatMoney } from '#shared/platform/money/currency.ts'
import type { Decimal } from '#shared/platform/money/decimal.ts'
import { counted, formatCount } from '#shared/platform/text/words.ts'

/** The figures' tooltips, shared by every screen. */
export const EXPLANATIONS = {
  net: 'Realised profit after commission, swap and fees, closed parts of open trades included. Deposits are not profit, and currencies are never added together.',
  winRate:
    'Closed trades that netted above zero after costs, and beyond any break-even band, out of all closed trades.',
  expectancy:
    "The mean of net over initial risk. It covers only trades whose risk or first stop is known: a statement's S/L is only the last stop. In Settings you can have the risk of the others assumed.",
}

/** How many trades a figure in R rests on. */
export function describeCover(covered: number, trades: number, assumed: number): string {
  if (trades === 0) return 'Needs a closed trade'
  return covered > 0
    ? `From ${formatCount(covered)} of ${counted(trades, 'trade')}${assumed > 0 ? `, ${formatCount(assumed)} assumed` : ''}`
    : 'Needs a risk or an initial stop'
}

export function describeCosts(costs: Decimal, currency: string): string {
  if (Number(costs) === 0) return 'No separate costs on record'
  const size = formatMoney(costs.replace('-', ''), currency)
  return `${Number(costs) > 0 ? 'Includes swap earned of' : 'After costs of'} ${size}`
}
