// Types settle a trade's shape, so only its numbers and times are tested. Asking `factsSchema` would load zod in
// every reader's thread, and take three times as long a trade.
import { PipbookError } from '../../../src-shared/errors.ts'
import { DECIMAL_PATTERN, type Decimal } from '../../../src-shared/money/decimal.ts'
import { TIME_PATTERN } from '../../../src-shared/time/brokerClock.ts'
import type { Closing, ToldTrade } from '../../../src-shared/trades/facts.ts'

const fits = (value: Decimal | undefined) => value === undefined || DECIMAL_PATTERN.test(value)

/** An entry has the first three of a closing's fields. */
function dealFits({ time, lots, price, profit, commission, swap, fee, net, rate }: Closing): boolean {
  return (
    TIME_PATTERN.test(time) &&
    fits(lots) &&
    fits(price) &&
    fits(profit) &&
    fits(commission) &&
    fits(swap) &&
    fits(fee) &&
    fits(net) &&
    fits(rate)
  )
}

/** A contract comes only from Pipbook's own exports, which are parsed with the schema. */
function tradeFits(trade: ToldTrade): boolean {
  return (
    TIME_PATTERN.test(trade.openTime) &&
    (trade.asOf === undefined || TIME_PATTERN.test(trade.asOf)) &&
    fits(trade.lots) &&
    fits(trade.openPrice) &&
    fits(trade.openCosts) &&
    fits(trade.firstStop) &&
    fits(trade.lastStop) &&
    fits(trade.firstTarget) &&
    fits(trade.target) &&
    trade.closings.every(dealFits) &&
    (trade.entries?.every(dealFits) ?? true)
  )
}

/** Facts that the journal could not read back would be imported and then never seen. */
export function checkStorable(trade: ToldTrade): void {
  if (tradeFits(trade)) return
  const { ticket, symbol, openTime } = trade
  throw new PipbookError(
    'unreadable-file',
    `The trade ${ticket ?? symbol} of ${openTime} has a number or a date that is out of range. Mend it and try again.`,
  )
}
