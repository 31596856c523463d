// What each kind of deal does to a position, whichever source tells of it.
import Big from 'big.js'
import { round, subtract, sum, unlessZero, type Decimal } from '../../platform/money/decimal.ts'
import type { Closing, ToldTrade } from '../../journal/trades/facts.ts'
import type { Deal } from './deal.ts'

export interface Held {
  trade: ToldTrade
  lots: Decimal
  /** Entry costs that no closing has taken yet. */
  commission?: Decimal
  fee?: Decimal
  swap?: Decimal
}

export function enter(
  deal: Deal,
  more: Pick<ToldTrade, 'ticket' | 'reversal' | 'firstStop' | 'firstTarget'>,
): Held {
  const { symbol, side, lots, time: openTime, price: openPrice, commission, fee, swap, comment } = deal
  const trade = { ...more, symbol, side, lots, openTime, openPrice, closings: [], comment, magic: deal.magic }
  return { trade, lots, commission, fee, swap }
}

/** An order that is filled in pieces within a minute is one entry. */
function listEntry(trade: ToldTrade, { time, lots, price }: Deal): void {
  const { openTime, openPrice } = trade
  if (openPrice === undefined || price === undefined || time.slice(0, 16) === openTime.slice(0, 16)) return
  trade.entries ??= [{ time: openTime, lots: trade.lots, price: openPrice }]
  trade.entries.push({ time, lots, price })
}

export function addEntry(held: Held, deal: Deal): void {
  listEntry(held.trade, deal)
  const lots = sum([held.lots, deal.lots])
  if (lots !== '0' && held.trade.openPrice !== undefined && deal.price !== undefined) {
    const cost = new Big(held.trade.openPrice).times(held.lots).plus(new Big(deal.price).times(deal.lots))
    held.trade.openPrice = round(cost.div(lots), 8)
  }
  held.trade.lots = sum([held.trade.lots, deal.lots])
  Object.assign(held, {
    lots,
    commission: sum([held.commission, deal.commission]),
    fee: sum([held.fee, deal.fee]),
    swap: held.swap || deal.swap ? sum([held.swap, deal.swap]) : undefined,
  })
}

export function closingOf(deal: Deal, lots: Decimal, held?: Held): Closing {
  const { time, price, profit, reason } = deal
  const cost = (name: 'commission' | 'swap' | 'fee') =>
    held?.[name] ? unlessZero(sum([deal[name], held[name]])) : deal[name]
  return {
    time,
    lots,
    price,
    profit,
    commission: cost('commission'),
    swap: cost('swap'),
    fee: cost('fee'),
    reason,
  }
}

export function close(held: Held, deal: Deal, lots = deal.lots): void {
  held.trade.closings.push(closingOf(deal, lots, held))
  Object.assign(held, {
    lots: subtract(held.lots, lots),
    commission: undefined,
    fee: undefined,
    swap: undefined,
  })
}

/** A netting reversal closes all that is held, with all of the deal's costs. Gives the leg that the rest opens. */
export function reverse(held: Held, deal: Deal): Held | undefined {
  const lots = subtract(deal.lots, held.lots)
  close(held, deal, held.lots)
  if (Number(lots) <= 0) return undefined
  const { ticket, reversal = 0 } = held.trade
  const rest = { ...deal, lots, commission: undefined, fee: undefined, swap: undefined }
  return enter(rest, { ticket, reversal: reversal + 1 })
}

/** For a position that is still open when its deals end. */
export function noteOpenCosts({ trade, commission, fee }: Held): void {
  trade.openCosts = unlessZero(sum([commission, fee]))
}
