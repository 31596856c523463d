import { useWindowEvent } from '@mantine/hooks'
import { useNavigate } from 'react-router-dom'

/** Where the companion took another screen's place, Escape returns to it. What was typed is kept. */
export function useEscapeBack(): void {
  const navigate = useNavigate()
  function onKey({ key, target, isComposing }: KeyboardEvent) {
    const closesOther =
      target instanceof Element && target.matches('[data-expanded], [role=dialog], [role=dialog] *')
    if (key === 'Escape' && !isComposing && !closesOther && history.state?.idx > 0) void navigate(-1)
  }
  // In the capturing phase, while an open list is still open.
  useWindowEvent('keydown', onKey, { capture: true })
}
