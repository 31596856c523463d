import type { Decimal } from '../../platform/money/decimal.ts'
import type { Time } from '../../platform/time/brokerClock.ts'
import type { Closing, Side } from '../../journal/trades/facts.ts'

/** One fill. */
export interface Deal {
  time: Time
  symbol: string
  /** The deal's own type: an exit's is the opposite of its position's. */
  side: Side
  direction: 'in' | 'out' | 'out by' | 'in/out'
  lots: Decimal
  /** A ledger gives none. */
  price?: Decimal
  order: string
  commission?: Decimal
  fee?: Decimal
  swap?: Decimal
  profit: Decimal
  comment?: string
  /** Of an exit. */
  reason?: Closing['reason']
  magic?: string
}

/** A deal from a source that names its position, as a report does not. */
export interface PositionDeal extends Deal {
  position: string
  stop?: Decimal
  target?: Decimal
}

/** What is still open of a position. */
export interface OpenPosition {
  ticket: string
  symbol: string
  side: Side
  lots: Decimal
  openTime: Time
  openPrice: Decimal
  lastStop?: Decimal
  target?: Decimal
  comment?: string
  magic?: string
}

export function opposite(side: Side): Side {
  return side === 'LONG' ? 'SHORT' : 'LONG'
}
