import { SimpleGrid, Stack, Tooltip, UnstyledButton } from '@mantine/core'
import { IconCheck, IconTrophy } from '@tabler/icons-react'
import type { Run } from '#shared/discipline/challenge/calls.ts'
import { MILESTONES } from '#shared/discipline/challenge/progress.ts'
import { PROMPTS, STAGES } from '#shared/discipline/challenge/prompts.ts'
import { SmallPrint } from '../../platform/ui/Texts.tsx'
import classes from './challenge.module.css'

export function DayGrid({ run, onOpen }: { run: Run; onOpen(day: number): void }) {
  function cell(day: number) {
    const done = run.reflections.some((reflection) => reflection.day === day)
    const isMilestone = MILESTONES.some((milestone) => milestone === day)
    return (
      <Tooltip
        key={day}
        label={PROMPTS[day - 1]}
        openDelay={500}
        events={{ hover: true, focus: false, touch: false }}
      >
        <UnstyledButton
          className={classes.day}
          data-done={done || undefined}
          aria-current={day === run.nextDay ? 'step' : undefined}
          aria-label={`Day ${day}${isMilestone ? ', milestone' : ''}${done ? ', completed' : ''}`}
          onClick={() => onOpen(day)}
        >
          {day}
          {isMilestone ? <IconTrophy size={14} /> : done && <IconCheck size={14} />}
        </UnstyledButton>
      </Tooltip>
    )
  }
  return (
    <Stack gap="sm">
      {STAGES.map((stage, row) => (
        <div key={stage}>
          <SmallPrint fw={600} mb={4}>
            {stage}
          </SmallPrint>
          <SimpleGrid cols={10} spacing={6}>
            {Array.from({ length: 10 }, (_, index) => cell(row * 10 + index + 1))}
          </SimpleGrid>
        </div>
      ))}
    </Stack>
  )
}
