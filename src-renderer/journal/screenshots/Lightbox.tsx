import { Button, Group, Modal, Text } from '@mantine/core'
import { IconChevronLeft, IconChevronRight, IconZoomIn, IconZoomOut } from '@tabler/icons-react'
import { useRef, useState, type KeyboardEvent, type MouseEvent } from 'react'
import { flushSync } from 'react-dom'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { Picture, type SharedSource } from '../../platform/ui/Picture.tsx'
import classes from './screenshots.module.css'

const ZOOMS = [1, 1.5, 2, 3, 4, 6]

interface LightboxProps {
  hashes: string[]
  shared?: SharedSource
  first: number
  onClose(): void
}

/** A trade's screenshots at full size. Zoom is a multiple of the size that fits the window. */
export function Lightbox({ hashes, shared, first, onClose }: LightboxProps) {
  const [index, setIndex] = useState(first)
  const [step, setStep] = useState(0)
  const frame = useRef<HTMLDivElement>(null)
  const dragged = useRef(false)
  const hash = hashes[index]
  const zoom = ZOOMS[step] ?? 1

  /** Keeps the point under the pointer, or else the middle, where it is. */
  function zoomTo(wanted: number, pointer?: MouseEvent) {
    const next = ZOOMS[wanted]
    const view = frame.current
    if (!next || !view) return
    const box = view.getBoundingClientRect()
    const [x, y] = pointer
      ? [pointer.clientX - box.x, pointer.clientY - box.y]
      : [box.width / 2, box.height / 2]
    const [left, top] = [view.scrollLeft + x, view.scrollTop + y]
    flushSync(() => setStep(wanted))
    view.scrollTo((left * next) / zoom - x, (top * next) / zoom - y)
  }
  function turn(by: number) {
    setIndex((index + by + hashes.length) % hashes.length)
    setStep(0)
  }
  function onKeyDown({ key }: KeyboardEvent) {
    if (key === '+' || key === '=') zoomTo(step + 1)
    else if (key === '-') zoomTo(step - 1)
    else if (key === '0') zoomTo(0)
    else if (step === 0 && (key === 'ArrowLeft' || key === 'ArrowRight')) turn(key === 'ArrowLeft' ? -1 : 1)
  }
  function pan(event: MouseEvent) {
    if (event.buttons !== 1 || step === 0) return
    dragged.current = true
    frame.current?.scrollBy(-event.movementX, -event.movementY)
  }
  return (
    <Modal.Root opened fullScreen onClose={onClose} onKeyDown={onKeyDown} transitionProps={{ duration: 0 }}>
      <Modal.Content aria-label="Screenshot">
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
        <div
          ref={frame}
          className={classes.frame}
          data-zoomed={step > 0 || undefined}
          data-autofocus
          tabIndex={-1}
          role="presentation"
          onMouseDown={() => (dragged.current = false)}
          onMouseMove={pan}
          onClick={(event) => dragged.current || zoomTo(step === 0 ? 2 : 0, event)}
        >
          {hash && (
            <Picture
              key={hash}
              hash={hash}
              shared={shared}
              alt={`Screenshot ${index + 1}`}
              style={{ width: `${zoom * 100}%`, height: `${zoom * 100}%` }}
            />
          )}
        </div>
      </Modal.Content>
    </Modal.Root>
  )
}
