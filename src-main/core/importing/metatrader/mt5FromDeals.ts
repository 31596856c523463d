// Older terminals and the Strategy Tester print no Positions table, so positions are rebuilt from deals.
import Big from 'big.js'
import { round, subtract, sum, unlessZero, type Decimal } from '../../../../src-shared/money/decimal.ts'
import type { Closing } from '../../../../src-shared/trades/facts.ts'
import type { FileTrade } from '../statement.ts'
import type { Deal, EntryOrder } from './mt5Rows.ts'

/** Bounds the work for one exit on a grid of very many open positions. */
const MOST_CANDIDATES = 200

interface Held {
  trade: FileTrade
  lots: Decimal
  /** Entry costs that no closing has taken yet. */
  commission?: Decimal
  fee?: Decimal
}

/** Money per lot and unit of price, if this exit closed this position. */
function impliedValue({ trade }: Held, deal: Deal): number {
  const move = (Number(deal.price) - Number(trade.openPrice)) * (trade.side === 'LONG' ? 1 : -1)
  return Number(deal.profit) / (move * Number(deal.lots))
}

/**
 * On a hedging account first-in-first-out pairs wrongly. The exit belongs to the position whose entry price
 * explains its profit, going by what a unit of price was last worth; then to one of the same size; then the oldest.
 */
function bestMatch(candidates: Held[], deal: Deal, knownValue: number | undefined): Held | undefined {
  const misfit = (held: Held) => {
    const value = impliedValue(held, deal)
    const otherSize = held.lots === deal.lots ? 0 : 0.02
    if (Number.isNaN(value)) return otherSize
    if (!(value > 0 && value < Infinity)) return 100 + otherSize
    return (knownValue ? Math.abs(Math.log(value / knownValue)) : 0) + otherSize
  }
  const large = candidates.slice(0, MOST_CANDIDATES).filter((held) => Number(held.lots) >= Number(deal.lots))
  return large.reduce<Held | undefined>(
    (best, held) => (!best || misfit(held) < misfit(best) ? held : best),
    undefined,
  )
}

function addEntry(held: Held, deal: Deal): void {
  const lots = sum([held.lots, deal.lots])
  if (lots !== '0') {
    const cost = new Big(held.trade.openPrice ?? 0)
      .times(held.lots)
      .plus(new Big(deal.price).times(deal.lots))
    held.trade.openPrice = round(cost.div(lots), 8)
  }
  held.trade.lots = sum([held.trade.lots, deal.lots])
  Object.assign(held, {
    lots,
    commission: sum([held.commission, deal.commission]),
    fee: sum([held.fee, deal.fee]),
  })
}

function closingOf(deal: Deal, lots: Decimal, held?: Held): Closing {
  const { time, price, profit, swap } = deal
  const commission = unlessZero(sum([deal.commission, held?.commission]))
  return { time, lots, price, profit, commission, swap, fee: unlessZero(sum([deal.fee, held?.fee])) }
}

export function tradesFromDeals(
  deals: Deal[],
  orders: Map<string, EntryOrder>,
  netting: boolean,
): FileTrade[] {
  const trades: FileTrade[] = []
  const books = new Map<string, Held[]>()
  const values = new Map<string, number>()
  function bookOf(side: Deal['side'], symbol: string): Held[] {
    const key = `${side} ${symbol}`
    return books.get(key) ?? books.set(key, []).get(key) ?? []
  }
  function open(deal: Deal, identity: Pick<FileTrade, 'ticket' | 'reversal'>): void {
    const { symbol, side, lots, time: openTime, price: openPrice, commission, fee, comment } = deal
    const trade = {
      ...identity,
      symbol,
      side,
      lots,
      openTime,
      openPrice,
      firstStop: orders.get(deal.order)?.stop,
      closings: [],
      comment,
    }
    trades.push(trade)
    bookOf(side, symbol).push({ trade, lots, commission, fee })
  }
  function close(book: Held[], held: Held, deal: Deal, lots: Decimal): void {
    held.trade.closings.push(closingOf(deal, lots, held))
    Object.assign(held, { lots: subtract(held.lots, lots), commission: undefined, fee: undefined })
    if (Number(held.lots) <= 0) book.splice(book.indexOf(held), 1)
  }

  for (const deal of deals) {
    const { symbol } = deal
    if (deal.direction === 'in') {
      const last = bookOf(deal.side, symbol).at(-1)
      if (last && (netting || last.trade.ticket === deal.order)) addEntry(last, deal)
      else open(deal, { ticket: deal.order })
      continue
    }
    const side = deal.side === 'LONG' ? 'SHORT' : 'LONG'
    const book = bookOf(side, symbol)
    const held = deal.direction === 'in/out' ? book[0] : bestMatch(book, deal, values.get(symbol))
    if (!held) {
      // Its entry is before the report's period. The money is real, so it stands as a trade of its own.
      const { order: ticket, lots, time } = deal
      trades.push({ ticket, symbol, side, lots, openTime: time, closings: [closingOf(deal, lots)] })
    } else if (deal.direction === 'in/out') {
      const lots = subtract(deal.lots, held.lots)
      close(book, held, deal, held.lots)
      const { ticket, reversal = 0 } = held.trade
      if (Number(lots) > 0)
        open({ ...deal, lots, commission: undefined, fee: undefined }, { ticket, reversal: reversal + 1 })
    } else {
      const value = impliedValue(held, deal)
      // A profit of a few cents is mostly rounding, and says little about the value.
      if (value > 0 && value < Infinity && Math.abs(Number(deal.profit)) >= 0.5) values.set(symbol, value)
      close(book, held, deal, deal.lots)
    }
  }
  for (const { trade, commission, fee } of [...books.values()].flat())
    trade.openCosts = unlessZero(sum([commission, fee]))
  return trades
}
