// The rows of the trader's mentors and mentees.
import { Badge, Button, Group, Stack } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { ShownMentor } from '#shared/coaching/humanMentors/calls.ts'
import type { Mentee } from '#shared/coaching/humanMentors/protocol.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useClient } from '../../platform/api/queries.ts'
import { DialogButton } from '../../platform/ui/Buttons.tsx'
import { ConfirmButton } from '../../platform/ui/Confirm.tsx'
import { Initial } from '../../platform/ui/Initial.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { menteePath } from './paths.ts'
import { Refused } from './Refused.tsx'
import { NewMark } from './Said.tsx'
import { SharingDialog } from './SharingDialog.tsx'
import { describeMentee, describeSharing, nameOf } from './words.ts'

interface PersonProps {
  person: ShownMentor | Mentee
  detail: string
  mark?: ReactNode
  /** What ending is called while it is only an invitation, and what follows from ending. */
  refusal: string
  consequence: string
  children: ReactNode
}

function stateOf({ status, isHeld }: ShownMentor | Mentee): string | undefined {
  if (status === 'invited') return 'Not accepted yet'
  if (isHeld) return 'On hold: the server was restored'
  return status === 'active' ? undefined : 'Paused: you both need a plan with mentors'
}

function Person({ person, detail, mark, refusal, consequence, children }: PersonProps) {
  const call = useClient()

  const name = nameOf(person)
  const isInvited = person.status === 'invited'
  const state = stateOf(person)
  const action = isInvited ? refusal : 'End'
  return (
    <Group component="fieldset" aria-label={name} py="sm" gap="sm">
      <Initial name={name} isMarked />
      <div style={{ flex: '1 1 260px', minWidth: 0 }}>
        <Group gap="xs">
          <Strong className="prose">{name}</Strong>
          {state && (
            <Badge size="sm" radius="sm" variant="default" tt="none">
              {state}
            </Badge>
          )}
          {mark}
        </Group>
        <SmallPrint className="prose">{detail}</SmallPrint>
      </div>
      {children}
      <ConfirmButton
        label={action}
        button={{ size: 'xs' }}
        title={isInvited ? `${refusal} Invitation` : 'End Mentorship'}
        action={action}
        destructive={!isInvited}
        failure="Nothing has changed"
        onConfirm={() => call('mentoring.end', { mentorship: person.id })}
      >
        {isInvited ? 'Nothing has been shared yet, and nothing will be.' : consequence}
      </ConfirmButton>
    </Group>
  )
}

export function MentorRow({ mentor }: { mentor: ShownMentor }) {
  return (
    <Person
      person={mentor}
      detail={describeSharing(mentor.accountNames.map(isolated).join(', '), mentor.sharing)}
      refusal="Withdraw"
      consequence={`${nameOf(mentor)} loses sight of your journal at once. You keep the comments and grades.`}
    >
      <DialogButton
        label={mentor.isHeld ? 'Check and Resume' : 'Change Sharing'}
        variant={mentor.isHeld ? 'filled' : 'default'}
      >
        {(close) => <SharingDialog mentor={mentor} onClose={close} />}
      </DialogButton>
    </Person>
  )
}

export function MenteeRow({ mentee }: { mentee: Mentee }) {
  const call = useClient()
  const { id, status, reviewsWaiting } = mentee
  const name = nameOf(mentee)
  const accepting = useMutation({ mutationFn: () => call('mentoring.accept', { mentorship: id }) })
  return (
    <Stack gap={0}>
      <Person
        person={mentee}
        detail={describeMentee(mentee)}
        mark={reviewsWaiting > 0 && <NewMark>{counted(reviewsWaiting, 'blind review')} to grade</NewMark>}
        refusal="Decline"
        consequence={`You lose sight of ${name}'s journal and of your comments at once. ${name} keeps the comments.`}
      >
        {status === 'invited' && (
          <Button size="xs" loading={accepting.isPending} onClick={() => accepting.mutate()}>
            Accept
          </Button>
        )}
        {status === 'active' && (
          <Button
            size="xs"
            variant="light"
            component={Link}
            to={menteePath(id, reviewsWaiting > 0 ? 'reviews' : 'trades')}
          >
            Open Journal
          </Button>
        )}
      </Person>
      <Refused error={accepting.error} />
    </Stack>
  )
}
