import { Group, Paper, Stack, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import type { ReactNode } from 'react'
import type { NotePlace } from '#shared/journal/notes/calls.ts'
import { counted } from '#shared/platform/text/words.ts'
import { useAnswer, useZone } from '../../platform/api/queries.ts'
import { TinyButton } from '../../platform/ui/Buttons.tsx'
import { formatMoment } from '../../platform/ui/format.ts'
import { TextButton } from '../../platform/ui/Links.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { NoteView } from '../richText/NoteView.tsx'

interface ListProps {
  note: NotePlace
  onUse(text: string): void
}

function List({ note, onUse }: ListProps) {
  const query = useAnswer('notes.earlier', note)
  const zone = useZone()
  return (
    <Loaded query={query} failure="Failed to fetch earlier texts" height={40}>
      {({ texts, unreadBackups }) => (
        <Paper
          component="section"
          aria-label="Earlier texts"
          withBorder
          px="sm"
          mah={300}
          style={{ overflowY: 'auto' }}
        >
          <ul className="divided">
            {texts.map(({ text, at }) => (
              <Stack key={text} component="li" gap={2} py="xs">
                <Group justify="space-between">
                  <SmallPrint>{formatMoment(at, zone)}</SmallPrint>
                  <TinyButton onClick={() => onUse(text)}>Use This Text</TinyButton>
                </Group>
                <NoteView text={text} />
              </Stack>
            ))}
          </ul>
          {texts.length === 0 && <Hint py="xs">None yet. What you overwrite or delete here is kept.</Hint>}
          {unreadBackups > 0 && (
            <Text size="xs" c="var(--caution)" pb="xs">
              {counted(unreadBackups, 'backup')} could not be read.
            </Text>
          )}
        </Paper>
      )}
    </Loaded>
  )
}

interface WithEarlierTextsProps {
  /** Undefined for a form that was never saved. */
  note: NotePlace | undefined
  onUse(text: string): void
  /** The note's field. The link stands level with its label. */
  children: ReactNode
}

export function WithEarlierTexts({ note, onUse, children }: WithEarlierTextsProps) {
  const [isOpen, list] = useDisclosure()
  function use(text: string) {
    list.close()
    onUse(text)
  }
  return (
    <Stack gap="xs" pos="relative">
      {children}
      {note && (
        <TextButton
          size="xs"
          c="dimmed"
          pos="absolute"
          top={0}
          right={0}
          h={24}
          aria-expanded={isOpen}
          onClick={list.toggle}
        >
          Earlier texts
        </TextButton>
      )}
      {note && isOpen && <List key={note.id} note={note} onUse={use} />}
    </Stack>
  )
}
