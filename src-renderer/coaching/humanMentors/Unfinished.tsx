import { useForceUpdate } from '@mantine/hooks'
import type { Subject } from '#shared/coaching/humanMentors/protocol.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { halfTyped, type HalfTyped } from './drafts.ts'
import { NotSent } from './UnsentComment.tsx'

interface UnfinishedProps {
  draft: HalfTyped
  problem: string
  /** Where it was being written. */
  path?: string
  onDiscarded(): void
}

export function Unfinished({ draft, problem, path, onDiscarded }: UnfinishedProps) {
  async function discard() {
    draft.discard()
    onDiscarded()
  }
  return (
    <NotSent text={draft.text} problem={problem} onDiscard={discard}>
      {path && (
        <LinkButton size="compact-xs" to={path}>
          Open
        </LinkButton>
      )}
    </NotSent>
  )
}

/** In the place of a thread's box that has gone, what was half typed in it. */
export function LeftInBox({ mentorship, subject }: { mentorship: string; subject: Subject }) {
  const redraw = useForceUpdate()
  const draft = halfTyped().find(
    (one) => one.mentorship === mentorship && one.about.kind === subject.kind && one.about.id === subject.id,
  )
  return draft && <Unfinished draft={draft} problem="It cannot be sent from here now." onDiscarded={redraw} />
}
