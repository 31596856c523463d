import { useWindowEvent } from '@mantine/hooks'
import { IconArrowsMaximize, IconArrowsMinimize } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { QuietIconButton } from '../../platform/ui/IconButton.tsx'
import { isShortcut, useKeys } from '../../platform/ui/useKeys.ts'

/** The chart's styles look for `data-large`. */
export function EnlargeButton() {
  const [isLarge, setLarge] = useState(false)
  useKeys({ z: () => setLarge(!isLarge) })
  // Before the screen's own Escape, which would leave the trade. A drawing in hand takes it first.
  function shrink(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isLarge || !isShortcut(event)) return
    event.preventDefault()
    setLarge(false)
  }
  useEffect(() => {
    document.addEventListener('keydown', shrink)
    return () => document.removeEventListener('keydown', shrink)
  })
  // A key that goes to a note must not leave the caret hidden under the chart.
  useWindowEvent(
    'focusin',
    ({ target }) => target instanceof Element && target.matches('[data-notes] *') && setLarge(false),
  )
  const label = isLarge ? 'Shrink the chart' : 'Enlarge the chart'
  return (
    <QuietIconButton
      label={label}
      title={`${label} (Z)`}
      Icon={isLarge ? IconArrowsMinimize : IconArrowsMaximize}
      data-large={isLarge || undefined}
      onClick={() => setLarge(!isLarge)}
    />
  )
}
