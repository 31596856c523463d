import { Button, Group, Modal, Stack, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconAlertTriangle } from '@tabler/icons-react'
import type { FieldDefinition } from '#shared/journal/ownFields/definition.ts'
import { asText, ownerOf } from '#shared/journal/fields/ownIds.ts'
import { pictureNoteSchema } from '#shared/journal/screenshots/pictureNotes.ts'
import type { NoteEdit } from '#shared/journal/notes/calls.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { openJournal, useScope } from '../../platform/api/scope.ts'
import { plainText } from '#shared/platform/markdown/reading.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Warning } from '../../platform/ui/Texts.tsx'
import { toastWithUndo } from '../../platform/ui/toasts.tsx'
import { describeSubject } from './describeSubject.ts'
import { isForOpenJournal, keep, send, useOutbox, type Parcel } from './outbox.ts'

/** `Initial stop: 1.082`, `Tag: news` or `Rule: No news (broken)`. */
function describeEdit({ field, value: held }: NoteEdit, definitions: FieldDefinition[]): string {
  const value = typeof held === 'string' ? plainText(held) : held
  const { id = '', own } = definitions.find((one) => one.id === ownerOf(field)) ?? {}
  if (own && id === field) return `${own.name}: ${value === null ? '(cleared)' : asText(value)}`
  if (own) return `${own.name}: ${field.slice(id.length + 1)}${value === null ? ' (removed)' : ''}`
  const [kind = '', label] = field.split(/:(.*)/s)
  const name = kind.charAt(0).toUpperCase() + kind.slice(1).replace(/[A-Z]/, ' $&').toLowerCase()
  if (label === undefined || pictureNoteSchema(field)) return `${name}: ${value || '(cleared)'}`
  return `${name}: ${label}${value === null ? ' (removed)' : value ? '' : ' (broken)'}`
}

/** Shows on every screen while a note could not be saved, with its text, so that it is never out of reach. */
export function UnsavedNotes() {
  const definitions = useAnswer('ownFields.list', {}).data ?? []
  const [opened, dialog] = useDisclosure()
  const journal = useScope((scope) => scope.journal)
  const stuck = Object.entries(useOutbox()).flatMap(([key, parcel]) =>
    parcel?.problem && isForOpenJournal(parcel) ? [{ key, parcel }] : [],
  )
  if (stuck.length === 0) return null

  function show(parcel: Parcel) {
    if (parcel.journal !== journal) openJournal(parcel.journal)
    dialog.close()
  }
  function discard(key: string, parcel: Parcel) {
    keep(key, undefined)
    dialog.close()
    toastWithUndo('Notes Discarded', describeSubject(parcel.subject).title, () => keep(key, parcel))
  }
  return (
    <>
      <Button
        variant="light"
        color="yellow"
        c="var(--caution)"
        leftSection={<IconAlertTriangle size={16} />}
        onClick={dialog.open}
      >
        Unsaved notes
      </Button>
      <Modal opened={opened} onClose={dialog.close} title="Unsaved notes" size="lg">
        <Stack>
          {stuck.map(({ key, parcel }) => (
            <Stack key={key} gap={6}>
              <TextLink
                to={describeSubject(parcel.subject).path}
                fw={600}
                size="sm"
                onClick={() => show(parcel)}
              >
                {describeSubject(parcel.subject).title}
              </TextLink>
              <Warning>{parcel.problem}</Warning>
              {parcel.edits.map((edit) => (
                <Text
                  key={edit.field}
                  size="sm"
                  className="prose"
                  dir="auto"
                  mah={200}
                  style={{ overflowY: 'auto' }}
                >
                  {describeEdit(edit, definitions)}
                </Text>
              ))}
              <Group gap="xs">
                <Button size="xs" onClick={() => send(key)}>
                  Try Again
                </Button>
                <SmallButton onClick={() => discard(key, parcel)}>Discard</SmallButton>
              </Group>
            </Stack>
          ))}
        </Stack>
      </Modal>
    </>
  )
}
