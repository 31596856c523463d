import { z } from 'zod'

/** As the broker counts, or each basket with its copies as one. */
export const countSchema = z.enum(['positions', 'ideas']).default('positions')

export type Count = z.infer<typeof countSchema>
