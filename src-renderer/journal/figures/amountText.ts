import type { Decimal } from '#shared/platform/money/decimal.ts'
import { decimalMarkOf } from '#shared/platform/money/notation.ts'

/** An amount with three decimals would be read back as thousands. */
export function amountText(amount: Decimal | undefined = ''): string {
  return decimalMarkOf(amount) === 'either' ? `${amount}0` : amount
}
