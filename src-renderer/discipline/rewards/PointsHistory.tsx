import { Button, Group, Text } from '@mantine/core'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import type { PointsEntry } from '#shared/discipline/rewards/calls.ts'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { useToday } from '../../platform/api/useToday.ts'
import { formatAgo } from '../../platform/ui/format.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Empty } from '../../platform/ui/States.tsx'
import { SmallPrint } from '../../platform/ui/Texts.tsx'

export function PointsHistory({ history }: { history: PointsEntry[] }) {
  const [now] = useState(Date.now)
  const today = useToday()
  if (history.length === 0) {
    return (
      <Empty title="No points yet" text="Journal a trade with a rationale and an emotion, or plan your day.">
        <Button component={Link} to={`/calendar?day=${today}`}>
          Plan Today
        </Button>
      </Empty>
    )
  }
  return (
    <ul className="divided">
      {history.map(({ id, reason, points, at, trade }) => (
        <Group key={id} component="li" py={7} gap="sm" wrap="nowrap">
          <Text size="sm" fw={650} c="var(--accent)" className="figure" w={38}>
            +{points}
          </Text>
          <Text size="sm" flex={1} style={{ overflowWrap: 'anywhere' }}>
            {reason} {trade && <TextLink to={tradePath(trade.id)}>{trade.instrument}</TextLink>}
          </Text>
          <SmallPrint>{formatAgo(now - at)}</SmallPrint>
        </Group>
      ))}
    </ul>
  )
}
