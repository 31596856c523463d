// The fields that depend on the display zone, or on a trade's neighbours.
import type { Description } from '../../journal/fields/field.ts'
import { SESSIONS } from '../../journal/settings/sessionHours.ts'
import { HOURS, R_BINS, WEEKDAYS, type DERIVED } from './dimensions.ts'
import { HABITS } from './habits.ts'

const oneOf = (choices: readonly string[]) => ({ type: 'choice', choices, isClosed: true }) as const

export const DERIVED_FIELDS: Record<(typeof DERIVED)[number], Description> = {
  weekday: { label: 'Weekday', ...oneOf([...WEEKDAYS.slice(1), WEEKDAYS[0]]), section: 'Time', reveals: [] },
  hour: { label: 'Hour', ...oneOf(HOURS), section: 'Time', reveals: [] },
  session: { label: 'Session', ...oneOf(SESSIONS), section: 'Time', reveals: [] },
  r: { label: 'Nearest Half R', ...oneOf(R_BINS), reveals: ['outcome'] },
  habit: { label: 'Habit', ...oneOf(HABITS), type: 'choices', section: 'Behaviour', reveals: ['outcome'] },
  mood: { label: "Day's Mood", type: 'choice', section: 'Behaviour', reveals: ['private'] },
  rules: { label: 'Rules', ...oneOf(['kept', 'broken']), section: 'Behaviour', reveals: ['outcome'] },
}
