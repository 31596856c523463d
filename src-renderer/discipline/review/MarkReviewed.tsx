import { Modal } from '@mantine/core'
import { useState } from 'react'
import { counted } from '#shared/platform/text/words.ts'
import { addDays, type Day } from '#shared/platform/time/days.ts'
import { useInAccounts } from '../../journal/filter/useFilter.ts'
import { offerUndo } from '../../journal/undo/undo.tsx'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { DialogButton } from '../../platform/ui/Buttons.tsx'
import { DayInput } from '../../platform/ui/DayInput.tsx'
import { formatDay } from '../../platform/ui/format.ts'
import { FormButtons } from '../../platform/ui/FormButtons.tsx'
import { TextButton } from '../../platform/ui/Links.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

function MarkDialog({ marked, onClose }: { marked: Day | null; onClose(): void }) {
  const [call, filter, today] = [useClient(), useInAccounts([]), useToday()]
  const [day, setDay] = useState<Day | null>(today)
  const left = useAnswer('review.count', { filter, markedBefore: day ?? undefined }).data
  const marking = useAction(
    'Failed to mark the trades',
    (before: Day | null) => call('review.mark', { filter, before }),
    (change, before) => {
      onClose()
      const subject = before ? `Everything before ${formatDay(before)}` : 'Trades with no notes wait again.'
      const title = before ? 'Marked as Reviewed' : 'Mark Removed'
      offerUndo(call, change, title, subject, 'The queue is as it was.')
    },
  )
  return (
    <Modal opened onClose={onClose} title="Mark as reviewed" padding="lg">
      <form className="fields" onSubmit={(event) => (event.preventDefault(), day && marking.mutate(day))}>
        <DayInput
          label="Everything before"
          w={170}
          maxDate={addDays(today, 1)}
          value={day}
          onChange={setDay}
          popoverProps={{ shadow: 'md' }}
        />
        <Hint>
          {left !== undefined && `${counted(left, 'trade')} will be left to review in the accounts shown. `}
          This writes no notes and earns no points.
        </Hint>
        {marked && (
          <Hint>
            Trades before {formatDay(marked)} are marked now.{' '}
            <TextButton onClick={() => marking.mutate(null)}>Put them back in the queue</TextButton>
          </Hint>
        )}
        <FormButtons onCancel={onClose} disabled={!day} loading={marking.isPending}>
          Mark as Reviewed
        </FormButtons>
      </form>
    </Modal>
  )
}

/** `marked` is the day before which trades are marked already. */
export function MarkReviewed({ marked }: { marked: Day | null }) {
  return (
    <DialogButton px="xs" label="Mark Older as Reviewed">
      {(close) => <MarkDialog marked={marked} onClose={close} />}
    </DialogButton>
  )
}
