import type { Decimal } from '../money/decimal.ts'

// prettier-ignore
export const EMOTIONS = [
  'Confident', 'Nervous', 'Excited', 'Fearful', 'Calm', 'Anxious', 'Greedy', 'Disciplined', 'FOMO', 'Patient',
]

/** What the trader says about a trade. An import never changes a note. */
export interface Notes {
  rationale?: string
  emotion?: string
  initialStop?: Decimal
  risk?: Decimal
  setup?: string
  /** Out of 5. */
  rating?: number
  tags?: string[]
  mistakes?: string[]
}

export const TAG_PREFIX = 'tag:'
export const MISTAKE_PREFIX = 'mistake:'
/** On a lookalike: `sameAs` names the trade that it was merged into, and `distinctFrom:ID` one that it is not. */
export const DISTINCT_PREFIX = 'distinctFrom:'

/** Each note is a field of its own, and so is each tag and each mistake. */
export function noteFields({ tags = [], mistakes = [], ...single }: Notes): Record<string, unknown> {
  const marks = [
    ...tags.map((tag) => TAG_PREFIX + tag),
    ...mistakes.map((mistake) => MISTAKE_PREFIX + mistake),
  ]
  return { ...single, ...Object.fromEntries(marks.map((name) => [name, true])) }
}

/** Any field that is not facts or bookkeeping is a note, those of later versions included. */
export function isNoteField(name: string): boolean {
  return (
    !name.startsWith('facts.') &&
    !name.startsWith(DISTINCT_PREFIX) &&
    !['trashed', 'erased', 'sameAs'].includes(name)
  )
}
