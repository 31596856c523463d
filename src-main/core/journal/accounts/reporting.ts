import type { Reporting } from '#shared/journal/accounts/reporting.ts'
import type { CheckedInput } from '#shared/platform/api/call.ts'
import { readValue, readUnder } from '#shared/platform/records/read.ts'
import { currencySchema, positiveSchema } from '#shared/platform/records/values.ts'
import type { Journal } from '../../platform/storage/journal.ts'

/** A rate is stored under both currencies, so that it is never used for another reporting currency. */
const ratesInto = (currency: string) => `rate:${currency}:`

export function readReporting({ records }: Journal): Reporting | null {
  const record = records.get('settings', 'reporting')
  const currency = readValue(record, 'currency', currencySchema)
  if (!currency) return null
  return { currency, rates: Object.fromEntries(readUnder([record], ratesInto(currency), positiveSchema)) }
}

export function saveReporting(
  journal: Journal,
  { currency, rates }: CheckedInput<'accounts.setReporting'>,
): void {
  const fields = Object.entries(rates).flatMap(([from, rate]) =>
    currency && from !== currency ? [[ratesInto(currency) + from, rate]] : [],
  )
  journal.update('settings', 'reporting', { currency, ...Object.fromEntries(fields) })
}
