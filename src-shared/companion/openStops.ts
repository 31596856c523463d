import Big from 'big.js'
import type { OpenPosition } from '../limits/activity.ts'
import { currencyPlaces } from '../money/currency.ts'
import { toDecimal, type Decimal } from '../money/decimal.ts'
import { worthAt, type Given, type Market } from './pricing.ts'

/** What a position loses if its stop is hit. Neither figure is below zero, and both are missing with a `gap`. */
export interface StopLoss {
  position: OpenPosition
  /** From its entry. */
  whole?: Decimal
  /** From the price at which the equity already counts it. */
  further?: Decimal
  gap?: 'unbounded' | 'unpriced'
}

function lossAtItsStop(position: OpenPosition, market: Market, given: Given): StopLoss {
  const { symbol, side, lots, openPrice, price, stop, risk } = position
  function lossAt(exit: Decimal): Big | undefined {
    const worth = worthAt(symbol, exit, market, given)
    if ('needs' in worth || !side || openPrice === undefined || lots === '0' || exit === '0') return undefined
    const against = side === 'LONG' ? new Big(openPrice).minus(exit) : new Big(exit).minus(openPrice)
    return against.times(lots).times(worth.times).div(worth.over)
  }
  const inCents = (loss: Big) =>
    loss.lt(0) ? '0' : toDecimal(loss.round(currencyPlaces(market.currency), Big.roundHalfUp))

  if (stop === undefined) return { position, gap: 'unbounded' }
  const whole = lossAt(stop)
  if (!whole) return risk ? { position, whole: risk, further: risk } : { position, gap: 'unpriced' }
  const counted = (price === undefined ? undefined : lossAt(price)) ?? 0
  return { position, whole: inCents(whole), further: inCents(whole.minus(counted)) }
}

export function lossesAtStops(positions: OpenPosition[], market: Market, rate?: Given['rate']): StopLoss[] {
  return positions.map((position) => lossAtItsStop(position, market, { rate }))
}
