import { Button, Stack, Text } from '@mantine/core'
import { IconEyeOff } from '@tabler/icons-react'
import { useState } from 'react'
import type { ShownMentor } from '../../src-shared/api/mentoring.ts'
import type { TradeView } from '../../src-shared/api/trades.ts'
import type { Subject } from '../../src-shared/mentoring/protocol.ts'
import { Panel } from '../ui/Page.tsx'
import { Failure } from '../ui/States.tsx'
import { useInbox, useReading } from './queries.ts'
import { SendReviewDialog } from './SendReviewDialog.tsx'
import { SentReview } from './SentReview.tsx'
import { isOn, Thread } from './Thread.tsx'
import { nameOf } from './words.ts'

interface WithMentorProps {
  mentor: ShownMentor
  subject: Subject
  trade?: TradeView
}

function WithMentor({ mentor, subject, trade }: WithMentorProps) {
  const [isSending, setSending] = useState(false)
  const comments = mentor.comments.filter(isOn(subject))
  const review = mentor.reviews.find((one) => one.trade === trade?.id)
  const fresh = useReading(
    mentor.unread.filter((id) => id === review?.id || comments.some((one) => one.id === id)),
  )
  const name = nameOf(mentor)
  const isLiving = (mentor.status === 'active' || mentor.status === 'paused') && !trade?.trashed
  const isShared = !trade || mentor.sharing.accounts.includes(trade.facts.account)
  if (!isLiving && comments.length === 0 && !review) return null

  const remark =
    mentor.status === 'ended'
      ? 'This mentorship has ended. What was said stays with you.'
      : mentor.status === 'paused'
        ? 'This mentorship is paused until you both have a plan with mentors.'
        : !isShared &&
          !review &&
          `${name} does not see this account. You can still send this one trade for a blind review.`
  const actions = trade && isLiving && !review && (
    <Button
      size="xs"
      variant="default"
      leftSection={<IconEyeOff size={14} />}
      onClick={() => setSending(true)}
    >
      Send for Blind Review
    </Button>
  )
  return (
    <Panel title={mentor.handle ? `With ${name}` : name} actions={actions}>
      <Stack gap="sm">
        {review && <SentReview mentor={mentor} review={review} isNew={fresh.includes(review.id)} />}
        <Thread
          mentorship={mentor.id}
          subject={subject}
          other={name}
          own="mentee"
          comments={comments}
          fresh={fresh}
          isClosed={!isLiving || !isShared}
        />
        {remark && (
          <Text size="xs" c="dimmed">
            {remark}
          </Text>
        )}
      </Stack>
      {isSending && trade && (
        <SendReviewDialog mentor={mentor} trade={trade} onClose={() => setSending(false)} />
      )}
    </Panel>
  )
}

/** A panel for each of the trader's mentors, on one of their own trades or weeks. With no mentor it is nothing. */
export function MentorComments({ subject, trade }: Omit<WithMentorProps, 'mentor'>) {
  const inbox = useInbox()
  if (inbox.error) return <Failure query={inbox} failure="Failed to fetch your mentors' comments" />
  return inbox.data?.mentors.map((mentor) => (
    <WithMentor key={mentor.id + subject.id} mentor={mentor} subject={subject} trade={trade} />
  ))
}
