import { Box, UnstyledButton } from '@mantine/core'
import { lazy, Suspense, useState, type ReactNode } from 'react'
import type { Pictures } from '#shared/journal/screenshots/pictureNotes.ts'
import type { SharedSource } from '../../platform/ui/Picture.tsx'
import { Caption } from './Caption.tsx'
import { Lightbox } from './Lightbox.tsx'
import { MarkedPicture } from './MarkedPicture.tsx'
import classes from './screenshots.module.css'

const EditingLightbox = lazy(() => import('./EditingLightbox.tsx'))

interface ThumbnailsProps {
  hashes: string[]
  pictures?: Pictures
  /** The trade that has all of `pictures`. With it, they can be captioned and marked. */
  trade?: string
  shared?: SharedSource
  noun?: string
  className?: string
  /** A control that lies over each. */
  corner?(hash: string, index: number): ReactNode
}

/** Small pictures that open at full size. The caller lays them out. */
export function Thumbnails({
  hashes,
  pictures = {},
  trade,
  shared,
  noun = 'Screenshot',
  className = classes.thumbnail,
  corner,
}: ThumbnailsProps) {
  const [shown, show] = useState<number>()
  const opened = shown !== undefined && { pictures, first: shown, onClose: () => show(undefined) }
  return (
    <>
      {hashes.map((hash, index) => (
        // A message can hold the same chart twice.
        <Box key={hashes.indexOf(hash) === index ? hash : index} pos="relative" miw={0}>
          <Box display="flex">
            <UnstyledButton
              className={className}
              aria-label={`Zoom ${noun.toLowerCase()} ${index + 1}`}
              onClick={() => show(index)}
            >
              <MarkedPicture
                hash={hash}
                shared={shared}
                alt={`${noun} ${index + 1}`}
                shapes={pictures[hash]?.shapes}
              />
            </UnstyledButton>
          </Box>
          {corner?.(hash, index)}
          <Caption of={pictures[hash]} lineClamp={2} />
        </Box>
      ))}
      <Suspense>
        {opened &&
          (trade ? (
            <EditingLightbox {...opened} trade={trade} />
          ) : (
            <Lightbox {...opened} hashes={hashes} shared={shared} />
          ))}
      </Suspense>
    </>
  )
}
