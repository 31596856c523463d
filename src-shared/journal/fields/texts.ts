import { z } from 'zod'
import { requiredText } from '../../platform/records/values.ts'

/** A spreadsheet cell holds 32,767. */
export const LONGEST_NOTE = 30_000
export const LONGEST_LABEL = 60
export const LONGEST_RULE = 200

export const longTextSchema = z.string().max(LONGEST_NOTE, 'is over 30,000 characters')
export const labelSchema = requiredText(LONGEST_LABEL)
