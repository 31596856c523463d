import { Box, Button, Group, Modal, Text } from '@mantine/core'
import { IconChevronLeft, IconChevronRight, IconZoomIn, IconZoomOut } from '@tabler/icons-react'
import { useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { hasPair, type Pictures } from '#shared/journal/screenshots/pictureNotes.ts'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import type { SharedSource } from '../../platform/ui/Picture.tsx'
import { Caption } from './Caption.tsx'
import { MarkedPicture, type Tool } from './MarkedPicture.tsx'
import classes from './screenshots.module.css'

const ZOOMS = [1, 1.5, 2, 3, 4, 6]

interface LightboxProps {
  hashes: string[]
  shared?: SharedSource
  pictures?: Pictures
  first: number
  /** With one, the pointer draws or erases, and no longer zooms. */
  tool?: Tool
  /** Goes under the picture, in place of its caption. */
  children?: ReactNode
  onTurn?(hash: string | undefined): void
  onClose(): void
}

/** A trade's screenshots at full size. Zoom is a multiple of the size that fits the window. */
export function Lightbox({
  hashes,
  shared,
  pictures = {},
  first,
  tool,
  children,
  onTurn,
  onClose,
}: LightboxProps) {
  const [index, setIndex] = useState(first)
  const [step, setStep] = useState(0)
  const [isComparing, setComparing] = useState(false)
  const pair = hasPair(pictures) ? Object.entries(pictures).slice(0, 2) : []
  const frame = useRef<HTMLDivElement>(null)
  const dragged = useRef(false)
  const hash = hashes[index]
  const zoom = ZOOMS[step] ?? 1

  /** Keeps the point under the pointer, or else the middle, where it is. */
  function zoomTo(wanted: number, pointer?: MouseEvent) {
    const next = ZOOMS[wanted]
    const view = frame.current
    if (!next || !view) return
    flushSync(() => setComparing(false))
    const box = view.getBoundingClientRect()
    const [x, y] = pointer
      ? [pointer.clientX - box.x, pointer.clientY - box.y]
      : [box.width / 2, box.height / 2]
    const [left, top] = [view.scrollLeft + x, view.scrollTop + y]
    flushSync(() => setStep(wanted))
    view.scrollTo((left * next) / zoom - x, (top * next) / zoom - y)
  }
  function turn(by: number) {
    const next = (index + by + hashes.length) % hashes.length
    setIndex(next)
    onTurn?.(hashes[next])
    setComparing(false)
    setStep(0)
  }
  function onKeyDown({ key, target }: KeyboardEvent) {
    if (target instanceof HTMLInputElement) return
    if (key === '+' || key === '=') zoomTo(step + 1)
    else if (key === '-') zoomTo(step - 1)
    else if (key === '0') zoomTo(0)
    else if (step === 0 && (key === 'ArrowLeft' || key === 'ArrowRight')) turn(key === 'ArrowLeft' ? -1 : 1)
  }
  function pan(event: MouseEvent) {
    if (event.buttons !== 1 || step === 0 || tool) return
    dragged.current = true
    frame.current?.scrollBy(-event.movementX, -event.movementY)
  }
  return (
    <Modal.Root opened fullScreen onClose={onClose} onKeyDown={onKeyDown} transitionProps={{ duration: 0 }}>
      <Modal.Content
        aria-label="Screenshot"
        styles={{ content: { display: 'flex', flexDirection: 'column' } }}
      >
        <Group h={56} px="md" gap="xs">
          {hashes.length > 1 && (
            <IconButton label="Previous screenshot" Icon={IconChevronLeft} onClick={() => turn(-1)} />
          )}
          <Text size="sm">
            Screenshot {index + 1} of {hashes.length}
          </Text>
          {hashes.length > 1 && (
            <IconButton label="Next screenshot" Icon={IconChevronRight} onClick={() => turn(1)} />
          )}
          <Group gap="xs" ml="auto">
            {pair.length > 0 && (
              <Button
                variant={isComparing ? 'filled' : 'default'}
                aria-pressed={isComparing}
                mr="sm"
                onClick={() => setComparing(!isComparing)}
              >
                Side by Side
              </Button>
            )}
            <IconButton label="Zoom out" Icon={IconZoomOut} onClick={() => zoomTo(step - 1)} />
            <Text size="sm" w={40} ta="center">
              {step === 0 ? 'Fit' : `${zoom}×`}
            </Text>
            <IconButton label="Zoom in" Icon={IconZoomIn} onClick={() => zoomTo(step + 1)} />
            <Button variant="default" ml="sm" onClick={onClose}>
              Close
            </Button>
          </Group>
        </Group>
        {isComparing && (
          <div className={classes.pair}>
            {pair.map(([one, { shapes }], place) => (
              <MarkedPicture
                key={one}
                hash={one}
                shared={shared}
                alt={place === 0 ? 'Before' : 'After'}
                shapes={shapes}
              />
            ))}
            {pair.map(([one, notes]) => (
              <Caption key={one} of={notes} size="sm" ta="center" />
            ))}
          </div>
        )}
        <div
          ref={frame}
          className={classes.frame}
          hidden={isComparing}
          data-zoomed={step > 0 || undefined}
          data-autofocus
          tabIndex={-1}
          role="presentation"
          onMouseDown={() => (dragged.current = false)}
          onMouseMove={pan}
          onClick={(event) => tool || dragged.current || zoomTo(step === 0 ? 2 : 0, event)}
        >
          {hash && (
            <MarkedPicture
              key={hash}
              hash={hash}
              shared={shared}
              alt={`Screenshot ${index + 1}`}
              shapes={pictures[hash]?.shapes}
              tool={tool}
              style={{ width: `${zoom * 100}%`, height: `${zoom * 100}%` }}
            />
          )}
        </div>
        <Box px="md" py={children ? 'xs' : 0} hidden={isComparing}>
          {children ?? <Caption of={pictures[hash ?? '']} size="sm" ta="center" py="xs" />}
        </Box>
      </Modal.Content>
    </Modal.Root>
  )
}
