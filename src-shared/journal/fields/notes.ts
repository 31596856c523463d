// The fields that the trader writes. An import never changes one.
import { z } from 'zod'
import { positiveSchema } from '../../platform/records/values.ts'
import type { FieldValue, FieldValues, NoteEntry } from './field.ts'
import type { OwnId } from './ownIds.ts'
import { LONGEST_LABEL, longTextSchema } from './texts.ts'

// prettier-ignore
export const EMOTIONS = [
  'Confident', 'Nervous', 'Excited', 'Fearful', 'Calm', 'Anxious', 'Greedy', 'Disciplined', 'FOMO', 'Patient',
]

// prettier-ignore
const USUAL_MISTAKES = [
  'Chased the entry', 'Entered early', 'Moved the stop', 'No stop', 'Too large', 'Exited early', 'Held too long',
  'Revenge trade', 'Traded the news', 'No setup',
]

export const TAG_PREFIX = 'tag:'
export const MISTAKE_PREFIX = 'mistake:'
export const RULE_PREFIX = 'rule:'
export const SCREENSHOT_PREFIX = 'screenshot:'

/** In the order of the trade page. A note that may have been written after the close reveals the outcome. */
export const NOTE_ENTRIES = {
  rationale: {
    label: 'Rationale',
    type: 'text',
    reveals: ['outcome'],
    check: longTextSchema,
    searched: true,
    placeholder: 'Why did you take this trade?',
    heading: 'Rationale',
    imported: {
      as: 'Notes',
      headings: '(trade)?notes?|comments|rationale|reason|remarks?|journal|notiz(en)?|notas|заметки',
    },
  },
  setup: {
    label: 'Setup',
    type: 'choice',
    reveals: ['outcome'],
    check: z.string().max(LONGEST_LABEL, 'is over 60 characters'),
    mark: 'setup',
    suggests: true,
    searched: true,
    heading: 'Setup',
    imported: { headings: 'setups?|strategy|playbook' },
  },
  emotion: {
    label: 'Emotion',
    type: 'choice',
    choices: EMOTIONS,
    reveals: ['outcome'],
    check: z.string().max(40),
    mark: 'emotion',
    searched: true,
    heading: 'Emotion',
    imported: { headings: 'emotions?|mood|feelings?' },
  },
  rating: {
    label: 'Rating',
    type: 'number',
    outOf: 5,
    reveals: ['outcome'],
    check: z.int().min(1).max(5),
    heading: 'Rating',
    imported: { headings: 'rating', positive: true },
  },
  // Given in a blind replay. It can be changed afterwards, so it may tell the outcome too.
  entryGrade: {
    label: 'Entry Grade',
    type: 'number',
    outOf: 5,
    reveals: ['outcome'],
    check: z.int().min(1).max(5),
    heading: 'Entry grade',
  },
  // Rules of the playbook, by their text. One in neither list has not been answered.
  keptRules: {
    label: 'Rules Kept',
    type: 'choices',
    reveals: ['outcome'],
    check: z.boolean(),
    each: { prefix: RULE_PREFIX, holds: true },
    mark: 'kept',
    heading: 'Rules kept',
  },
  brokenRules: {
    label: 'Rules Broken',
    type: 'choices',
    reveals: ['outcome'],
    check: z.boolean(),
    each: { prefix: RULE_PREFIX, holds: false },
    mark: 'broken',
    searched: true,
    heading: 'Rules broken',
  },
  mistakes: {
    label: 'Mistakes',
    type: 'choices',
    choices: USUAL_MISTAKES,
    reveals: ['outcome'],
    check: z.literal(true),
    each: { prefix: MISTAKE_PREFIX, holds: true },
    mark: 'mistake',
    suggests: true,
    searched: true,
    heading: 'Mistakes',
    imported: { headings: 'mistakes?' },
  },
  tags: {
    label: 'Tags',
    type: 'choices',
    reveals: ['outcome'],
    check: z.literal(true),
    each: { prefix: TAG_PREFIX, holds: true },
    mark: 'tag',
    suggests: true,
    searched: true,
    heading: 'Tags',
    imported: { headings: '(custom)?(tags?|labels?)' },
  },
  initialStop: {
    label: 'Initial Stop',
    type: 'decimal',
    reveals: [],
    read: ({ notes, facts }) => notes.initialStop ?? facts.firstStop,
    check: positiveSchema,
    heading: 'Initial stop',
    imported: { headings: '(initial|first|original|planned)(stop|stoploss|sl)', positive: true },
  },
  risk: {
    label: 'Risk Amount',
    type: 'decimal',
    reveals: ['money'],
    check: positiveSchema,
    stored: positiveSchema,
    heading: 'Risk',
    imported: { as: 'Risk amount', headings: '(initial|trade)?risk(amount)?', positive: true },
  },
  lesson: {
    label: 'Lesson',
    type: 'text',
    reveals: ['outcome'],
    check: longTextSchema,
    searched: true,
    placeholder: 'What did this trade teach you?',
    heading: 'Lesson',
    imported: { headings: 'lessons?(learn(ed|t))?' },
  },
} satisfies Record<string, NoteEntry>

export type NoteId = keyof typeof NOTE_ENTRIES
export type Notes = { [Id in NoteId]?: FieldValues[(typeof NOTE_ENTRIES)[Id]['type']] } & {
  [id: OwnId]: FieldValue | undefined
}
