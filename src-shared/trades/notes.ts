import type { Decimal } from '../money/decimal.ts'

// prettier-ignore
export const EMOTIONS = [
  'Confident', 'Nervous', 'Excited', 'Fearful', 'Calm', 'Anxious', 'Greedy', 'Disciplined', 'FOMO', 'Patient',
]

/** What the trader says about a trade. Each is a field of its own, and no import writes one. */
export interface Notes {
  rationale?: string
  emotion?: string
  initialStop?: Decimal
  risk?: Decimal
}

/** Any field that is not facts or bookkeeping is a note, those of later versions included. */
export function isNoteField(name: string): boolean {
  return !name.startsWith('facts.') && name !== 'trashed' && name !== 'erased'
}
