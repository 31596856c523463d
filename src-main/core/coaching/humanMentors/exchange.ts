// One round with the server: send the comments that wait, then fetch what is new.
import { INBOX_CHANGED } from '#shared/coaching/humanMentors/calls.ts'
import { MENTOR_SPOKE } from '#shared/platform/records/kinds.ts'
import {
  commentPageSchema,
  MENTORING_PATH,
  mentorshipPath,
  overviewSchema,
  type Comment,
  type Mentee,
  type Mentor,
} from '#shared/coaching/humanMentors/protocol.ts'
import { readAnswer, ServerRefusal, type ServerCall } from '../../online/session/serverCall.ts'
import type { Journal } from '../../platform/storage/journal.ts'
import { changeCopy, merged, readCopy, type News } from './copy.ts'
import { dropUnsent, markRefused, readUnsent } from './unsent.ts'

export interface Round {
  journal: Journal
  call(call: ServerCall): Promise<Uint8Array>
  tell(kinds: string[]): void
}

/** Gives the ids of those that the server now has. */
async function sendUnsent({ journal, call, tell }: Round): Promise<string[]> {
  const sent: string[] = []
  const next = () =>
    readUnsent(journal).find(({ id, refusedBecause }) => !refusedBecause && !sent.includes(id))
  for (let comment = next(); comment; comment = next()) {
    const { id, subject, text, mentorship } = comment
    try {
      await call({
        method: 'POST',
        path: mentorshipPath(mentorship, '/comments'),
        body: { id, subject, text },
      })
      sent.push(id)
    } catch (error) {
      if (!(error instanceof ServerRefusal)) throw error
      markRefused(journal, id, error.message)
      tell([INBOX_CHANGED])
    }
  }
  return sent
}

async function fetchNews({ call }: Round, mentor: Mentor, lastKept: string | null): Promise<News> {
  const comments: Comment[] = []
  for (let hasMore = mentor.lastComment !== lastKept; hasMore;) {
    const after = comments.at(-1)?.id ?? lastKept
    const path = mentorshipPath(mentor.id, `/comments${after ? `?after=${after}` : ''}`)
    const page = readAnswer(await call({ method: 'GET', path }), commentPageSchema)
    comments.push(...page.comments)
    hasMore = page.hasMore && page.comments.length > 0
  }
  return { ...mentor, comments, lastComment: comments.at(-1)?.id ?? mentor.lastComment }
}

export async function exchange(round: Round): Promise<Mentee[]> {
  const { journal, call, tell } = round
  const sent = await sendUnsent(round)
  const answer = await call({ method: 'GET', path: MENTORING_PATH, patience: 8000 })
  const { mentors, mentees } = readAnswer(answer, overviewSchema)
  const lastKept = new Map(readCopy(journal).map(({ id, lastComment }) => [id, lastComment]))
  const news: News[] = []
  for (const mentor of mentors) news.push(await fetchNews(round, mentor, lastKept.get(mentor.id) ?? null))

  const countUnread = () => readCopy(journal).flatMap(({ unread }) => unread).length
  const unreadBefore = countUnread()
  const hasChanged = changeCopy(journal, (held) => merged(held, news))
  // Only now, so that a reply is on this computer at every moment. Sending it again stores nothing.
  if (sent.length > 0) dropUnsent(journal, sent)
  if (hasChanged || sent.length > 0)
    tell([INBOX_CHANGED, ...(countUnread() > unreadBefore ? [MENTOR_SPOKE] : [])])
  return mentees
}
