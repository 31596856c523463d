import { z } from 'zod'
import { planIdSchema } from '../../src-shared/plans/plans.ts'

export const billingSettings = z.object({
  DEFAULT_PLAN: z.enum(planIdSchema.options, 'must be free, basic or premium').default('free'),
})
