import { Button, Group, Progress, Stack, Text } from '@mantine/core'
import { Link } from 'react-router-dom'
import { CHALLENGE_DAYS } from '#shared/discipline/challenge/progress.ts'
import { PROMPTS } from '#shared/discipline/challenge/prompts.ts'
import { useAnswer } from '../../platform/api/queries.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Loaded } from '../../platform/ui/States.tsx'
import { Hint, SmallPrint, Strong } from '../../platform/ui/Texts.tsx'

export function ChallengeCard() {
  const query = useAnswer('challenge.get', {})
  return (
    <Panel title="30-Day Challenge" h="100%">
      <Loaded query={query} failure="Failed to fetch challenge progress" height={160}>
        {({ current: { nextDay, percent }, streak, doneToday }) => (
          <Stack gap="xs">
            <Group justify="space-between">
              <Strong>
                Day {nextDay ?? CHALLENGE_DAYS} of {CHALLENGE_DAYS}
              </Strong>
              <Hint>{percent}% complete</Hint>
            </Group>
            <Progress aria-label="Challenge progress" value={percent} />
            <Text size="sm">
              {nextDay ? PROMPTS[nextDay - 1] : 'You have finished. Read it through, or begin again.'}
            </Text>
            <Group gap="sm">
              <Button
                size="xs"
                variant={doneToday ? 'default' : 'light'}
                component={Link}
                to={nextDay && !doneToday ? `/challenge?day=${nextDay}` : '/challenge'}
              >
                Continue Challenge
              </Button>
              <SmallPrint>
                {dotted([doneToday && 'Done for today', streak > 1 && `${streak}-day streak`])}
              </SmallPrint>
            </Group>
          </Stack>
        )}
      </Loaded>
    </Panel>
  )
}
