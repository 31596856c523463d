import Big from 'big.js'
import { PipbookError } from '../../platform/errors/errors.ts'
import type { Contract } from '../instruments/catalogue.ts'
import { inAccountUnits, wholeCurrency } from '../instruments/centAccounts.ts'
import { instrumentOf } from '../instruments/symbols.ts'
import { currencyPlaces, FOREX_CURRENCIES } from '../../platform/money/currency.ts'
import { negate, round, unlessZero, type Decimal } from '../../platform/money/decimal.ts'
import { compareText } from '../../platform/records/record.ts'
import type { Closing, Facts, Outcome, Side } from './facts.ts'
import { closedLots } from './figures.ts'

export interface Position {
  symbol: string
  side: Side
  openPrice: Decimal
  contract?: Contract
}

/** A closing as the trader types it: the profit is worked out, never typed. */
export type TypedClosing = Omit<Closing, 'profit' | 'fee'>

export interface TypedTrade extends Position {
  account: string
  lots: Decimal
  openTime: string
  target?: Decimal
  outcome?: Outcome
  closings: TypedClosing[]
}

function rank(currency: string): number {
  const index = FOREX_CURRENCIES.indexOf(currency)
  return index < 0 ? FOREX_CURRENCIES.length : index
}

/** The pair whose rate the trader must give, or undefined where the trade's own price converts. */
export function ratePair(symbol: string, contract: Contract, currency: string): string | undefined {
  const [quote, whole] = [contract.currency, wholeCurrency(currency)]
  if (quote === currency || quote === whole || instrumentOf(symbol) === whole + quote) return undefined
  return rank(whole) <= rank(quote) ? whole + quote : quote + whole
}

/** Price move x lots x contract size in the account's currency, booked to the cent as a broker would. */
export function grossProfit(
  { symbol, side, openPrice, contract }: Position,
  exit: { price: Decimal; lots: Decimal; rate?: Decimal },
  currency: string,
): Decimal | undefined {
  if (!contract) return undefined
  const move = new Big(exit.price).minus(openPrice).times(side === 'LONG' ? 1 : -1)
  const priced = inAccountUnits(symbol, contract, currency)
  const quoted = move.times(exit.lots).times(priced.contract.size)
  const places = currencyPlaces(currency)
  if (contract.currency === priced.currency) return round(quoted, places)

  const pair = ratePair(symbol, contract, currency)
  const rate = pair ? exit.rate : exit.price
  if (rate === undefined || Number(rate) <= 0) return undefined
  const multiplies = pair === contract.currency + priced.currency
  return round(multiplies ? quoted.times(rate) : quoted.div(rate), places)
}

/** As a positive amount. Undefined for a stop on the wrong side, or one that cannot be priced. */
export function lossAtStop(
  ...[position, stop, currency]: Parameters<typeof grossProfit>
): Decimal | undefined {
  const profit = grossProfit(position, stop, currency)
  return profit?.startsWith('-') ? negate(profit) : undefined
}

function refuse(message: string): never {
  throw new PipbookError('invalid-input', message)
}

export function bookClosing(trade: TypedTrade, typed: TypedClosing, currency: string): Closing {
  const { time, lots, price, rate, net } = typed
  if (time < trade.openTime) refuse('A trade cannot close before it opened. Check both times.')
  const profit = price === undefined ? undefined : grossProfit(trade, { price, lots, rate }, currency)
  if (profit === undefined && net === undefined) {
    if (price !== undefined) {
      if (!trade.contract) refuse(`Give the contract size of ${trade.symbol}, or type the net P&L.`)
      refuse(`Give the ${ratePair(trade.symbol, trade.contract, currency)} rate, or type the net P&L.`)
    }
    if (!trade.outcome) refuse('Give an exit price, a net P&L or an outcome to close the trade.')
  }
  // Traders type a commission with or without its minus. It is a cost either way.
  const commission = typed.commission && negate(typed.commission.replace('-', ''))
  return {
    time,
    lots,
    price,
    profit,
    commission: unlessZero(commission),
    swap: unlessZero(typed.swap),
    net,
    rate,
  }
}

/** Turns what the trader typed into facts, or refuses with what is missing. Times are in UTC. */
export function manualFacts(trade: TypedTrade, currency: string): Facts {
  const { account, symbol, side, lots, openTime, openPrice, target, contract } = trade
  const closed = closedLots(trade)
  if (Number(closed) > Number(lots)) refuse(`That closes ${closed} lots, but the position has only ${lots}.`)
  const closings = trade.closings
    .map((closing) => bookClosing(trade, closing, currency))
    .sort((a, b) => compareText(a.time, b.time))

  const lacksAmount = closings.some((closing) => (closing.net ?? closing.profit) === undefined)
  if (lacksAmount && Number(closed) < Number(lots))
    refuse('A partial close needs an exit price or a net P&L.')
  if (lacksAmount && closings.length > 1)
    refuse('A trade that closes in parts needs an exit price or a net P&L for each.')
  const outcome = lacksAmount ? trade.outcome : undefined
  return { account, symbol, side, lots, openTime, openPrice, target, closings, outcome, contract }
}
