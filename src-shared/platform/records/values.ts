import { z } from 'zod'
import { CURRENCY_PATTERN } from '../money/currency.ts'
import { DECIMAL_PATTERN } from '../money/decimal.ts'
import { TIME_PATTERN } from '../time/brokerClock.ts'
import { isZone } from '../time/zones.ts'

export const decimalSchema = z.string().regex(DECIMAL_PATTERN, 'must be a number')
export const positiveSchema = decimalSchema.refine((value) => Number(value) > 0, 'must be above zero')
export const timeSchema = z.string().regex(TIME_PATTERN, 'must be a date and time')
export const currencySchema = z.string().regex(CURRENCY_PATTERN, 'must be a currency code such as USD')
export const zoneSchema = z.string().max(64).refine(isZone, 'must be a time zone such as Europe/London')
export const clockSchema = z.object({ zone: zoneSchema, shiftHours: z.number().min(-14).max(14) })
export const contractSchema = z.object({ size: positiveSchema, currency: currencySchema })
export const textSchema = z.string()

/** A name or a short text that a form must be given. */
export const requiredText = (most: number) =>
  z.string().trim().min(1, 'is required').max(most, `is over ${most} characters`)

export const daySchema = z.iso.date().refine((day) => day >= '1969' && day < '2201', 'is out of range')

/** One that a calendar can show with the weeks around it. */
export const isDay = (text: string | null): text is string =>
  daySchema.safeParse(text).success && String(text) >= '1970' && String(text) < '2200'
