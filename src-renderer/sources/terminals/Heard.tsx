import { Badge } from '@mantine/core'
import { STALE_AFTER } from '#shared/sources/terminals/live.ts'
import { DAY, MINUTE } from '#shared/platform/time/zones.ts'
import { formatDuration } from '#shared/platform/time/durations.ts'
import { useZone } from '../../platform/api/queries.ts'
import { formatMoment } from '../../platform/ui/format.ts'

const isLive = (at: number, now: number) => now - at < STALE_AFTER

export function Heard({ at, now }: { at: number | undefined; now: number }) {
  const zone = useZone()
  const look = { tt: 'none', miw: 'max-content', variant: 'light' } as const
  if (at === undefined)
    return (
      <Badge {...look} color="gray">
        Not heard from yet
      </Badge>
    )
  const ago = now - at
  if (isLive(at, now)) return <Badge {...look}>Live</Badge>
  const span = formatDuration(ago < MINUTE ? ago : ago - (ago % MINUTE))
  return (
    <Badge {...look} color="gray">
      Last heard {ago < DAY ? `${span} ago` : formatMoment(at, zone)}
    </Badge>
  )
}
