import { SimpleGrid } from '@mantine/core'
import { IconPhotoPlus } from '@tabler/icons-react'
import type { TradeView } from '#shared/journal/trades/calls.ts'
import type { Notes } from '../notes/useNotes.ts'
import { useClient } from '../../platform/api/queries.ts'
import { FilesButton } from '../../platform/ui/Buttons.tsx'
import { offerUndo } from '../undo/undo.tsx'
import { MOD } from '../../platform/ui/KeyHints.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint, SmallPrint } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { RemoveButton, useAdding } from './adding.tsx'
import { notedPictures } from './notedPictures.ts'
import { Thumbnails } from './Thumbnails.tsx'
import { useGivenFiles } from './useGivenFiles.ts'

export function Screenshots({ trade, notes }: { trade: TradeView; notes: Notes }) {
  const call = useClient()
  const pictures = notedPictures(notes)
  const hashes = Object.keys(pictures)

  const { mutate: add, isPending } = useAdding('Screenshot Not Added', async (bytes, name) => {
    if (trade.trashed) throw new Error('This trade is in Trash. Restore it first.')
    await call('screenshots.add', { trade: trade.id, name, bytes })
  })
  const removing = useAction(
    'Failed to remove the screenshot',
    (hash: string) => call('screenshots.remove', { trade: trade.id, hash }),
    (change) => offerUndo(call, change, 'Screenshot Removed', trade.instrument),
  )
  useGivenFiles('Drop to add a screenshot', add)

  const removeButton = (hash: string, index: number) => (
    <RemoveButton label={`Remove screenshot ${index + 1}`} onClick={() => removing.mutate(hash)} />
  )
  return (
    <Panel
      title="Screenshots"
      actions={
        <FilesButton
          accept="image/*"
          onFiles={add}
          size="xs"
          variant="default"
          leftSection={<IconPhotoPlus size={14} />}
          loading={isPending}
        >
          Add Screenshot
        </FilesButton>
      }
    >
      {hashes.length === 0 && (
        <Hint ta="center" py="xl" px="md" bdrs="md" bd="1px dashed var(--mantine-color-default-border)">
          Paste a chart with {MOD}+V, or drop it anywhere. Images only, 20 MB each.
        </Hint>
      )}
      <SimpleGrid cols={Math.min(2, hashes.length)} spacing="xs">
        <Thumbnails
          hashes={hashes}
          pictures={pictures}
          trade={trade.trashed ? undefined : trade.id}
          corner={removeButton}
        />
      </SimpleGrid>
      {hashes.length > 0 && !trade.trashed && (
        <SmallPrint mt="xs">Open one to caption it, draw on it, or mark it Before or After.</SmallPrint>
      )}
    </Panel>
  )
}
