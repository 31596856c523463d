import { SimpleGrid } from '@mantine/core'
import { IconPhotoPlus } from '@tabler/icons-react'
import type { Setup } from '#shared/journal/playbook/setup.ts'
import { useAnswer, useClient } from '../../platform/api/queries.ts'
import { FilesButton } from '../../platform/ui/Buttons.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { offerUndo } from '../undo/undo.tsx'
import { RemoveButton, useAdding } from './adding.tsx'
import { Thumbnails } from './Thumbnails.tsx'

/** Pictures of what a setup looks like. */
export function Examples({ setup: { id: setup, name } }: { setup: Setup }) {
  const call = useClient()
  const pictures = useAnswer('screenshots.examples', {}).data?.[setup] ?? {}
  const hashes = Object.keys(pictures)
  const adding = useAdding('Example Not Added', (bytes) => call('screenshots.addExample', { setup, bytes }))
  const removing = useAction(
    'Failed to remove the example',
    (hash: string) => call('screenshots.removeExample', { setup, hash }),
    (change) => offerUndo(call, change, 'Example Removed', name),
  )
  return (
    <div>
      {hashes.length > 0 && (
        <SimpleGrid cols={hashes.length > 2 ? 3 : 2} spacing="xs" mb="xs">
          <Thumbnails
            noun="Example"
            hashes={hashes}
            pictures={pictures}
            corner={(hash, index) => (
              <RemoveButton label={`Remove example ${index + 1}`} onClick={() => removing.mutate(hash)} />
            )}
          />
        </SimpleGrid>
      )}
      <FilesButton
        accept="image/*"
        onFiles={adding.mutate}
        size="compact-xs"
        variant="subtle"
        leftSection={<IconPhotoPlus size={14} />}
        loading={adding.isPending}
      >
        Add Example Picture
      </FilesButton>
    </div>
  )
}
