import { Group, Select, Text } from '@mantine/core'
import { IconTrash } from '@tabler/icons-react'
import { useState } from 'react'
import { dayOf } from '#shared/platform/time/days.ts'
import { useAnswer, useClient, useZone } from '../../platform/api/queries.ts'
import { AddButton } from '../../platform/ui/Buttons.tsx'
import { Confirm } from '../../platform/ui/Confirm.tsx'
import { formatDay } from '../../platform/ui/format.ts'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { discardDrafts } from '../../platform/ui/useDraft.ts'
import { proposalDrafts } from './StoredTurn.tsx'
import type { Talk } from './useTalk.ts'

const MOST_LISTED = 100

export function ConversationBar({ talk, onOpen }: { talk: Talk; onOpen(id?: string): void }) {
  const call = useClient()
  const zone = useZone()
  const { data: conversations = [], error } = useAnswer('mentor.conversations', {})
  const [isDeleting, setDeleting] = useState(false)
  const { conversation, isAnswering } = talk
  const current = conversations.find(({ id }) => id === conversation)
  const dates = new Map(conversations.map(({ id, lastAt }) => [id, formatDay(dayOf(zone, lastAt))]))

  async function erase() {
    await call('mentor.delete', { conversation })
    discardDrafts((name) => name.startsWith(proposalDrafts(conversation)))
    onOpen()
  }
  return (
    <Group px="lg" py="sm" gap="xs" wrap="nowrap" align="flex-start">
      <Select
        // Its text must follow a conversation that gets its title, or loses it, while it is the chosen one.
        key={current?.id}
        aria-label="Conversations"
        flex={1}
        searchable
        limit={MOST_LISTED}
        allowDeselect={false}
        placeholder={conversations.length > 0 ? 'Open an earlier conversation' : 'No conversations yet'}
        nothingFoundMessage="No conversation begins with those words"
        error={error && `Failed to list conversations: ${error.message}`}
        disabled={isAnswering || conversations.length === 0}
        data={conversations.map(({ id, title }) => ({ value: id, label: title }))}
        value={current?.id ?? null}
        onChange={(id) => id && onOpen(id)}
        renderOption={({ option }) => (
          <Group justify="space-between" wrap="nowrap" w="100%">
            <Text size="sm" truncate>
              {option.label}
            </Text>
            <SmallPrint className="figure">{dates.get(option.value)}</SmallPrint>
          </Group>
        )}
      />
      <AddButton variant="default" disabled={isAnswering || !current} onClick={() => onOpen()}>
        New
      </AddButton>
      <IconButton
        label="Delete this conversation"
        Icon={IconTrash}
        disabled={isAnswering || !current}
        onClick={() => setDeleting(true)}
      />
      {isDeleting && (
        <Confirm
          title="Delete this conversation?"
          action="Delete"
          destructive
          failure="Failed to delete the conversation"
          detail="Trades and reviews that you saved from it stay, and so do earlier backups."
          onConfirm={erase}
          onClose={() => setDeleting(false)}
        >
          Its messages and charts are erased here, on the server and on your other devices. There is no Undo.
        </Confirm>
      )}
    </Group>
  )
}
