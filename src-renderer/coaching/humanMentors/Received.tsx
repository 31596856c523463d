import { Box } from '@mantine/core'
import type { Inbox, ShownMentor } from '#shared/coaching/humanMentors/calls.ts'
import type { Subject } from '#shared/coaching/humanMentors/protocol.ts'
import { useZone } from '../../platform/api/queries.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { usePaged } from '../../platform/ui/Pager.tsx'
import { ownPath } from './paths.ts'
import { ThreadLink } from './ThreadLink.tsx'
import { describeSubject, nameOf } from './words.ts'

const PAGE_SIZE = 10

function saidWith(mentor: ShownMentor): { subject: Subject; at: number; last: string; isNew: boolean }[] {
  const name = nameOf(mentor)
  const comments = mentor.comments.map(({ id, subject, at, by, text }) => ({
    id,
    subject,
    at,
    last: `${by === 'mentor' ? name : 'You'}: ${isolated(text)}`,
  }))
  const reviews = mentor.reviews.map(({ id, trade, sentAt, grading }) => ({
    id,
    subject: { kind: 'trade', id: trade } as const,
    at: grading?.at ?? sentAt,
    last: grading
      ? `${name} graded the decision ${grading.grade}. ${isolated(grading.remark)}`
      : `Sent to ${name} for a blind review.`,
  }))
  return [...reviews, ...comments].map((said) => ({ ...said, isNew: mentor.unread.includes(said.id) }))
}

/** Each trade and week that the trader and their mentors have spoken of, the latest first. */
export function Received({ inbox }: { inbox: Inbox }) {
  const zone = useZone()
  const newestFirst = inbox.mentors
    .flatMap(saidWith)
    .sort((a, b) => a.at - b.at)
    .reverse()
  const threads = [...Map.groupBy(newestFirst, ({ subject }) => ownPath(subject))]
  const [shown, pager] = usePaged(threads, PAGE_SIZE)
  if (threads.length === 0) return null
  return (
    <Panel title="Comments and Grades">
      <Box className="divided" mx="-sm" mb="-sm">
        {shown.map(([path, said]) => {
          const [latest] = said
          return (
            latest && (
              <ThreadLink
                key={path}
                to={path}
                title={describeSubject(latest.subject, inbox.trades[latest.subject.id], zone)}
                last={latest.last}
                at={latest.at}
                isNew={said.some(({ isNew }) => isNew)}
              />
            )
          )
        })}
        {pager}
      </Box>
    </Panel>
  )
}
