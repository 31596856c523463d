import { SimpleGrid } from '@mantine/core'
import type { PictureSource } from '#shared/coaching/humanMentors/views.ts'
import type { Pictures } from '#shared/journal/screenshots/pictureNotes.ts'
import { Thumbnails } from '../../journal/screenshots/Thumbnails.tsx'

interface GalleryProps {
  mentorship: string
  source: PictureSource
  hashes: string[]
  pictures?: Pictures
  columns: number
}

/** A mentee's screenshots. They come from the server each time, and are never written to disk. */
export function Gallery({ hashes, pictures = {}, columns, ...shared }: GalleryProps) {
  return (
    <SimpleGrid cols={columns} spacing="xs">
      <Thumbnails
        hashes={[...new Set([...Object.keys(pictures), ...hashes])]}
        pictures={pictures}
        shared={shared}
      />
    </SimpleGrid>
  )
}
