import { Button, Chip, Divider, Group, Paper, Stack, Text, Textarea } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { GRADES, type Grading, type Mentee, type Review } from '../../src-shared/mentoring/protocol.ts'
import { PAGE_SIZE, type ReviewList, type SharedOutcome } from '../../src-shared/mentoring/views.ts'
import { useClient } from '../shell/queries.ts'
import { Panel } from '../ui/Page.tsx'
import { Pager } from '../ui/Pager.tsx'
import { savesWith } from '../ui/savesWith.ts'
import { Empty, Loaded, Problem } from '../ui/States.tsx'
import { Entry, Grade } from './Brief.tsx'
import { useTextDraft } from './drafts.ts'
import { Gallery } from './Gallery.tsx'
import { Outcome } from './Outcome.tsx'
import { useFromServer } from './queries.ts'
import { Refused } from './Refused.tsx'
import { usePlace } from './usePlace.ts'
import { describeHeading, lengthProblem } from './words.ts'
import { Written } from './Written.tsx'

function GradeForm({ mentorship, review }: { mentorship: string; review: string }) {
  const call = useClient()
  const [grade, setGrade] = useState<Grading['grade']>()
  const { draft, change, discard } = useTextDraft(mentorship, { kind: 'review', id: review })
  const grading = useMutation({
    mutationFn: (given: Grading['grade']) =>
      call('mentoring.grade', { mentorship, review, grade: given, remark: draft.text }).then(() => discard()),
  })
  return (
    <form className="fields" {...savesWith(() => grade && !grading.isPending && grading.mutate(grade))}>
      <Group gap="xs" role="radiogroup" aria-label="Grade">
        <Text size="sm" fw={500} mr="xs">
          How good was the decision?
        </Text>
        {GRADES.map((one) => (
          <Chip key={one} type="radio" name={review} checked={grade === one} onChange={() => setGrade(one)}>
            {one}
          </Chip>
        ))}
      </Group>
      <Textarea
        aria-label="Remark"
        placeholder="Why? What would you have done?"
        autosize
        minRows={2}
        readOnly={grading.isPending}
        value={draft.text}
        error={lengthProblem(draft.text)}
        onChange={(event) => change({ text: event.target.value })}
      />
      <Refused error={grading.error} />
      <Group justify="flex-end" gap="sm">
        <Text size="xs" c="dimmed">
          A grade is final.
        </Text>
        <Button type="submit" disabled={!grade} loading={grading.isPending}>
          Grade and Reveal
        </Button>
      </Group>
    </form>
  )
}

interface ReviewCardProps {
  mentee: Mentee
  review: Review & { outcome: SharedOutcome | null }
  zone: string
}

function ReviewCard({ mentee, review: { id, brief, grading, outcome, mayHaveSeen }, zone }: ReviewCardProps) {
  return (
    <Panel title={describeHeading(brief)} maw={1000}>
      <Stack gap="sm">
        {mayHaveSeen && !grading && (
          <Problem>
            You had opened this journal before the trade was sent, so you may have seen how it went.{' '}
            {mentee.handle} is told so too.
          </Problem>
        )}
        <Entry brief={brief} zone={zone} />
        <Written texts={[['Plan', brief.plan]]} whenNone="No plan was given." />
        {brief.screenshots.length > 0 && (
          <Gallery mentorship={mentee.id} source={{ review: id }} hashes={brief.screenshots} columns={3} />
        )}
        <Divider color="var(--line)" />
        {grading ? <Grade grading={grading} /> : <GradeForm mentorship={mentee.id} review={id} />}
        {outcome && <Outcome outcome={outcome} entry={brief} />}
        {grading && !outcome && (
          <Text size="sm" c="dimmed">
            Its outcome would give away another trade that waits for a grade. Grade that one to see both.
          </Text>
        )}
      </Stack>
    </Panel>
  )
}

/** A page goes by this, so that a card stays where it is when it is graded. */
const sentAt = (review: ReviewList['reviews'][number]) => ('sentAt' in review ? review.sentAt : 0)

export function ReviewsTab({ mentee }: { mentee: Mentee }) {
  const { page, go } = usePlace()
  const query = useFromServer('mentoring.reviews', { mentorship: mentee.id, page })
  return (
    <Loaded query={query} failure="Failed to fetch the blind reviews" height={320}>
      {({ reviews, zone, total, page: shown }) => (
        <>
          {total === 0 && (
            <Paper withBorder>
              <Empty
                title="No blind review yet"
                text={`${mentee.handle} can send one from any trade. You grade the decision first, and see the result afterwards.`}
              />
            </Paper>
          )}
          {reviews
            .toSorted((a, b) => sentAt(b) - sentAt(a))
            .map((review) =>
              'isGone' in review ? (
                <Paper key={review.id} withBorder p="md" maw={1000} fz="sm" c="dimmed">
                  {mentee.handle} has deleted a trade that was sent for review.
                </Paper>
              ) : (
                <ReviewCard key={review.id} mentee={mentee} review={review} zone={zone} />
              ),
            )}
          {total > PAGE_SIZE && (
            <Pager
              page={shown}
              pageSize={PAGE_SIZE}
              total={total}
              onPage={(next) => go({ page: String(next) })}
            />
          )}
        </>
      )}
    </Loaded>
  )
}
