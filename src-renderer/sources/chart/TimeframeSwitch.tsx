import { SegmentedControl } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { TIMEFRAMES, type Timeframe } from '#shared/sources/chart/timeframes.ts'
import { isShortcut } from '../../platform/ui/useKeys.ts'

interface TimeframeSwitchProps {
  value: Timeframe
  held: readonly Timeframe[]
  onChange(timeframe: Timeframe): void
}

/** The digits choose emotions in the review queue, so these are the same keys with Shift, in any layout. */
function timeframeOf({ code, key, ctrlKey, metaKey, altKey }: KeyboardEvent): Timeframe | undefined {
  if (ctrlKey || metaKey || altKey || /\d/.test(key)) return undefined
  return TIMEFRAMES.find((_, place) => code === `Digit${place + 1}`)
}

export function TimeframeSwitch({ value, held, onChange }: TimeframeSwitchProps) {
  useWindowEvent('keydown', (event) => {
    const wanted = timeframeOf(event)
    if (!wanted || !held.includes(wanted) || !isShortcut(event)) return
    event.preventDefault()
    onChange(wanted)
  })
  return (
    <SegmentedControl
      aria-label="Timeframe"
      size="xs"
      withItemsBorders={false}
      value={value}
      onChange={onChange}
      // A radio with the focus would keep the arrow keys from the screen.
      onClick={({ detail, currentTarget }) =>
        detail > 0 && setTimeout(() => currentTarget.querySelector<HTMLElement>(':focus')?.blur())
      }
      data={TIMEFRAMES.map((one, place) => ({
        value: one,
        disabled: !held.includes(one),
        label: (
          <span title={held.includes(one) ? `Shift ${place + 1}` : 'The bars held are longer than this'}>
            {one}
          </span>
        ),
      }))}
    />
  )
}
