import { ExactSum, type Decimal } from '../../platform/money/decimal.ts'
import type { CashEntry } from './cashEntry.ts'

/** Credit is the broker's money and stands outside the balance. MT5 books a bonus deal as credit too. */
export function movesBalance(entry: Pick<CashEntry, 'type'>): boolean {
  return entry.type !== 'credit' && entry.type !== 'bonus'
}

/** A history with no money before its first trade starts midway, and does not add up to the broker's balance. */
export function isFunded(
  startingBalance: Decimal | number,
  cash: { at: number; amount: number }[],
  firstTradeAt: number,
): boolean {
  const paidIn = new ExactSum().add(startingBalance)
  for (const { at, amount } of cash) if (at <= firstTradeAt) paidIn.add(amount)
  return Number(paidIn.decimal) > 0
}
