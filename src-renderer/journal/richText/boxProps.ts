import type { KeyboardEventHandler } from 'react'

/** What the plain box and the editor that takes its place both get. */
export interface BoxProps {
  value: string
  onChange(text: string): void
  /** The caret has left, or a picture has come in: a good moment to save. */
  onSettle?(): void
  onKeyDown?: KeyboardEventHandler
  disabled?: boolean
  placeholder?: string
}

/** Where the caret was in the plain box, as offsets in the text. */
export type Caret = [from: number, to: number]
