import { z } from 'zod'
import { questionTextSchema, type Lookup, type MentorStatus } from './protocol.ts'
import type { Sent, Turn } from './turn.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { NOTES, TRADES } from '../../platform/records/kinds.ts'

export interface Conversation {
  id: string
  /** The beginning of its first question. */
  title: string
  lastAt: number
}

/** An answer on its way. Each has all of the text so far. */
export interface MentorProgress {
  type: 'mentor'
  turn: string
  text: string
  /** The tools that it has called. */
  tools: string[]
}

const conversation = z.string().regex(/^[\w-]{1,40}$/)
/** The screen names a turn, as `CONVERSATION/TURN`, so that it can ask after it even if the reply never arrives. */
const turn = z.string().regex(/^[\w-]{1,40}\/[\w-]{1,40}$/)

export const mentorCalls = {
  'mentor.status': reads(['plan', 'mentorTurn']).gives<MentorStatus>(),
  /** Whether the trader has agreed that the model of this server may read this journal. */
  'mentor.consent': reads(['settings', 'user']).gives<boolean>(),
  'mentor.setConsent': writes(['settings'], z.object({ agreed: z.boolean() })).gives<null>(),
  /** The latest first. */
  'mentor.conversations': reads(['mentorTurn']).gives<Conversation[]>(),
  'mentor.turns': reads([...TRADES, 'mentorTurn'], z.object({ conversation })).gives<Turn[]>(),
  'mentor.sent': reads(['mentorTurn'], z.object({ turn })).gives<Sent & { lookups: Lookup[] | null }>(),
  /** Ends with the answer. A turn that fails, or is stopped before its first word, stores nothing. */
  'mentor.ask': writes(
    ['mentorTurn'],
    z.object({
      turn,
      text: questionTextSchema,
      images: z.array(z.instanceof(Uint8Array)).default([]),
      useJournal: z.boolean().default(false),
      /** Those in view. */
      accounts: z.array(z.string()).default([]),
    }),
  ).gives<null>(),
  /** One of the agent's reading tools, for another AI program. `refs` are the trades that it has been shown. */
  'mentor.lookUp': reads(
    NOTES,
    z.object({ tool: z.string(), input: z.unknown(), refs: z.record(z.string(), z.string()) }),
  ).gives<{ result: object; shown: Record<string, string> }>(),
  'mentor.stop': writes(['mentorTurn'], z.object({ turn })).gives<null>(),
  /** Waits while the turn runs, and tells whether it was stored. */
  'mentor.wasAnswered': reads(['mentorTurn'], z.object({ turn })).gives<boolean>(),
  'mentor.markSaved': writes(
    ['mentorTurn'],
    z.object({ turn, proposal: z.int().min(0), as: z.string().max(200) }),
  ).gives<null>(),
  'mentor.delete': writes(['mentorTurn'], z.object({ conversation })).gives<null>(),
}
