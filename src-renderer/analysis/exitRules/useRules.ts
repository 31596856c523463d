import { z } from 'zod'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { ruleSchema, type ExitRule } from '#shared/analysis/exitRules/rule.ts'

/** One of each kind. */
export const FIRST_RULES: ExitRule[] = [
  { target: 1.5 },
  { target: 2 },
  { target: 2, breakEven: 1 },
  { target: 2, partAt: 1 },
  { trail: 1 },
  { minutes: 60 },
  { stop: 1.5 },
  { stop: 0.75 },
]

const storedSchema = z.object({ rules: z.array(ruleSchema) })

/** The rules in the table. This computer remembers them. */
export const useRules = create<z.infer<typeof storedSchema>>()(
  persist(() => ({ rules: FIRST_RULES }), {
    name: 'pipbook.exitRules',
    merge: (stored, first) => storedSchema.safeParse(stored).data ?? first,
  }),
)
