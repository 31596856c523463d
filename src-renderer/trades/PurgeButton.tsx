import { Button, Group, Modal, Stack, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconTrash } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useClient } from '../shell/queries.ts'
import { toast, toastProblem } from '../ui/toasts.ts'

export function PurgeButton() {
  const call = useClient()
  const [asking, dialog] = useDisclosure()
  const purging = useMutation({
    mutationFn: () => call('trades.purge', {}),
    onSuccess: () => toast('Trades Purged', 'All trades have been successfully deleted.'),
    onError: (error) => toastProblem('Error', `Failed to purge trades: ${error.message}`),
    onSettled: dialog.close,
  })
  return (
    <>
      <Button variant="default" leftSection={<IconTrash size={16} />} onClick={dialog.open}>
        Purge All
      </Button>
      <Modal opened={asking} onClose={dialog.close} title="Are you absolutely sure?" centered>
        <Stack gap="sm">
          <Text size="sm">
            This action cannot be undone. This will permanently delete all your trades from the database.
          </Text>
          <Text size="sm" c="dimmed">
            That means every account, whatever the filters show, with your notes and the imported deposits. A
            backup of the journal is taken first.
          </Text>
          <Group justify="flex-end" gap="xs" mt="xs">
            <Button variant="default" onClick={dialog.close} disabled={purging.isPending} data-autofocus>
              Cancel
            </Button>
            <Button color="red.9" loading={purging.isPending} onClick={() => purging.mutate()}>
              Delete All Trades
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  )
}
