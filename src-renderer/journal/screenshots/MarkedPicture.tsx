import { useState, type ComponentProps, type CSSProperties, type PointerEvent } from 'react'
import type { PictureNotes, Shape } from '#shared/journal/screenshots/pictureNotes.ts'
import { Picture } from '../../platform/ui/Picture.tsx'
import classes from './screenshots.module.css'

/** They lie on the picture, so they are the same in both themes. */
export const INKS: Record<Shape['colour'], string> = { blue: '#2f8cff', green: '#12b76a', red: '#f5394b' }
/** A shorter drag, as a fraction of the picture, was a click. */
const SHORTEST = 0.01

export type Tool =
  { pen: Pick<Shape, 'kind' | 'colour'>; onDrawn(shape: Shape): void } | { onErase(id: string): void }

interface Size {
  width: number
  height: number
}

function outlineOf({ kind, from, to }: Shape, { width, height }: Size): string {
  const [x, y, toX, toY] = [from.x * width, from.y * height, to.x * width, to.y * height]
  if (kind === 'box') return `M${x} ${y}H${toX}V${toY}H${x}Z`
  const [angle, length] = [Math.atan2(toY - y, toX - x), Math.max(width, height) / 50]
  const barb = (turn: number) =>
    `${toX - length * Math.cos(angle + turn)} ${toY - length * Math.sin(angle + turn)}`
  return `M${x} ${y}L${toX} ${toY}M${barb(0.45)}L${toX} ${toY}L${barb(-0.45)}`
}

function pointOf({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>, size: Size) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse())
  const within = (part: number) => Math.min(1, Math.max(0, part))
  return { x: within(x / size.width), y: within(y / size.height) }
}

interface MarkedPictureProps extends Pick<ComponentProps<typeof Picture>, 'hash' | 'alt' | 'shared'> {
  shapes?: PictureNotes['shapes']
  tool?: Tool
  style?: CSSProperties
}

/** A picture with its arrows and boxes laid over it. It fills its parent. */
export function MarkedPicture({ shapes = [], tool, style, ...picture }: MarkedPictureProps) {
  const [size, setSize] = useState<Size>()
  const [draft, setDraft] = useState<Shape>()
  const drawing = tool && 'pen' in tool ? tool : undefined
  const erasing = tool && 'onErase' in tool ? tool : undefined

  function begin(event: PointerEvent<SVGSVGElement>) {
    if (!drawing || !size || event.button !== 0) return
    event.currentTarget.setPointerCapture(event.pointerId)
    setDraft({ ...drawing.pen, from: pointOf(event, size), to: pointOf(event, size) })
  }
  function end() {
    if (draft && Math.hypot(draft.to.x - draft.from.x, draft.to.y - draft.from.y) > SHORTEST)
      drawing?.onDrawn(draft)
    setDraft(undefined)
  }
  return (
    <div className={classes.marked} style={style}>
      <Picture
        {...picture}
        onLoad={({ currentTarget: image }) =>
          setSize({ width: image.naturalWidth, height: image.naturalHeight })
        }
      />
      {size && (
        <svg
          aria-hidden
          viewBox={`0 0 ${size.width} ${size.height}`}
          data-tool={tool && (drawing ? 'pen' : 'eraser')}
          onPointerDown={begin}
          onPointerMove={(event) => draft && setDraft({ ...draft, to: pointOf(event, size) })}
          onPointerUp={end}
          onPointerCancel={() => setDraft(undefined)}
        >
          {[...shapes, ...(draft ? [{ ...draft, id: 'draft' }] : [])].map((shape) => (
            <g key={shape.id} data-shape={shape.kind} onPointerUp={() => erasing?.onErase(shape.id)}>
              <path d={outlineOf(shape, size)} className={classes.grip} />
              <path d={outlineOf(shape, size)} stroke={INKS[shape.colour]} />
            </g>
          ))}
        </svg>
      )}
    </div>
  )
}
