import { Badge, Button, Group, Text } from '@mantine/core'
import type { WatchedFile } from '#shared/sources/terminals/calls.ts'
import { importFiles } from '../importing/importFlow.ts'
import { callOwn } from '../../platform/api/session.ts'
import { SmallButton } from '../../platform/ui/Buttons.tsx'
import { isolated } from '../../platform/ui/isolated.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

const STATES: Record<WatchedFile['state'], string> = {
  imported: 'Imported',
  waiting: 'Waiting for you',
  incomplete: 'Incomplete',
  refused: 'Not imported',
  dismissed: 'Dismissed',
}

export function FolderFile({ folder: id, file }: { folder: string; file: WatchedFile }) {
  const { name, state, note } = file
  const review = useAction('Failed to open the file', async () => {
    const { bytes } = await callOwn('terminals.readFile', { id, name })
    importFiles([new File([bytes], name)])
  })
  const dismiss = useAction('Failed to dismiss the file', () =>
    callOwn('terminals.dismissFile', { id, name }),
  )
  const needsTrader = state === 'waiting' || state === 'incomplete'
  return (
    <Group
      component="fieldset"
      aria-label={name}
      justify="space-between"
      wrap="nowrap"
      align="flex-start"
      pl="sm"
      style={{ borderLeft: '2px solid var(--line)' }}
    >
      <div>
        <Group gap="xs">
          <Text size="sm" className="prose">
            {isolated(name)}
          </Text>
          <Badge tt="none" variant="light" color="gray" c={needsTrader ? 'var(--caution)' : undefined}>
            {STATES[state]}
          </Badge>
        </Group>
        <SmallPrint mt={2} className="prose">
          {note}
        </SmallPrint>
      </div>
      {needsTrader && (
        <Group gap="xs" wrap="nowrap" flex="none">
          <Button size="xs" variant="light" {...review.buttonProps()}>
            Review
          </Button>
          <SmallButton onClick={() => dismiss.mutate()}>Dismiss</SmallButton>
        </Group>
      )}
    </Group>
  )
}
