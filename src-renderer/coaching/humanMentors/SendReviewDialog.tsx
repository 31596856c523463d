import { Checkbox, Group, Modal, SimpleGrid, Stack, Text, Textarea } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { plainText } from '#shared/platform/markdown/reading.ts'
import type { ShownMentor } from '#shared/coaching/humanMentors/calls.ts'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import { briefOf } from '#shared/coaching/humanMentors/brief.ts'
import type { Sheet } from '#shared/journal/notes/sheet.ts'
import { SCREENSHOT_PREFIX } from '#shared/journal/fields/notes.ts'
import { Picture } from '../../platform/ui/Picture.tsx'
import pictures from '../../journal/screenshots/screenshots.module.css'
import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { savesWith } from '../../platform/ui/savesWith.ts'
import { Loaded } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useDraft } from '../../platform/ui/useDraft.ts'
import { Entry } from './Brief.tsx'
import { Refused } from './Refused.tsx'
import { describeHeading, lengthProblem, nameOf } from './words.ts'

interface SendReviewProps {
  mentor: ShownMentor
  trade: TradeView
  onClose(): void
}

function ReviewForm({ mentor, trade, onClose, sheet }: SendReviewProps & { sheet: Sheet }) {
  const call = useClient()
  const zone = useZone()
  const name = nameOf(mentor)
  const rationale = plainText(trade.notes.rationale ?? '')
  const isHindsight = (sheet.rationale?.[0]?.at ?? 0) >= (trade.closingTimes[0] ?? Infinity)
  const { draft, change, discard } = useDraft(`blind.${trade.id}`, () => ({
    // Another position of the idea may be in an account that this mentor does not see.
    plan: isHindsight || sheet.rationale?.[0]?.position ? '' : rationale,
  }))
  const [screenshots, pick] = useState<string[]>([])
  const shots = Object.keys(sheet).filter(
    (field) => field.startsWith(SCREENSHOT_PREFIX) && !sheet[field]?.[0]?.position,
  )
  const sending = useMutation({
    async mutationFn() {
      await call('mentoring.sendReview', {
        mentorship: mentor.id,
        trade: trade.id,
        plan: draft.plan,
        screenshots,
      })
      discard()
      onClose()
    },
  })
  const brief = briefOf(trade, draft.plan, screenshots)
  const isShared = mentor.sharing.accounts.includes(trade.facts.account)
  return (
    <form className="fields" {...savesWith(() => sending.isPending || sending.mutate())}>
      <Text size="sm">
        {name} grades this {describeHeading(brief)} from what is below, and only then sees how it went.
      </Text>
      <Entry brief={brief} zone={zone} />
      <Textarea
        label="Your plan"
        placeholder="What did you see, and what was the plan? Leave out how it went."
        autosize
        dir="auto"
        minRows={3}
        maxRows={10}
        data-autofocus
        value={draft.plan}
        error={lengthProblem(draft.plan)}
        onChange={(event) => change({ plan: event.target.value })}
      />
      {rationale && draft.plan === '' && (
        <SmallPrint>
          {isHindsight && 'Your rationale was written after the exit, and may give it away. '}
          <TextButton underline="always" onClick={() => change({ plan: rationale })}>
            Start from your rationale
          </TextButton>
        </SmallPrint>
      )}
      {shots.length > 0 && (
        <Checkbox.Group
          label="Screenshots to send: only those that end at the entry"
          value={screenshots}
          onChange={pick}
        >
          <SimpleGrid cols={3} spacing="xs" mt={4}>
            {shots.map((field, index) => (
              <Stack key={field} component="label" gap={6}>
                <div className={pictures.thumbnail} style={{ cursor: 'pointer' }}>
                  <Picture hash={field.slice(SCREENSHOT_PREFIX.length)} alt="" />
                </div>
                <Group gap="xs" wrap="nowrap" fz="sm">
                  <Checkbox size="xs" value={field.slice(SCREENSHOT_PREFIX.length)} />
                  Screenshot {index + 1}
                </Group>
              </Stack>
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      )}
      <SmallPrint>
        {isShared
          ? `Until the grade, this trade is left out of all that ${name} sees. Its account is shared, so ${name} may have seen it already: if that is possible, you are both told.`
          : `This account is not shared. ${name} gets this one trade, and its result after grading.`}
      </SmallPrint>
      <Refused error={sending.error} />
      <FormButtons loading={sending.isPending} onCancel={onClose}>
        Send
      </FormButtons>
    </form>
  )
}

export function SendReviewDialog(props: SendReviewProps) {
  const sheet = useAnswer('notes.get', { kind: 'trade', id: props.trade.id })
  return (
    <Modal opened onClose={props.onClose} title="Send for Blind Review" size="lg" centered>
      <Loaded query={sheet} failure="Failed to fetch notes" height={280}>
        {(notes) => <ReviewForm {...props} sheet={notes} />}
      </Loaded>
    </Modal>
  )
}
