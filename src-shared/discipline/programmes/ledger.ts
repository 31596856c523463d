// What a trader paid to prop firms and received from them. None of it is in any account's balance.
import Big from 'big.js'
import { z } from 'zod'
import { currencyPlaces } from '../../platform/money/currency.ts'
import { decimalPlaces, round, subtract, sum, type Decimal } from '../../platform/money/decimal.ts'
import { currencySchema, daySchema, positiveSchema } from '../../platform/records/values.ts'
import type { Day } from '../../platform/time/days.ts'
import type { Ending } from '../limits/halt.ts'
import { percentSchema } from '../limits/rules.ts'
import { evaluationsOf, firmSchema, type Programme } from './programme.ts'

export const ENTRY_NAMES = { fee: 'Fee', reset: 'Reset', refund: 'Refund', payout: 'Payout' }

export const entrySchema = z
  .object({
    kind: z.enum(['fee', 'reset', 'refund', 'payout']),
    day: daySchema,
    /** What left or reached the trader's own pocket. */
    amount: positiveSchema,
    currency: currencySchema,
    firm: firmSchema,
    programme: z.string().optional(),
    /** Of a payout: the profit that left the account, and the trader's share of it. */
    gross: positiveSchema.optional(),
    split: percentSchema.optional(),
    note: z.string().max(200).optional(),
  })
  .refine(({ amount, currency }) => decimalPlaces(amount) <= currencyPlaces(currency), {
    path: ['amount'],
    error: 'has more decimals than its currency',
  })

export type Entry = z.infer<typeof entrySchema>
export type LedgerEntry = Entry & { id: string }

export const isSpent = ({ kind }: Pick<Entry, 'kind'>) => kind === 'fee' || kind === 'reset'

export function shareOf(gross: Decimal, split: Decimal, currency: string): Decimal {
  return round(new Big(gross).times(split).div(100), currencyPlaces(currency))
}

export interface Totals {
  money: { currency: string; spent: Decimal; received: Decimal; net: Decimal }[]
  /** Evaluations that have ended. */
  passed: number
  failed: number
}

export interface LedgerTotals {
  all: Totals
  byFirm: (Totals & { name: string })[]
  /** Newest first, named `2026-03`. */
  byMonth: (Totals & { name: string })[]
}

interface Happening {
  firm: string
  day: Day
  entry?: Entry
  outcome?: Ending['outcome']
}

export function moneyOf(entries: Entry[]): Totals['money'] {
  const total = (some: Entry[]) => sum(some.map(({ amount }) => amount))
  return [...Map.groupBy(entries, ({ currency }) => currency)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([currency, own]) => {
      const [spent, received] = [total(own.filter(isSpent)), total(own.filter((one) => !isSpent(one)))]
      return { currency, spent, received, net: subtract(received, spent) }
    })
}

function totalsOf(happenings: Happening[]): Totals {
  const count = (wanted: Ending['outcome']) => happenings.filter(({ outcome }) => outcome === wanted).length
  const money = moneyOf(happenings.flatMap(({ entry }) => entry ?? []))
  return { money, passed: count('passed'), failed: count('failed') }
}

export function ledgerTotals(entries: Entry[], programmes: Programme[]): LedgerTotals {
  const all: Happening[] = [
    ...programmes.flatMap((one) => evaluationsOf(one).map((ending) => ({ ...ending, firm: one.firm }))),
    ...entries.map((entry) => ({ firm: entry.firm, day: entry.day, entry })),
  ]
  const by = (nameOf: (happening: Happening) => string) =>
    [...Map.groupBy(all, (one) => nameOf(one).toLowerCase()).values()]
      .map((own) => ({ name: own.map(nameOf)[0] ?? '', ...totalsOf(own) }))
      .sort((a, b) => a.name.localeCompare(b.name))
  return {
    all: totalsOf(all),
    byFirm: by(({ firm }) => firm),
    byMonth: by(({ day }) => day.slice(0, 7)).reverse(),
  }
}

/** Whether a cash entry's comment speaks of money paid to a firm. */
export function soundsLikeFee(comment = ''): boolean {
  return /\b(challenge|evaluation|reset|activation|prop)\b/i.test(comment)
}
