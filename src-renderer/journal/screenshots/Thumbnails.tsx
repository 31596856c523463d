import { Box, UnstyledButton } from '@mantine/core'
import { useState, type ReactNode } from 'react'
import { Lightbox } from './Lightbox.tsx'
import { Picture, type SharedSource } from '../../platform/ui/Picture.tsx'
import classes from './screenshots.module.css'

interface ThumbnailsProps {
  hashes: string[]
  shared?: SharedSource
  noun?: string
  className?: string
  /** A control that lies over each. */
  corner?(hash: string, index: number): ReactNode
}

/** Small pictures that open at full size. The caller lays them out. */
export function Thumbnails({
  hashes,
  shared,
  noun = 'Screenshot',
  className = classes.thumbnail,
  corner,
}: ThumbnailsProps) {
  const [shown, show] = useState<number>()
  return (
    <>
      {hashes.map((hash, index) => (
        // A message can hold the same chart twice.
        <Box key={hashes.indexOf(hash) === index ? hash : index} pos="relative" display="flex" miw={0}>
          <UnstyledButton
            className={className}
            aria-label={`Zoom ${noun.toLowerCase()} ${index + 1}`}
            onClick={() => show(index)}
          >
            <Picture hash={hash} shared={shared} alt={`${noun} ${index + 1}`} />
          </UnstyledButton>
          {corner?.(hash, index)}
        </Box>
      ))}
      {shown !== undefined && (
        <Lightbox hashes={hashes} shared={shared} first={shown} onClose={() => show(undefined)} />
      )}
    </>
  )
}
