import { Button, Group, NativeSelect, Text } from '@mantine/core'
import {
  IconChevronLeft,
  IconChevronRight,
  IconPlayerPause,
  IconPlayerPlay,
  IconPlayerSkipBack,
  IconPlayerSkipForward,
} from '@tabler/icons-react'
import { useZone } from '../../platform/api/queries.ts'
import { formatMoment } from '../../platform/ui/format.ts'
import { IconButton } from '../../platform/ui/IconButton.tsx'
import { KeyHints } from '../../platform/ui/KeyHints.tsx'
import { useKeys } from '../../platform/ui/useKeys.ts'
import { SPEEDS, type Cursor } from './useCursor.ts'

const HINTS: [string, string][] = [
  ['Space', 'play, pause'],
  ['← →', 'one candle'],
  ['E', 'next fill'],
  ['Home', 'start again'],
  ['+ −', 'speed'],
  ['Shift 1–6', 'timeframe'],
]

/** There is no slider, whose length would tell when the trade ended. */
export function Controls({ cursor }: { cursor: Cursor }) {
  const { at, isAtLimit, isPlaying, speed, setSpeed, toggle, forward, back, restart, nextFill } = cursor
  const zone = useZone()
  const faster = (by: number) => () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed)
  useKeys({
    ' ': toggle,
    ArrowRight: forward,
    ArrowLeft: back,
    Home: restart,
    e: nextFill,
    '+': faster(1),
    '=': faster(1),
    '-': faster(-1),
  })
  const Play = isPlaying ? IconPlayerPause : IconPlayerPlay
  return (
    <>
      <Group gap={6}>
        <IconButton label="Start again" Icon={IconPlayerSkipBack} onClick={restart} />
        <IconButton label="One candle back" Icon={IconChevronLeft} onClick={back} />
        <Button w={100} leftSection={<Play size={16} />} disabled={isAtLimit} onClick={toggle}>
          {isPlaying ? 'Pause' : 'Play'}
        </Button>
        <IconButton label="One candle on" Icon={IconChevronRight} disabled={isAtLimit} onClick={forward} />
        <IconButton label="Next fill" Icon={IconPlayerSkipForward} disabled={isAtLimit} onClick={nextFill} />
        <NativeSelect
          aria-label="Candles a second"
          data={SPEEDS.map((one) => ({ value: String(one), label: `${one}×` }))}
          value={speed}
          onChange={({ target }) => {
            setSpeed(Number(target.value))
            // With the focus, it would take the replay's keys.
            target.blur()
          }}
        />
        <Text role="timer" ml="auto" fw={600} className="figure">
          {formatMoment(at, zone)}
        </Text>
      </Group>
      <KeyHints hints={HINTS} />
    </>
  )
}
