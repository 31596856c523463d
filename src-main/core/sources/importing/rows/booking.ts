import { sum, type Decimal } from '#shared/platform/money/decimal.ts'
import { compareText } from '#shared/platform/records/record.ts'
import type { Time } from '#shared/platform/time/brokerClock.ts'
import type { Notes } from '#shared/journal/fields/notes.ts'
import type { Closing, Facts, Side } from '#shared/journal/trades/facts.ts'
import type { Line } from '../tables/line.ts'

export type Step = 'in' | 'out' | 'in/out'

/** A row that is less than a trade: one fill, or a cost that was charged by itself. */
export interface Booking {
  kind: 'fill' | 'cost'
  line: Line
  /** The line of the order that it filled, where that has a row too. */
  orderLine?: Line
  time: Time
  /** Empty for a cost that names none. */
  symbol: string
  /** Bought or sold. A ledger does not say. */
  side?: Side
  step?: Step
  lots: Decimal
  price?: Decimal
  /** What a ledger's exit says of its position's entry. */
  entryPrice?: Decimal
  /** What the rows of one position share. It is a `ticket` too where it is the broker's number. */
  position?: string
  ticket?: string
  result?: Decimal
  /** Money for one unit of size and of price, where the row shows it. */
  pointValue?: Decimal
  commission?: Decimal
  swap?: Decimal
  fee?: Decimal
  stop?: Decimal
  target?: Decimal
  comment?: string
  reason?: Closing['reason']
  magic?: string
  notes?: Notes
  /** For one that is not in the file: the journal's trade that it is replayed from. */
  held?: Facts
}

export const hasResult = ({ result }: Booking) => result !== undefined && result !== '0'

export const costsOf = ({ commission, swap, fee }: Pick<Booking, 'commission' | 'swap' | 'fee'>) =>
  sum([commission, swap, fee])

/** Rows of the same second stay in the file's order, read from its oldest end. */
export function inTimeOrder(bookings: Booking[]): Booking[] {
  const trend = bookings.reduce(
    (total, { time }, index) => total + compareText(time, bookings[index - 1]?.time ?? time),
    0,
  )
  return (trend < 0 ? bookings.toReversed() : bookings).toSorted((a, b) => compareText(a.time, b.time))
}
