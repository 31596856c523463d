import { Anchor, Group, Stack, Text } from '@mantine/core'
import { Link } from 'react-router-dom'
import { counted } from '../../src-shared/words.ts'
import { useAnswer } from '../shell/queries.ts'
import { useScopeFilter } from '../shell/scope.ts'
import { useToday } from '../shell/useToday.ts'
import { Panel } from '../ui/Page.tsx'

export function InsightsCard() {
  const waiting = useAnswer('review.count', { filter: useScopeFilter() }).data ?? 0
  const today = useAnswer('notes.get', { kind: 'day', id: useToday() }).data
  const link = (to: string, text: string) => (
    <Anchor component={Link} to={to} size="sm">
      {text}
    </Anchor>
  )
  return (
    <Panel title="Trading Insights" h="100%">
      <Stack gap="xs">
        {waiting > 0 && (
          <Text size="sm">
            {counted(waiting, 'imported trade has', 'imported trades have')} no notes.{' '}
            {link('/review', 'Review them')}
          </Text>
        )}
        {today && !today.plan && (
          <Text size="sm">Today has no plan yet. {link('/calendar', 'Write one')}</Text>
        )}
        {today?.plan && !today.review && (
          <Text size="sm">Today is planned. When you are done, {link('/calendar', 'review it')}.</Text>
        )}
        <Text size="sm" c="dimmed">
          A common rule is to risk 1-2% of the account on each trade, so that a losing streak cannot end it.
        </Text>
        <Group gap="md" style={{ rowGap: 4 }}>
          {link('/journal?mode=mentor', 'Chat with AI Tutor')}
          {link('/points', 'View Points & Badges')}
        </Group>
      </Stack>
    </Panel>
  )
}
