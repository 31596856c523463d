import { CopyButton, Group, SimpleGrid, Stack, Text } from '@mantine/core'
import type { RecoveredNote } from '#shared/journal/notes/calls.ts'
import { describeValue, type Note, type TradeNotes } from '#shared/journal/fields/field.ts'
import { counted } from '#shared/platform/text/words.ts'

import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { LinkButton, SmallButton } from '../../platform/ui/Buttons.tsx'
import { ConfirmButton } from '../../platform/ui/Confirm.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Failure, Problem } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { useFields } from '../ownFields/useFields.ts'
import { Thumbnails } from '../screenshots/Thumbnails.tsx'

/** `Emotion: Calm · Tags: news, late`. */
function otherNotes(notes: TradeNotes['notes'], entries: Note[]): string {
  return entries
    .flatMap((note) => {
      const value = notes[note.id]
      const text =
        (note.type !== 'text' || typeof value !== 'string') &&
        value !== undefined &&
        describeValue(note, value)
      return text ? [`${note.heading}: ${isolated(text)}`] : []
    })
    .join(' · ')
}

function Recovered({ note }: { note: RecoveredNote }) {
  const call = useClient()
  const zone = useZone()
  const { notes } = useFields()

  const { id, at, seen, screenshots } = note
  const text = [...note.texts, otherNotes(note.notes, notes)].filter(Boolean).join('\n\n')
  return (
    <Stack component="article" gap={6} py="sm">
      <Group gap="xs">
        <SmallPrint mr="auto">Written {formatMoment(at, zone)}</SmallPrint>
        {text && (
          <CopyButton value={text}>
            {({ copied, copy }) => <SmallButton onClick={copy}>{copied ? 'Copied' : 'Copy'}</SmallButton>}
          </CopyButton>
        )}
        <ConfirmButton
          label="Discard"
          button={{ size: 'xs' }}
          title="Discard This Note?"
          action="Erase"
          destructive
          failure="Failed to discard the note"
          onConfirm={() => call('notes.discardRecovered', { id, seen })}
        >
          It will be erased from the journal on every computer.
        </ConfirmButton>
      </Group>
      <Text size="sm" className="prose" dir="auto">
        {text}
      </Text>
      <SimpleGrid cols={4} spacing="xs">
        <Thumbnails hashes={screenshots} />
      </SimpleGrid>
    </Stack>
  )
}

export function RecoveredNotes() {
  const query = useAnswer('notes.recovered', {})
  if (query.error) return <Failure query={query} failure="Failed to fetch recovered notes" />
  if (!query.data?.length) return null
  return (
    <Panel title="Recovered notes" pb={0}>
      <Hint mt={-8}>
        Written on one computer while another erased the trade. They stay here until you discard them.
      </Hint>
      <div className="divided">
        {query.data.map((note) => (
          <Recovered key={note.id} note={note} />
        ))}
      </div>
    </Panel>
  )
}

export function RecoveredNotesNotice() {
  const count = useAnswer('notes.recovered', {}).data?.length
  if (!count) return null
  return (
    <Problem>
      <Group justify="space-between">
        {counted(count, 'note was', 'notes were')} written on {count === 1 ? 'a trade' : 'trades'} that
        another computer erased.
        <LinkButton size="xs" to="/trades/trash">
          Recovered notes
        </LinkButton>
      </Group>
    </Problem>
  )
}
