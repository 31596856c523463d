import { z } from 'zod'
import { handleSchema } from '../../online/session/credentials.ts'
import {
  gradingSchema,
  hashSchema,
  newCommentSchema,
  newReviewSchema,
  sharingSchema,
  standInSchema,
  sundaySchema,
  type Comment,
  type Mentee,
  type Mentor,
} from './protocol.ts'
import {
  journalQuerySchema,
  pageQuerySchema,
  pictureSourceSchema,
  type ReviewList,
  type SharedJournal,
  type SharedTrade,
  type SharedWeek,
  type ThreadList,
  type TradeHeading,
} from './views.ts'
import { reads, writes } from '../../platform/api/call.ts'
import { TRADES, type Kind } from '../../platform/records/kinds.ts'

const named = z.object({ mentorship: z.uuid() })
const paged = named.extend(pageQuerySchema.shape)
const oneReview = named.extend({ review: z.uuid() })
const oneComment = newCommentSchema.pick({ id: true })

/** A comment that the server does not have yet. One that it refused waits for the trader. */
export const unsentSchema = newCommentSchema.extend({
  mentorship: z.string(),
  at: z.number(),
  refusedBecause: z.string().optional(),
})

export type Unsent = z.infer<typeof unsentSchema>

export interface ShownMentor extends Omit<Mentor, 'lastComment'> {
  accountNames: string[]
  /** Oldest first. */
  comments: Comment[]
  /** The ids of the comments and graded reviews that this computer has not shown yet. */
  unread: string[]
}

export interface Inbox {
  mentors: ShownMentor[]
  unsent: Unsent[]
  /** The trades that comments and reviews are about, where the journal has them. */
  trades: Record<string, TradeHeading>
}

/** The kind of `changed` event when the inbox is different. */
export const INBOX_CHANGED = 'inbox'

const INBOX: Kind[] = ['inbox', 'mentorSpoke']
const SHARED: Kind[] = ['mentoring', ...INBOX, 'plan']

export const mentoringCalls = {
  /** This computer's copy. It never waits for the server. */
  'mentoring.inbox': reads([...TRADES, ...SHARED]).gives<Inbox>(),
  'mentoring.markRead': writes(INBOX, z.object({ ids: z.array(z.string()) })).gives<null>(),
  /** Brings the inbox up to date, and gives the trader's mentees, which are never kept. */
  'mentoring.refresh': { ...writes(INBOX).gives<Mentee[]>(), reads: SHARED },

  /** An account stands for all that are joined with it. */
  'mentoring.invite': writes(INBOX, sharingSchema.extend({ handle: handleSchema })).gives<{ id: string }>(),
  'mentoring.share': writes(INBOX, named.extend(sharingSchema.shape)).gives<null>(),
  'mentoring.accept': writes(INBOX, named).gives<null>(),
  'mentoring.end': writes(INBOX, named).gives<null>(),

  /** It answers once the comment is on disk, and sends it when it can. */
  'mentoring.comment': writes(INBOX, named.extend(newCommentSchema.omit({ id: true }).shape)).gives<null>(),
  'mentoring.sendAgain': writes(INBOX, oneComment).gives<null>(),
  'mentoring.discard': writes(INBOX, oneComment).gives<null>(),

  'mentoring.sendReview': writes(INBOX, named.extend(newReviewSchema.shape)).gives<{ id: string }>(),
  'mentoring.withdrawReview': writes(INBOX, oneReview).gives<null>(),
  'mentoring.grade': writes(INBOX, oneReview.extend(gradingSchema.shape)).gives<null>(),

  // What a mentor reads. Each asks the server, and nothing of the answer is stored.
  'mentoring.journal': reads(SHARED, named.extend(journalQuerySchema.shape)).gives<SharedJournal>(),
  'mentoring.trade': reads(SHARED, named.extend({ trade: standInSchema })).gives<SharedTrade>(),
  'mentoring.week': reads(SHARED, named.extend({ sunday: sundaySchema })).gives<SharedWeek>(),
  'mentoring.threads': reads(SHARED, paged).gives<ThreadList>(),
  'mentoring.reviews': reads(SHARED, paged).gives<ReviewList>(),
  'mentoring.screenshot': reads(
    SHARED,
    named.extend({ hash: hashSchema, source: pictureSourceSchema }),
  ).gives<{
    type: string
    bytes: Uint8Array<ArrayBuffer>
  }>(),
}
