import Big from 'big.js'
import { z } from 'zod'
import { currencyPlaces } from '../../platform/money/currency.ts'
import { toDecimal, type Decimal } from '../../platform/money/decimal.ts'
import { clockSchema, daySchema, positiveSchema } from '../../platform/records/values.ts'

export const percentSchema = positiveSchema.refine((value) => Number(value) <= 100, 'can be 100% at most')

const amountSchema = z.discriminatedUnion('unit', [
  z.object({ unit: z.literal('percent'), value: percentSchema }),
  z.object({ unit: z.literal('money'), value: positiveSchema }),
])

const minutesSchema = z.int().min(0).max(999)

export const holdingSchema = z.object({
  /** In lots: of each position, or of all that are open together. */
  largestSize: z.object({ lots: positiveSchema, of: z.enum(['position', 'allOpen']) }).optional(),
  flatOnWeekends: z.boolean().optional(),
  /** The minutes around high-impact news in which no trade may open. */
  newsWindow: z.object({ before: minutesSchema, after: minutesSchema }).optional(),
})

/** An account's limits. They depend on one another, so they are saved whole. */
export const rulesSchema = holdingSchema.extend({
  /** The preset that they began from. */
  preset: z.string().max(60).optional(),
  initialBalance: positiveSchema,
  /** Earlier trades count towards no overall limit or objective. */
  startDay: daySchema.optional(),
  /** A day begins at midnight on this clock, which is neither the broker's nor the display's. */
  reset: clockSchema,
  /** Whether equity that equals a floor has breached it. */
  breach: z.enum(['below', 'touch']),
  /** A firm's overall floor stays put when money is paid out. One's own moves with deposits and withdrawals. */
  transfers: z.enum(['payouts', 'neutral']),
  dailyLoss: z
    .object({
      amount: amountSchema,
      /** What the floor is measured down from: the balance at the reset, or the higher of it and the equity. */
      from: z.enum(['balance', 'higher']),
      /** What a percentage is of. */
      of: z.enum(['initial', 'day']),
    })
    .optional(),
  maxLoss: z.object({ amount: amountSchema, trails: z.boolean() }).optional(),
  /** A percentage is of the present balance. */
  riskPerTrade: amountSchema.optional(),
  tradesPerDay: z.int().min(1).max(10_000).optional(),
  target: amountSchema.optional(),
  /** A day counts by a position opened or, with `profit`, by closing that much. */
  minDays: z
    .object({
      count: z.int().min(1).max(1000),
      profit: amountSchema.optional(),
      /** A loss that is floating at the day's end comes off that profit. */
      lessFloatingLoss: z.boolean().optional(),
    })
    .optional(),
  bestDay: z.object({ percent: percentSchema, of: z.enum(['winningDays', 'totalProfit']) }).optional(),
})

/** Rules that fit an account of any size: those of a preset, or of a programme's phase. */
export const termsSchema = rulesSchema.omit({ initialBalance: true, startDay: true })

export type Terms = z.infer<typeof termsSchema>
export type Rules = z.infer<typeof rulesSchema>
export type Amount = z.infer<typeof amountSchema>

/** A firm sets a target until the account is funded. */
export const kindUnder = ({ target }: Terms) => (target ? 'evaluation' : 'funded')

export const LIMIT_NAMES = {
  dailyLoss: 'Daily loss limit',
  maxLoss: 'Maximum loss limit',
  riskPerTrade: 'Risk per trade limit',
  tradesPerDay: 'Trades a day limit',
  largestSize: 'Largest size',
  weekend: 'Weekend rule',
}

/** The rules that can be broken. The rest are objectives. */
export type Limit = keyof typeof LIMIT_NAMES

/** Rounded down to the cent, so that a limit is never overstated. */
export function inMoney({ unit, value }: Amount, base: Decimal, currency: string): Decimal {
  const money = unit === 'money' ? new Big(value) : new Big(base).times(value).times('0.01')
  return money.lt(0) ? '0' : toDecimal(money.round(currencyPlaces(currency), Big.roundDown))
}
