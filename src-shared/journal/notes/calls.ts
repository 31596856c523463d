import { z } from 'zod'
import { LONGEST_RULE } from '../fields/texts.ts'
import type { Sheet } from './sheet.ts'
import { TEMPLATE_IDS } from './templates.ts'
import { daySchema } from '../../platform/records/values.ts'
import { weekdayOf } from '../../platform/time/days.ts'
import type { Notes } from '../fields/notes.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { DIARY, NOTES, REWARDS, TRADES } from '../../platform/records/kinds.ts'
import type { TradeView } from '../trades/calls.ts'

const subjectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('trade'), id: z.string() }),
  z.object({ kind: z.literal('day'), id: daySchema }),
  z.object({
    kind: z.literal('week'),
    id: daySchema.refine((day) => weekdayOf(day) === 0, 'must be the Sunday that the week begins on'),
  }),
  z.object({ kind: z.literal('month'), id: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/) }),
  z.object({ kind: z.literal('page'), id: z.string().regex(/^[\w-]{1,40}$/) }),
  z.object({ kind: z.literal('template'), id: z.enum(TEMPLATE_IDS) }),
])

const editSchema = z.object({
  field: z.string().max(LONGEST_RULE + 20),
  /** Null clears the note. */
  value: z.union([z.string(), z.number(), z.boolean(), z.null()]),
  /** The heads that the editor displayed. Any other stays, as a second version. */
  seen: z.array(z.string()),
  /** The editor names the new head, so that it can replace it even if the answer never arrives. See `nextHead`. */
  head: z.string().regex(/^[\w-]{12,40}(\.[1-9]\d{0,14})?$/),
})

const placeSchema = z.object({
  kind: z.enum(['trade', ...DIARY, 'reflection', 'setup']),
  id: z.string(),
  field: z.string().max(100),
})

export type NotePlace = z.infer<typeof placeSchema>
export type Subject = z.infer<typeof subjectSchema>
export type NoteEdit = z.infer<typeof editSchema>

/** The values that trades have, the most used first, by their note's `mark`. */
export type Labels = Partial<Record<string, string[]>>

export type SearchHit = {
  /** Plain text and matches in turn, beginning with plain text. */
  excerpt: string[]
} & (
  | { kind: 'trade'; id: string; trade: TradeView }
  | { kind: 'day' | 'week' | 'month' | 'template'; id: string }
  | { kind: 'reflection'; id: string; run: number; day: number }
  | { kind: 'setup' | 'page'; id: string; name: string }
)

/** What was written on a trade on one device while another erased it. */
export interface RecoveredNote {
  id: string
  at: number
  notes: Notes
  /** Every version of each text. */
  texts: string[]
  /** Their SHA-256. */
  screenshots: string[]
  seen: string[]
}

export interface EarlierTexts {
  /** Newest first, each with when it was written. */
  texts: { text: string; at: number }[]
  unreadBackups: number
}

export const noteCalls = {
  /** Newest first. */
  'notes.recovered': reads(NOTES).gives<RecoveredNote[]>(),
  'notes.discardRecovered': writes(
    'anything',
    z.object({ id: z.string(), seen: z.array(z.string()) }),
  ).gives<null>(),
  'notes.get': reads(NOTES, subjectSchema).gives<Sheet>(),
  'notes.save': writes(
    ['trade', ...DIARY, ...REWARDS],
    z.object({ subject: subjectSchema, edits: z.array(editSchema).max(500) }),
  ).gives<Sheet>(),
  /** Stores a picture's file. It belongs to a note once a saved text shows it. */
  'notes.addPicture': writes([], z.object({ bytes: z.instanceof(Uint8Array) })).gives<{ hash: string }>(),
  /** What a note held before, as this computer and its backups remember it. */
  'notes.earlier': reads([...NOTES, 'backup'], placeSchema).gives<EarlierTexts>(),
  /** How many places show two versions, and the first of them. */
  'notes.conflicts': reads(NOTES).gives<{ total: number; places: SearchHit[] }>(),
  'notes.labels': reads(TRADES).gives<Labels>(),
  'notes.search': reads(
    NOTES,
    z.object({
      text: z.string().max(200),
      /** False for the AI: an excerpt could quote a private one. */
      ownFields: z.boolean().default(true),
      page: z.int().min(1).default(1),
      pageSize: z.int().min(1).max(100).default(20),
    }),
  ).gives<{ hits: SearchHit[]; total: number; page: number }>(),
}
