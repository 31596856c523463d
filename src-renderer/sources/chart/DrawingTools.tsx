import { useWindowEvent } from '@mantine/hooks'
import { IconLetterT, IconLine, IconRectangle, IconTrash } from '@tabler/icons-react'
import { useEffect, useEffectEvent, useMemo, useState } from 'react'
import type { Drawing } from '#shared/journal/fields/drawings.ts'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { toastWithUndo } from '../../platform/ui/toasts.tsx'
import { isShortcut, useKeys } from '../../platform/ui/useKeys.ts'
import { useChart, useMarks } from './chartContext.ts'
import { dragged, gripOn, marksOfDrawing } from './drawingShapes.ts'
import { DrawnText } from './DrawnText.tsx'
import type { Surface } from './surface.ts'
import { useDrawings } from './useDrawings.ts'

const TOOLS = [
  { shape: 'line', label: 'Draw a line', key: 'l', Icon: IconLine },
  { shape: 'box', label: 'Draw a box', key: 'b', Icon: IconRectangle },
  { shape: 'text', label: 'Write on the chart', key: 'x', Icon: IconLetterT },
] as const

/** A drawing in hand: where it was pressed, and what it has become. A new one has no `field`. */
interface Held {
  field?: string
  drawing: Drawing
  grip: number | 'whole'
  x: number
  y: number
  moved?: Drawing
}

/** In pixels. Less is a click. */
const LEAST_DRAG = 4

function Tools({ trade, surface, isLocked }: { trade: string; surface: Surface; isLocked: boolean }) {
  const { drawings, add, remove } = useDrawings(trade)
  const [tool, setTool] = useState<Drawing['shape']>()
  const [chosen, choose] = useState<string>()
  const [held, hold] = useState<Held>()
  const [writing, write] = useState<{ field?: string; drawing: Drawing & { shape: 'text' } }>()

  const marks = useMemo(() => {
    const resting = [...drawings].filter(
      ([field]) => field !== writing?.field && !(held?.moved && field === held.field),
    )
    return [
      ...(held?.moved ? marksOfDrawing(held.moved, true) : []),
      ...resting.flatMap(([field, drawing]) => marksOfDrawing(drawing, field === chosen)),
    ]
  }, [drawings, chosen, held, writing])
  useMarks(marks)

  function spotOf({ clientX, clientY }: MouseEvent) {
    const { left, top } = surface.box.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }
  function under({ x, y }: { x: number; y: number }) {
    const plot = surface.plot()
    const grips = [...drawings].map(([field, drawing]) => ({
      field,
      drawing,
      grip: gripOn(drawing, plot, x, y),
    }))
    return grips.findLast(({ grip }) => grip !== undefined)
  }
  function replace(field: string | undefined, drawing: Drawing): void {
    if (field) remove(field)
    choose(add(drawing))
  }
  function erase(field: string | undefined): void {
    const drawing = drawings.get(field ?? '')
    if (!field || !drawing) return
    remove(field)
    toastWithUndo('Drawing Deleted', drawing.shape === 'text' ? drawing.text : `A ${drawing.shape}`, () =>
      add(drawing),
    )
  }

  const onPress = useEffectEvent((event: PointerEvent) => {
    const [spot, { width, height }] = [spotOf(event), surface.plot()]
    if (isLocked || event.button !== 0 || spot.x > width || spot.y > height) return
    const [point, found] = [surface.pointAt(spot.x, spot.y), tool ? undefined : under(spot)]
    choose(found?.field)
    if (!tool && !found) return
    // Keeps the press from the chart, which would pan.
    event.preventDefault()
    // A note with the caret would get the Delete key.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    if (found) hold({ ...found, grip: found.grip ?? 'whole', ...spot })
    else if (tool === 'text')
      hold({ drawing: { shape: tool, points: [point], text: '' }, grip: 'whole', ...spot })
    else if (tool && !held) hold({ drawing: { shape: tool, points: [point, point] }, grip: 1, ...spot })
  })
  const onDoubleClick = useEffectEvent((event: MouseEvent) => {
    const { field, drawing } = under(spotOf(event)) ?? {}
    if (!isLocked && drawing?.shape === 'text') write({ field, drawing })
  })
  useEffect(() => {
    const ending = new AbortController()
    surface.box.addEventListener('pointerdown', onPress, { capture: true, signal: ending.signal })
    surface.box.addEventListener('dblclick', onDoubleClick, { signal: ending.signal })
    return () => ending.abort()
  }, [surface])

  function movedBy(event: PointerEvent): Drawing | undefined {
    if (!held) return undefined
    const { x, y } = spotOf(event)
    const [dx, dy] = [x - held.x, y - held.y]
    return Math.hypot(dx, dy) < LEAST_DRAG ? undefined : dragged(held.drawing, held.grip, surface, dx, dy)
  }
  useWindowEvent('pointermove', (event) => {
    if (held) return hold({ ...held, moved: movedBy(event) })
    const isOver = !isLocked && event.target instanceof Node && surface.box.contains(event.target)
    surface.box.toggleAttribute('data-grips', isOver && !tool && under(spotOf(event)) !== undefined)
  })
  useWindowEvent('pointerup', (event) => {
    if (!held) return
    const [moved, { field, drawing }] = [movedBy(event), held]
    // A new line or box that was begun with a click is ended with another.
    if (!field && !moved && drawing.shape !== 'text') return
    if (!field && drawing.shape === 'text') write({ drawing })
    else if (moved) replace(field, moved)
    hold(undefined)
    setTool(undefined)
  })

  function pick(shape: Drawing['shape'] | undefined): void {
    setTool(shape === tool ? undefined : shape)
    hold(undefined)
    choose(undefined)
  }
  const canErase = drawings.has(chosen ?? '')
  const eraseChosen = canErase ? () => erase(chosen) : undefined
  useKeys(
    isLocked
      ? {}
      : {
          ...Object.fromEntries(TOOLS.map(({ key, shape }) => [key, () => pick(shape)])),
          Delete: eraseChosen,
          Backspace: eraseChosen,
        },
  )
  // Before the screen's own Escape, which would leave the trade.
  function letGo(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !(tool || canErase) || !isShortcut(event)) return
    event.preventDefault()
    pick(undefined)
  }
  useWindowEvent('keydown', letGo, { capture: true })

  if (isLocked) return null
  return (
    <>
      {canErase && (
        <QuietIconButton
          label="Delete the drawing"
          title="Delete the drawing (Del)"
          Icon={IconTrash}
          onClick={() => erase(chosen)}
        />
      )}
      {TOOLS.map(({ shape, label, key, Icon }) => (
        <QuietIconButton
          key={shape}
          label={label}
          title={`${label} (${key.toUpperCase()})`}
          Icon={Icon}
          aria-pressed={tool === shape}
          data-draws={tool === shape}
          {...(tool === shape && { variant: 'light', color: 'indigo', c: undefined })}
          onClick={() => pick(shape)}
        />
      ))}
      {writing && (
        <DrawnText
          surface={surface}
          point={writing.drawing.points[0]}
          text={writing.drawing.text}
          onDone={(text) => {
            if (!text) erase(writing.field)
            else if (text !== writing.drawing.text) replace(writing.field, { ...writing.drawing, text })
            write(undefined)
          }}
        />
      )}
    </>
  )
}

/** Lines, boxes and text on a trade. A replay shows none, since they were drawn with hindsight. */
export function DrawingTools() {
  const { trade, surface, until } = useChart()
  if (!trade || !surface || until !== undefined) return null
  return <Tools trade={trade.id} surface={surface} isLocked={trade.trashed} />
}
