import { useState } from 'react'
import type { Replayed } from '#shared/analysis/replay/standing.ts'
import { addDays, startOf, type Day } from '#shared/platform/time/days.ts'
import { useFilter } from '../../journal/filter/useFilter.ts'
import { useFirstAnswer, useZone } from '../../platform/api/queries.ts'
import { LinkButton } from '../../platform/ui/Buttons.tsx'
import { formatDay, formatWeekday } from '../../platform/ui/format.ts'
import { Page } from '../../platform/ui/Page.tsx'
import { EmptyPanel, Loaded } from '../../platform/ui/States.tsx'
import { leadUpTo, Player } from './Player.tsx'

function Replay({ day, positions }: { day: Day; positions: Replayed[] }) {
  const zone = useZone()
  const [since, limit] = [startOf(zone, day), startOf(zone, addDays(day, 1)) - 1]
  const fills = positions
    .flatMap((position) => position.fills.map(({ at }) => ({ at, position })))
    .filter(({ at }) => at >= since && at <= limit)
    .sort((a, b) => a.at - b.at)
  const start = fills[0] ? leadUpTo(fills[0].at) : since
  const [at, setAt] = useState(start)
  const followed = (fills.findLast((fill) => fill.at <= at) ?? fills[0])?.position ?? positions[0]
  if (!followed)
    return (
      <EmptyPanel
        title="Nothing to replay"
        text="No position of these accounts and this filter was open that day."
      />
    )
  return <Player {...{ positions, followed, at, start, limit, since }} end={limit} onMove={setAt} />
}

export function DayReplay({ day }: { day: Day }) {
  const query = useFirstAnswer('replay.day', { day, filter: useFilter() })
  return (
    <Page
      title={`Replay: ${formatWeekday(day)}, ${formatDay(day)}`}
      lead="The chart follows your latest fill. Click a position to stay on it."
      actions={<LinkButton to={`/calendar?day=${day}`}>Open the Day</LinkButton>}
    >
      <Loaded query={query} failure="Failed to fetch trades" height={420}>
        {(positions) => <Replay day={day} positions={positions} />}
      </Loaded>
    </Page>
  )
}
