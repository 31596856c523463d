import { z } from 'zod'
import { requiredText } from '../../platform/records/values.ts'
import { labelSchema, LONGEST_RULE, longTextSchema } from '../fields/texts.ts'
import type { Setup } from './setup.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { REWARDS, TRADES } from '../../platform/records/kinds.ts'

const ruleSchema = z.object({
  /** Left out for a new rule. */
  id: z.string().max(40).optional(),
  text: requiredText(LONGEST_RULE),
})

export const playbookCalls = {
  'playbook.list': reads(TRADES).gives<Setup[]>(),
  /** Makes a setup, or changes the one with `id`. Its trades follow a new name, and a rule's new wording. */
  'playbook.save': writes(
    ['setup', 'trade', 'tradePlan', 'missed', 'commitment', 'view', ...REWARDS],
    z.object({
      id: z.string().optional(),
      seen: z.array(z.string()).default([]),
      name: labelSchema,
      description: longTextSchema.default(''),
      rules: z.array(ruleSchema).max(30, 'can be 30 at most'),
    }),
  ).gives<Setup>(),
  'playbook.retire': writes(['setup'], z.object({ id: z.string(), retired: z.boolean() })).gives<null>(),
}
