import { Stack } from '@mantine/core'
import { useInViewport, useMergedRef } from '@mantine/hooks'
import { IconEyeOff } from '@tabler/icons-react'
import { useState } from 'react'
import { useLocation } from 'react-router-dom'
import type { ShownMentor } from '#shared/coaching/humanMentors/calls.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { couldTellOutcome } from '#shared/coaching/humanMentors/brief.ts'
import type { Subject } from '#shared/coaching/humanMentors/protocol.ts'
import { useZone } from '../../platform/api/queries.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { COMMENTS_HASH } from './paths.ts'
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

const isShared = ({ mentor, trade }: WithMentorProps) =>
  !trade || mentor.sharing.accounts.includes(trade.facts.account)

/** Why the mentor will not read this thread now, if that is so. */
function remarkOn(props: WithMentorProps, zone: string): string | undefined {
  const { mentor, subject } = props
  const name = nameOf(mentor)
  if (mentor.status === 'ended') return 'This mentorship has ended. What was said stays with you.'
  if (mentor.isHeld) return 'The server was restored, so this mentorship is on hold. Resume it on Mentors.'
  if (mentor.status === 'paused') return 'This mentorship is paused until you both have a plan with mentors.'
  if (!isShared(props))
    return `${name} does not see this account, only the trades that you send for a blind review.`
  const isHeldBack = mentor.reviews.some(
    ({ grading, trade, brief }) =>
      !grading &&
      (subject.kind === 'trade' ? trade === subject.id : couldTellOutcome(subject.id, brief, zone)),
  )
  return isHeldBack ? `${name} reads what you write here after grading your blind review.` : undefined
}

const scrollTo = (element: HTMLElement | null) =>
  void requestAnimationFrame(() => element?.scrollIntoView({ block: 'center' }))

function WithMentor(props: WithMentorProps) {
  const { mentor, subject, trade } = props
  const [isSending, setSending] = useState(false)
  const comments = mentor.comments.filter(isOn(subject))
  const review = mentor.reviews.find((one) => one.trade === trade?.id)
  const ids = [...comments, ...(review ? [review] : [])].map(({ id }) => id)
  const view = useInViewport()
  const isSought = useLocation().hash === COMMENTS_HASH && ids.length > 0
  const ref = useMergedRef(view.ref, isSought ? scrollTo : undefined)
  const fresh = useReading(
    mentor.unread.filter((id) => ids.includes(id)),
    view.inViewport,
  )
  const remark = remarkOn(props, useZone())
  const name = nameOf(mentor)
  const isLiving = (mentor.status === 'active' || mentor.status === 'paused') && !trade?.trashed
  if (!isLiving && ids.length === 0) return null

  const actions = trade && isLiving && !review && (
    <SmallButton leftSection={<IconEyeOff size={14} />} onClick={() => setSending(true)}>
      Send for Blind Review
    </SmallButton>
  )
  return (
    <Panel title={mentor.handle ? `With ${name}` : name} actions={actions}>
      <Stack gap="sm" ref={ref}>
        {review && <SentReview mentor={mentor} review={review} isNew={fresh.includes(review.id)} />}
        <Thread
          mentorship={mentor.id}
          subject={subject}
          other={name}
          own="mentee"
          comments={comments}
          fresh={fresh}
          isClosed={!isLiving || !isShared(props)}
        />
        {remark && <SmallPrint>{remark}</SmallPrint>}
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

export function TradeComments({ trade }: { trade: TradeView }) {
  return <MentorComments subject={{ kind: 'trade', id: trade.id }} trade={trade} />
}
