import { Stack } from '@mantine/core'
import { useForceUpdate } from '@mantine/hooks'
import type { Inbox } from '../../src-shared/api/mentoring.ts'
import type { Mentee } from '../../src-shared/mentoring/protocol.ts'
import { Panel } from '../ui/Page.tsx'
import { strandedDrafts } from './drafts.ts'
import { NotSent, UnsentComment } from './UnsentComment.tsx'

/** Every word of the trader's that has not arrived, whether or not its thread can still be opened. */
export function NotSentPanel({ inbox, mentees }: { inbox: Inbox; mentees: Mentee[] | undefined }) {
  const redraw = useForceUpdate()
  const living = [...inbox.mentors, ...(mentees ?? [])].filter(({ status }) => status !== 'ended')
  const drafts = mentees ? strandedDrafts((mentorship) => living.some(({ id }) => id === mentorship)) : []
  if (inbox.unsent.length + drafts.length === 0) return null
  return (
    <Panel title="Not Sent">
      <Stack gap="sm">
        {inbox.unsent.map((comment) => (
          <UnsentComment key={comment.id} comment={comment} />
        ))}
        {drafts.map(({ name, text, discard }) => (
          <NotSent
            key={name}
            text={text}
            problem="The mentorship ended while you were writing."
            onDiscard={async () => {
              discard()
              redraw()
            }}
          />
        ))}
      </Stack>
    </Panel>
  )
}
