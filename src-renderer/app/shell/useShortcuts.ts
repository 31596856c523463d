import { useWindowEvent } from '@mantine/hooks'
import { useRef } from 'react'
import { useNavigate } from 'react-router-dom'
import { create } from 'zustand'
import { offerImport } from '../../sources/importing/importFlow.ts'
import { SCREENS } from './screens.ts'
import { isShortcut, useKeys } from '../../platform/ui/useKeys.ts'

const SECOND_KEY_WITHIN = 1500

export const usePalette = create(() => ({ opened: false }))
let focusedBefore: Element | null = null

export function openPalette(): void {
  focusedBefore = document.activeElement
  usePalette.setState({ opened: true })
}

/** Restores the focus, or what is typed next would trigger shortcuts. */
export function closePalette(): void {
  usePalette.setState({ opened: false })
  if (focusedBefore instanceof HTMLElement) focusedBefore.focus({ preventScroll: true })
}

/** The keys that work on every screen. */
export function useShortcuts(): void {
  const navigate = useNavigate()
  const pressedG = useRef(-Infinity)
  useKeys({
    'mod+k': openPalette,
    '?': openPalette,
    n: () => navigate('/journal'),
    i: offerImport,
    '/': () => navigate('/search', { flushSync: true }),
  })

  function first(event: KeyboardEvent) {
    const field =
      event.target instanceof HTMLElement && event.target.matches('input, textarea, [contenteditable]')
        ? event.target
        : undefined
    // Escape leaves a field, so that single keys work again. A dialog takes it first, and so does an open list,
    // but for a note's, which opens unasked.
    if (
      event.key === 'Escape' &&
      field &&
      !field.matches('[data-expanded]:not([data-notes] *), [role=dialog] *')
    ) {
      event.preventDefault()
      return field.blur()
    }
    if (!isShortcut(event) || event.ctrlKey || event.metaKey || event.altKey) return
    const follows = event.timeStamp - pressedG.current < SECOND_KEY_WITHIN
    pressedG.current = event.key === 'g' ? event.timeStamp : -Infinity
    const screen = follows && SCREENS.find(({ key }) => key === event.key)
    if (!screen) return
    event.preventDefault()
    void navigate(screen.path)
  }
  // In the capturing phase, so that the second key never reaches the screen's own shortcuts.
  useWindowEvent('keydown', first, { capture: true })
}
