import { useWindowEvent } from '@mantine/hooks'

const TAKES_ARROWS = 'textarea, [contenteditable=true], select, input'
const TYPES_TEXT = `${TAKES_ARROWS}:not([type=checkbox], [type=radio])`

// A dialog closes on Escape before the screen hears the key, which must not then act on the screen as well.
const pressedInDialog = new WeakSet<Event>()
addEventListener(
  'keydown',
  (event) => document.querySelector('[role=dialog]') && pressedInDialog.add(event),
  {
    capture: true,
  },
)

/** False while a dialog is open, or while the key belongs to a field. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.isComposing || pressedInDialog.has(event)) return false
  const target = event.target instanceof Element ? event.target : undefined
  if (event.ctrlKey || event.metaKey || (event.altKey && event.key.startsWith('Arrow'))) return true
  if (event.key === 'Enter' && target?.matches('a, button')) return false
  return !target?.matches(event.key.startsWith('Arrow') ? TAKES_ARROWS : TYPES_TEXT)
}

function nameOf({ ctrlKey, metaKey, altKey, key }: KeyboardEvent): string {
  return `${ctrlKey || metaKey ? 'mod+' : ''}${altKey ? 'alt+' : ''}${key}`
}

/** A screen's shortcuts, by names such as `j`, `alt+ArrowDown` and `mod+Enter`. */
export function useKeys(bindings: Record<string, (() => unknown) | undefined>): void {
  useWindowEvent('keydown', (event) => {
    const action = bindings[nameOf(event)]
    if (!action || !isShortcut(event)) return
    event.preventDefault()
    action()
  })
}
