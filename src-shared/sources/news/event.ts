import { z } from 'zod'
import { currencySchema } from '../../platform/records/values.ts'

/** The highest first. */
export const IMPACTS = ['high', 'medium', 'low'] as const
export const IMPACT_NAMES = { high: 'High', medium: 'Medium', low: 'Low', holiday: 'Holiday', none: 'None' }

export interface NewsEvent {
  /** Only one that the trader typed has it. */
  id?: string
  /** Where it is not `timed`, this is midnight UTC of its date. */
  at: number
  /** A `day` lasts all day. A `tentative` one comes at an hour that was not announced. */
  timing: 'timed' | 'day' | 'tentative'
  /** `ALL` concerns every symbol. */
  currency: string
  impact: (typeof IMPACTS)[number] | 'holiday'
  title: string
  actual?: string
  forecast?: string
  previous?: string
}

export const LONGEST_TITLE = 200
export const instantSchema = z.number().min(0).max(Date.UTC(2201, 0))

export const typedEventSchema = z.object({
  at: instantSchema,
  currency: currencySchema,
  impact: z.enum(IMPACTS),
  title: z.string().trim().min(1).max(LONGEST_TITLE),
})
