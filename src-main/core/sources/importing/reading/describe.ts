import { sum, type Decimal } from '#shared/platform/money/decimal.ts'
import { netOf } from '#shared/journal/trades/figures.ts'
import type { FileTrade } from './statement.ts'

/** With no currency, which a file may not have yet: `-1,204.50`. */
export function plainAmount(amount: Decimal | number): string {
  return Number(amount).toLocaleString('en-US', { minimumFractionDigits: 2 })
}

export const netOfAll = (trades: FileTrade[]): Decimal => sum(trades.map(netOf))

export const shortTime = (time: string) => time.slice(0, 16).replace('T', ' ').replace(' 00:00', '')

/** `2026-03-02, EURUSD buy 0.5, 1.085 to 1.086, result 50.00` */
export function describeTrade(trade: FileTrade): string {
  const { openTime, symbol, side, lots, openPrice, closings } = trade
  const [exit, net] = [closings.at(-1)?.price, netOf(trade)]
  return [
    shortTime(openTime),
    [symbol, side && (side === 'LONG' ? 'buy' : 'sell'), lots !== '0' && lots].filter(Boolean).join(' '),
    openPrice && exit && `${openPrice} to ${exit}`,
    net !== undefined && `result ${plainAmount(net)}`,
  ]
    .filter(Boolean)
    .join(', ')
}
