export const DAY_PLAN = {
  field: 'plan',
  label: 'Plan, before you trade',
  placeholder: 'What will you trade, and when will you stop?',
} as const

export const DAY_REVIEW = {
  field: 'review',
  label: 'Review, afterwards',
  placeholder: 'Did you follow the plan? What will you repeat or change?',
} as const
