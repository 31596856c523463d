import { Stack, Text, type PaperProps } from '@mantine/core'
import type { ReactNode } from 'react'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure, Problem } from '../../platform/ui/States.tsx'
import type { Notes } from './useNotes.ts'

interface NotesPanelProps extends PaperProps {
  title: string
  notes: Notes
  children: ReactNode
}

/** Holds fields that save by themselves, and says whether they have. */
export function NotesPanel({
  title,
  notes: { parcel, query, isEmpty, watchCaret },
  children,
  ...paper
}: NotesPanelProps) {
  const state = parcel?.problem ? 'Not saved' : parcel ? 'Saving…' : isEmpty ? 'Saves as you type' : 'Saved'
  return (
    <Panel
      title={title}
      actions={
        <Text size="xs" c={parcel?.problem ? 'var(--caution)' : 'dimmed'}>
          {state}
        </Text>
      }
      {...paper}
    >
      <Stack gap="sm" data-notes {...watchCaret}>
        {parcel?.problem ? (
          <Problem title="Your notes are not saved yet">{parcel.problem}</Problem>
        ) : (
          query.error && <Failure query={query} failure="Failed to fetch notes" />
        )}
        {children}
      </Stack>
    </Panel>
  )
}
