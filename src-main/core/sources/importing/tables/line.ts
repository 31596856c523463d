import type { Decimal } from '#shared/platform/money/decimal.ts'
import type { Time } from '#shared/platform/time/brokerClock.ts'
import type { Closing } from '#shared/journal/trades/facts.ts'
import type { Row } from '../reading/row.ts'
import type { FileAccount, FileCashEntry, FileTrade } from '../reading/statement.ts'
import type { Trace } from '../reading/trace.ts'

/** What one row says, or a trade that was built from several. */
export interface Line {
  row: number
  account?: string
  currency?: string
  trade?: FileTrade
  /** The trade is whole and has its name. Its rows have lines of their own. */
  isBuilt?: boolean
  cash?: FileCashEntry
  /** For a row that may be less than a trade: the trade that it went into, and what it did to the balance. */
  trace?: Trace
  partOf?: FileTrade
  /** On an account's first fill. */
  fills?: FileAccount['fills']
  move?: { time: Time; amount: Decimal }
  balance?: Decimal
  /** A row of totals: its net, or else its profit before costs. */
  total?: { amount: Decimal; gross: boolean; costs?: Decimal }
  /** The row of a total that is not clearly labelled as one. */
  doubtfulTotal?: Row
  /** The trade before an answer changed it. It keeps the id that it has as written. */
  asWritten?: FileTrade
  /** The closing that a row with a result and no closing date would have. */
  undated?: Closing
  /** The trade that an order with no result would be, where its row does not say whether it was filled. */
  ifFilled?: FileTrade
  /** When a row that could not be read printed its balance. */
  unreadAt?: Time
  /** What was assumed about it, which the trader is told. */
  caution?: 'floating' | 'unfilled' | 'gainOnLoss'
}
