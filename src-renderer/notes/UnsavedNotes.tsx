import { Button, Group, Modal, Stack, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconAlertTriangle } from '@tabler/icons-react'
import { formatDay } from '../ui/format.ts'
import { toastWithUndo } from '../ui/toasts.tsx'
import { keep, send, useOutbox, type Parcel } from './outbox.ts'

function describe({ subject: { kind, id } }: Parcel): string {
  return kind === 'trade' ? 'Notes on a trade' : `${kind === 'week' ? 'The week of ' : ''}${formatDay(id)}`
}

/** Shows on every screen while a note could not be saved, with its text, so that it is never out of reach. */
export function UnsavedNotes() {
  const [opened, dialog] = useDisclosure()
  const stuck = Object.entries(useOutbox()).flatMap(([key, parcel]) =>
    parcel?.problem ? [{ key, parcel }] : [],
  )
  if (stuck.length === 0) return null

  function discard(key: string, parcel: Parcel) {
    keep(key, undefined)
    dialog.close()
    toastWithUndo('Notes Discarded', describe(parcel), () => keep(key, parcel))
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
              <Text fw={600} size="sm">
                {describe(parcel)}
              </Text>
              <Text size="sm" c="var(--caution)">
                {parcel.problem}
              </Text>
              {parcel.edits.map(({ field, value }) => (
                <Text
                  key={field}
                  size="sm"
                  className="prose"
                  dir="auto"
                  mah={200}
                  style={{ overflowY: 'auto' }}
                >
                  {field}: {String(value ?? 'cleared')}
                </Text>
              ))}
              <Group gap="xs">
                <Button size="xs" onClick={() => send(key)}>
                  Try Again
                </Button>
                <Button size="xs" variant="default" onClick={() => discard(key, parcel)}>
                  Discard
                </Button>
              </Group>
            </Stack>
          ))}
        </Stack>
      </Modal>
    </>
  )
}
