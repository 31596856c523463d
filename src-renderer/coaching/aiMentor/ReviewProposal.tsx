import { Button, Group, Stack, Textarea } from '@mantine/core'
import { useState } from 'react'
import type { ToolInput } from '#shared/coaching/aiMentor/tools.ts'
import { weekOf, type Day } from '#shared/platform/time/days.ts'
import { WeekPanel } from '../../analysis/calendar/WeekPanel.tsx'
import { useNotes } from '../../journal/notes/useNotes.ts'
import { formatDay } from '../../platform/ui/format.ts'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { ProposalCard, type ProposalProps } from './ProposalCard.tsx'
import { MentorComments } from '../humanMentors/MentorComments.tsx'

/** The draft goes below what the trader has written, and never in its place. */
function DraftForm({ sunday, text, name, onSaved }: ProposalProps & { sunday: Day; text: string }) {
  const notes = useNotes({ kind: 'week', id: sunday })
  const { draft, change, discard } = useDraft(name, () => ({ text }))
  const [isAdded, setAdded] = useState(false)
  function add() {
    notes.write('review', [notes.text('review'), draft.text].filter(Boolean).join('\n\n'))
    void notes.saveNow()
    setAdded(true)
    discard()
    onSaved(sunday)
  }
  if (isAdded) return null
  return (
    <>
      <Textarea
        label="The mentor's draft"
        description="Change it as you like. It goes below anything that you have written for this week."
        autosize
        maxRows={10}
        dir="auto"
        value={draft.text}
        onChange={(event) => change({ text: event.target.value })}
      />
      <Group justify="flex-end">
        <Button disabled={!notes.query.isSuccess || draft.text.trim() === ''} onClick={add}>
          Add to My Review
        </Button>
      </Group>
    </>
  )
}

export function ReviewProposal({
  review,
  ...proposal
}: ProposalProps & { review: ToolInput<'draft_weekly_review'> }) {
  const sunday = weekOf(review.day)
  const title = `Draft review, week of ${formatDay(sunday)}`
  const form = () => (
    <Stack gap="sm">
      <DraftForm {...proposal} sunday={sunday} text={review.text} />
      <WeekPanel sunday={sunday}>
        <MentorComments subject={{ kind: 'week', id: sunday }} />
      </WeekPanel>
    </Stack>
  )
  const link = proposal.saved ? { label: 'Open the Week', path: `/calendar?day=${sunday}` } : undefined
  return (
    <ProposalCard title={title} saved={link} form={form}>
      {review.text}
    </ProposalCard>
  )
}
