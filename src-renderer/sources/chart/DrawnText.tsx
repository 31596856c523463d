import { TextInput } from '@mantine/core'
import { useEffect, useRef } from 'react'
import { createPortal } from 'react-dom'
import { LONGEST_DRAWN_TEXT } from '#shared/journal/fields/drawings.ts'
import { sendsOnEnter } from '../../platform/ui/sendsOnEnter.ts'
import { useOnLeave } from '../../platform/ui/useOnLeave.ts'
import type { Point } from './marks.ts'
import type { Surface } from './surface.ts'

interface DrawnTextProps {
  surface: Surface
  point: Point
  text: string
  onDone(text: string): void
}

const WIDTH = 200

/** A field on the chart. What it holds is kept however it is left, also when the screen or the window closes. */
export function DrawnText({ surface, point, text, onDone }: DrawnTextProps) {
  const typed = useRef<string | undefined>(undefined)
  const field = useRef<HTMLInputElement>(null)
  function finish(): void {
    const written = typed.current ?? text
    typed.current = undefined
    onDone(written.trim())
  }
  useOnLeave(() => typed.current !== undefined && finish())
  useEffect(() => field.current?.focus({ preventScroll: true }), [])
  const plot = surface.plot()
  return createPortal(
    <TextInput
      ref={field}
      aria-label="Text on the chart"
      size="xs"
      pos="absolute"
      w={WIDTH}
      left={Math.max(0, Math.min(plot.x(point.at), plot.width - WIDTH))}
      top={plot.y(point.price) - 15}
      style={{ zIndex: 4 }}
      maxLength={LONGEST_DRAWN_TEXT}
      defaultValue={text}
      onChange={({ target }) => (typed.current = target.value)}
      onKeyDown={(event) => sendsOnEnter(() => field.current?.blur())(event)}
      onBlur={finish}
    />,
    surface.box.parentElement ?? surface.box,
  )
}
