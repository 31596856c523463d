import { Button, Grid, Group, Paper, RingProgress, SimpleGrid, Stack, Text, ThemeIcon } from '@mantine/core'
import { IconTrophy } from '@tabler/icons-react'
import type { Challenge, Run } from '#shared/discipline/challenge/calls.ts'
import { CHALLENGE_DAYS, MILESTONES } from '#shared/discipline/challenge/progress.ts'
import { PROMPTS } from '#shared/discipline/challenge/prompts.ts'
import { PRICES } from '#shared/discipline/rewards/awards.ts'
import { counted } from '#shared/platform/text/words.ts'
import { AdoptedRules } from './AdoptedRules.tsx'
import { useClient } from '../../platform/api/queries.ts'
import { Figure } from '../../platform/ui/Figure.tsx'
import { Panel } from '../../platform/ui/Page.tsx'
import { SmallPrint, Strong } from '../../platform/ui/Texts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'
import { DayGrid } from './DayGrid.tsx'
import { Reflections } from './Reflections.tsx'

interface RunProps {
  challenge: Challenge
  run: Run
  onOpen(day: number): void
}

function NextStep({ challenge, run, onOpen, onBegun }: RunProps & { onBegun(): void }) {
  const call = useClient()
  const beginning = useAction('Failed to begin again', () => call('challenge.beginAgain', {}), onBegun)
  const { nextDay } = run
  const isCurrent = run.number === challenge.current.number
  return (
    <Stack gap={6} align="flex-start" flex={1} miw={260}>
      <Text fw={650}>{nextDay ? `Day ${nextDay} of ${CHALLENGE_DAYS}` : 'Challenge complete'}</Text>
      <Text size="sm">
        {nextDay
          ? PROMPTS[nextDay - 1]
          : 'All 30 reflections are written. They stay here to read if you begin again.'}
      </Text>
      <Group gap="sm" mt={4}>
        {nextDay && (
          <Button variant={challenge.doneToday ? 'default' : 'filled'} onClick={() => onOpen(nextDay)}>
            Write Reflection
          </Button>
        )}
        {!nextDay && isCurrent && <Button {...beginning.buttonProps()}>Begin Again</Button>}
        {nextDay && challenge.doneToday && (
          <SmallPrint>You have reflected today. This one earns its points tomorrow, if you wait.</SmallPrint>
        )}
      </Group>
    </Stack>
  )
}

function Milestones({ run }: { run: Run }) {
  return (
    <SimpleGrid cols={{ base: 4, lg: 1 }} spacing="sm">
      {MILESTONES.map((day) => {
        const reached = run.milestones.includes(day)
        return (
          <Group key={day} gap="sm" wrap="nowrap">
            <ThemeIcon
              variant={reached ? 'filled' : 'default'}
              radius="xl"
              size={36}
              c={reached ? undefined : 'dimmed'}
            >
              <IconTrophy size={18} />
            </ThemeIcon>
            <div>
              <Strong>Day {day}</Strong>
              <SmallPrint>{reached ? 'Reached' : `${PRICES[`milestone${day}`].points} points`}</SmallPrint>
            </div>
          </Group>
        )
      })}
    </SimpleGrid>
  )
}

export function RunView({ onBegun, ...props }: RunProps & { onBegun(): void }) {
  const { challenge, run, onOpen } = props
  return (
    <>
      <Paper withBorder p="md">
        <Group gap="xl">
          <RingProgress
            size={124}
            thickness={10}
            rootColor="var(--line)"
            sections={[{ value: run.percent, color: 'var(--accent)' }]}
            label={
              <Text ta="center" fz={22} fw={650}>
                {run.percent}%
              </Text>
            }
          />
          <Stack gap="xs" miw={90}>
            <Figure
              label="Streak"
              explanation="Calendar days in a row with a reflection, in your time zone. Today does not break it until it is over."
            >
              {counted(challenge.streak, 'day')}
            </Figure>
            <Figure label="Remaining">{counted(run.remaining, 'day')}</Figure>
          </Stack>
          <NextStep {...props} onBegun={onBegun} />
        </Group>
      </Paper>
      <Grid>
        <Grid.Col span={{ base: 12, lg: 9.5 }}>
          <Panel title="Your 30 Days" h="100%">
            <DayGrid run={run} onOpen={onOpen} />
          </Panel>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 2.5 }}>
          <Panel title="Milestones" h="100%">
            <Milestones run={run} />
          </Panel>
        </Grid.Col>
      </Grid>
      <AdoptedRules />
      <Panel title="Reflections">
        <Reflections run={run} onOpen={onOpen} />
      </Panel>
    </>
  )
}
